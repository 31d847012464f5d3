//===- SPV_INTEL_maximum_registers.td ----------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_maximum_registers : Extension<OpenCLEnv,
    "Limit the registers that a kernel may use">,
    Registered<"1"> {
  let WhenOff = "dropped, with a warning; for `spirv64-intel`, 128, 256 and auto are a "
                "core decoration";
}

def : Capability<"RegisterLimitsINTEL", 6460>, From<SPV_INTEL_maximum_registers>;

def NamedMaximumNumberOfRegisters : EnumKind;
class NamedMaximumNumberOfRegisters<string name, int value>
    : Enumerant<NamedMaximumNumberOfRegisters, name, value>;
def : NamedMaximumNumberOfRegisters<"AutoINTEL", 0>, Under<"RegisterLimitsINTEL">;

class RegisterLimit<string name, int value, OperandSpec limit>
    : ExecutionMode<name, value, [limit]>, Under<"RegisterLimitsINTEL">, Hint,
      InGroup<"register limit">;
def RegisterCount : RegisterLimit<"MaximumRegistersINTEL", 6461, Count<>>;
def RegisterCountId : RegisterLimit<"MaximumRegistersIdINTEL", 6462, CountId<>>,
                      IdFormOf<"MaximumRegistersINTEL">;
def RegisterPolicy : RegisterLimit<"NamedMaximumRegistersINTEL", 6463,
                                   NamedMaximumNumberOfRegisters>;

def MaximumRegistersRule : MetadataRule<"MaximumRegisters", RegisterCount>;
def : MetadataRule<"MaximumRegisters", RegisterCountId>;
def : MetadataRule<"MaximumRegisters", RegisterPolicy>;

def : MetadataRule<"RegisterAllocMode", RegisterCount>;
def : MetadataRule<"RegisterAllocMode", RegisterCountId>;
def : MetadataRule<"RegisterAllocMode", RegisterPolicy>;
// These are DPC++'s codes. Those from 1 to 3 get here only in other IR.
def : MetadataRule<"RegisterAllocMode", RegisterPolicy> { let Range = [0, 0]; }
def : MetadataRule<"RegisterAllocMode", RegisterCount> {
  let Range = [1, 3];
  let Warning = "looks like a mode code, but a register count is expected; "
                "it is written as given";
}

def : SourceAttribute<"intel_maximum_registers", MaximumRegistersRule> {
  let AutoName = "AutoINTEL";
  let Min = 1;
}
