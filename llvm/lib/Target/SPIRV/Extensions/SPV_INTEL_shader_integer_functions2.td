//===- SPV_INTEL_shader_integer_functions2.td --------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_shader_integer_functions2 : Extension<VulkanEnv,
    "Saturate, average and count zeros, each as one instruction">,
    Registered<"2", "final draft"> {
  let IsOnlyByName = true;
  let WhenOff = "computed in several steps";
}
def : Capability<"IntegerFunctions2INTEL", 5584>,
      From<SPV_INTEL_shader_integer_functions2>;

// The instruction that does on Vulkan what one of OpenCL.std does.
class IntegerFunction<Op openCL, Op own> {
  Op OpenCL = openCL;
  Op Own = own;
}
def IntegerInstructions : GenericTable {
  let FilterClass = "IntegerFunction";
  let Fields = ["OpenCL", "Own"];
  string TypeOf_OpenCL = "OpKind";
  string TypeOf_Own = "OpKind";
}

let Capabilities = ["IntegerFunctions2INTEL"], FirstVersion = NoVersion in {
  def OpUCountLeadingZerosINTEL : UnaryOp<5585, Int32s>;
  def OpUCountTrailingZerosINTEL : UnaryOp<5586, Int32s>;
  foreach i = 0...9 in {
    defvar name = ["AbsISub", "AbsUSub", "IAddSat", "UAddSat", "IAverage",
                   "UAverage", "IAverageRounded", "UAverageRounded", "ISubSat",
                   "USubSat"][i];
    def Op # name # INTEL : BuiltinOp<!add(5587, i), Integers, [Same<0>, Same<0>]>;
  }
  def OpIMul32x16INTEL : BuiltinOp<5597, Int32s, [Same<0>, Same<0>]>;
  def OpUMul32x16INTEL : BuiltinOp<5598, Int32s, [Same<0>, Same<0>]>;
}

def : IntegerFunction<ocl_clz, OpUCountLeadingZerosINTEL>;
def : IntegerFunction<ocl_ctz, OpUCountTrailingZerosINTEL>;
def : IntegerFunction<ocl_s_abs_diff, OpAbsISubINTEL>;
def : IntegerFunction<ocl_u_abs_diff, OpAbsUSubINTEL>;
foreach sign = [["s_", "I"], ["u_", "U"]] in
  foreach names = [["add_sat", "AddSat"], ["hadd", "Average"],
                   ["rhadd", "AverageRounded"], ["sub_sat", "SubSat"]] in
    def : IntegerFunction<!cast<Op>("ocl_" # sign[0] # names[0]),
                          !cast<Op>("Op" # sign[1] # names[1] # "INTEL")>;
