//===- SPIRV.td - The target as LLVM sees it ---------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V's instructions are under Spec/. No machine instruction is ever made, so
// this is only the least target that TableGen and llc accept.
//
//===----------------------------------------------------------------------===//

include "llvm/Target/Target.td"

def ID0 : Register<"ID0"> { let Namespace = "SPIRV"; }
def ID : RegisterClass<"SPIRV", [i32], 32, (add ID0)>;

def NOTHING : Instruction {
  let Namespace = "SPIRV";
  let OutOperandList = (outs);
  let InOperandList = (ins);
  let hasSideEffects = false;
}

#ifdef SPIRV_REMAPS_POINTER_OPERANDS
defm : RemapAllTargetPseudoPointerOperands<ID>;
#endif

def : Processor<"generic", NoItineraries, []>;

def SPIRVInstrInfo : InstrInfo;
def SPIRV : Target { let InstructionSet = SPIRVInstrInfo; }
