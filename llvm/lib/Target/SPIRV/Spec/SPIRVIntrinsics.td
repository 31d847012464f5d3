//===- SPIRVIntrinsics.td ----------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The LLVM intrinsics that are one instruction.
//
//===----------------------------------------------------------------------===//

// Arguments past the instruction's operands are flags that only permit more
// poison.
class IntrinsicOp<Intrinsic intrinsic, Op openCL, Op vulkan = OpUndef> {
  Intrinsic ID = intrinsic;
  Op ForOpenCL = openCL;
  Op ForVulkan = vulkan;
}

def IntrinsicOps : GenericTable {
  let FilterClass = "IntrinsicOp";
  let Fields = ["ID", "ForOpenCL", "ForVulkan"];
  string TypeOf_ForOpenCL = "OpKind";
  string TypeOf_ForVulkan = "OpKind";
  let PrimaryKey = ["ID"];
  let PrimaryKeyName = "lookupIntrinsicOp";
}

foreach name = ["Acos", "Asin", "Atan", "Ceil", "Cos", "Cosh", "Exp", "Exp2",
                "FAbs", "Floor", "Fma", "Log", "Log2", "Pow", "Round", "Sin",
                "Sinh", "Sqrt", "Tan", "Tanh", "Trunc"] in
  def : IntrinsicOp<!cast<Intrinsic>("int_" # !tolower(name)),
                    !cast<Op>("ocl_" # !tolower(name)), !cast<Op>("glsl_" # name)>;
foreach intrinsic = [int_rint, int_nearbyint, int_roundeven] in
  def : IntrinsicOp<intrinsic, ocl_rint, glsl_RoundEven>;
def : IntrinsicOp<int_fmuladd, ocl_fma, glsl_Fma>;
def : IntrinsicOp<int_minnum, ocl_fmin, glsl_NMin>;
def : IntrinsicOp<int_maxnum, ocl_fmax, glsl_NMax>;
def : IntrinsicOp<int_copysign, ocl_copysign>;
def : IntrinsicOp<int_exp10, ocl_exp10>;
def : IntrinsicOp<int_log10, ocl_log10>;
def : IntrinsicOp<int_spv_lerp, ocl_mix, glsl_FMix>;
def : IntrinsicOp<int_spv_rsqrt, ocl_rsqrt, glsl_InverseSqrt>;
def : IntrinsicOp<int_abs, ocl_s_abs, glsl_SAbs>;
def : IntrinsicOp<int_smin, ocl_s_min, glsl_SMin>;
def : IntrinsicOp<int_smax, ocl_s_max, glsl_SMax>;
def : IntrinsicOp<int_umin, ocl_u_min, glsl_UMin>;
def : IntrinsicOp<int_umax, ocl_u_max, glsl_UMax>;
def : IntrinsicOp<int_sadd_sat, ocl_s_add_sat>;
def : IntrinsicOp<int_uadd_sat, ocl_u_add_sat>;
def : IntrinsicOp<int_ssub_sat, ocl_s_sub_sat>;
def : IntrinsicOp<int_usub_sat, ocl_u_sub_sat>;
def : IntrinsicOp<int_ctlz, ocl_clz>;
def : IntrinsicOp<int_cttz, ocl_ctz>;
def : IntrinsicOp<int_ctpop, OpBitCount, OpBitCount>;
def : IntrinsicOp<int_bitreverse, OpBitReverse, OpBitReverse>;

// An instruction that takes the place of another where the target has it.
class Replacement<Op old, Op new> {
  Op Old = old;
  Op New = new;
}

def Replacements : GenericTable {
  let FilterClass = "Replacement";
  let Fields = ["Old", "New"];
  string TypeOf_Old = "OpKind";
  string TypeOf_New = "OpKind";
}

// TableGen refuses an empty table.
def : Replacement<OpUndef, OpUndef>;
