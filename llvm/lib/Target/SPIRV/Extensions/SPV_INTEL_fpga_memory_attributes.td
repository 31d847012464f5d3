//===- SPV_INTEL_fpga_memory_attributes.td -----------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_fpga_memory_attributes : Extension<OpenCLEnv,
    "How an FPGA builds the memory of a variable or a member">,
    Registered<"I", "final draft", "SPV_ALTERA_fpga_memory_attributes"> {
  let Alias = "SPV_ALTERA_fpga_memory_attributes";
  let WhenOff = "kept as a string, with a warning";
}
def : Capability<"FPGAMemoryAttributesINTEL", 5824>, Altera,
      From<SPV_INTEL_fpga_memory_attributes>;

class MemoryAttribute<string name, int value, list<OperandSpec> parameters = []>
    : Decoration<name # "INTEL", value, parameters>, Altera, Hint,
      Under<"FPGAMemoryAttributesINTEL">, On<!or(OnMemoryObject, OnMember)>;
multiclass KeyedAttribute<string key, string name, int value,
                          list<OperandSpec> parameters = []> {
  def NAME # name : MemoryAttribute<name, value, parameters>;
  def : AnnotationRule<key, !cast<Enumerant>(NAME # name)>;
}

defm FPGA : KeyedAttribute<"register", "Register", 5825>;
defm FPGA : KeyedAttribute<"memory", "Memory", 5826, [String]>;
defm FPGA : KeyedAttribute<"numbanks", "Numbanks", 5827, [Count<>]>;
defm FPGA : KeyedAttribute<"bankwidth", "Bankwidth", 5828, [Count<>]>;
defm FPGA : KeyedAttribute<"private_copies", "MaxPrivateCopies", 5829,
                           [Count<>]>;
defm FPGA : KeyedAttribute<"max_replicates", "MaxReplicates", 5832, [Count<>]>;
defm FPGA : KeyedAttribute<"simple_dual_port", "SimpleDualPort", 5833>;
defm FPGA : KeyedAttribute<"merge", "Merge", 5834, [String, String]>;
defm FPGA : KeyedAttribute<"bank_bits", "BankBits", 5835, [LiteralList]>;
defm FPGA : KeyedAttribute<"force_pow2_depth", "ForcePow2Depth", 5836,
                           [Count<0, 1>]>;
defm FPGA : KeyedAttribute<"stride_size", "Stridesize", 5883, [Count<>]>;
defm FPGA : KeyedAttribute<"word_size", "Wordsize", 5884, [Count<>]>;
defm FPGA : KeyedAttribute<"true_dual_port", "TrueDualPort", 5885>;

def Singlepump : MemoryAttribute<"Singlepump", 5830>, InGroup<"pump">;
def Doublepump : MemoryAttribute<"Doublepump", 5831>, InGroup<"pump">;
def : AnnotationRule<"pump", Singlepump>;
def : AnnotationRule<"pump", Doublepump> { let Bit = 2; }
