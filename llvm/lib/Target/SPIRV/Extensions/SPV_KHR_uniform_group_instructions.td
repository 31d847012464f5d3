//===- SPV_KHR_uniform_group_instructions.td ---------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_uniform_group_instructions : Extension<OpenCLEnv,
    "Product, bitwise and logical reductions over a group">,
    Registered<"1"> {
  let OpenCLName = "cl_khr_work_group_uniform_arithmetic";
}

def : Capability<"GroupUniformArithmeticKHR", 6400>,
      From<SPV_KHR_uniform_group_instructions>;

let Capabilities = ["GroupUniformArithmeticKHR"], FirstVersion = NoVersion in {
  def OpGroupIMulKHR : GroupReduceOp<6401, Integers>;
  def OpGroupFMulKHR : GroupReduceOp<6402, Floats>;
  def OpGroupBitwiseAndKHR : GroupReduceOp<6403, Integers>;
  def OpGroupBitwiseOrKHR : GroupReduceOp<6404, Integers>;
  def OpGroupBitwiseXorKHR : GroupReduceOp<6405, Integers>;
  def OpGroupLogicalAndKHR : GroupReduceOp<6406, Bools>;
  def OpGroupLogicalOrKHR : GroupReduceOp<6407, Bools>;
  def OpGroupLogicalXorKHR : GroupReduceOp<6408, Bools>;
}

defm : WorkGroupScans<"mul", OpGroupIMulKHR, OpGroupIMulKHR, OpGroupFMulKHR>;
defm : WorkGroupScans<"and", OpGroupBitwiseAndKHR>;
defm : WorkGroupScans<"or", OpGroupBitwiseOrKHR>;
defm : WorkGroupScans<"xor", OpGroupBitwiseXorKHR>;
defm : WorkGroupScans<"logical_and", OpGroupLogicalAndKHR>;
defm : WorkGroupScans<"logical_or", OpGroupLogicalOrKHR>;
defm : WorkGroupScans<"logical_xor", OpGroupLogicalXorKHR>;
