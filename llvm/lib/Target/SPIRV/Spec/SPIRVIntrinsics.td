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
class IntrinsicOp<string intrinsic, Op openCL, Op vulkan = OpUndef> {
  code ID = "Intrinsic::" # intrinsic;
  Op ForOpenCL = openCL;
  Op ForVulkan = vulkan;
}

def IntrinsicOps : GenericTable {
  let FilterClass = "IntrinsicOp";
  let Fields = ["ID", "ForOpenCL", "ForVulkan"];
  string TypeOf_ForOpenCL = "OpKind";
  string TypeOf_ForVulkan = "OpKind";
  string TypeOf_ID = "code";
}

foreach name = ["Acos", "Asin", "Atan", "Ceil", "Cos", "Cosh", "Exp", "Exp2",
                "FAbs", "Floor", "Fma", "Log", "Log2", "Pow", "Round", "Sin",
                "Sinh", "Sqrt", "Tan", "Tanh", "Trunc"] in
  def : IntrinsicOp<!tolower(name),
                    !cast<Op>("ocl_" # !tolower(name)), !cast<Op>("glsl_" # name)>;
foreach intrinsic = ["rint", "nearbyint", "roundeven"] in
  def : IntrinsicOp<intrinsic, ocl_rint, glsl_RoundEven>;
def : IntrinsicOp<"fmuladd", ocl_fma, glsl_Fma>;
def : IntrinsicOp<"minnum", ocl_fmin, glsl_NMin>;
def : IntrinsicOp<"maxnum", ocl_fmax, glsl_NMax>;
def : IntrinsicOp<"copysign", ocl_copysign>;
def : IntrinsicOp<"exp10", ocl_exp10>;
def : IntrinsicOp<"log10", ocl_log10>;
def : IntrinsicOp<"spv_lerp", ocl_mix, glsl_FMix>;
def : IntrinsicOp<"spv_rsqrt", ocl_rsqrt, glsl_InverseSqrt>;
def : IntrinsicOp<"abs", ocl_s_abs, glsl_SAbs>;
def : IntrinsicOp<"smin", ocl_s_min, glsl_SMin>;
def : IntrinsicOp<"smax", ocl_s_max, glsl_SMax>;
def : IntrinsicOp<"umin", ocl_u_min, glsl_UMin>;
def : IntrinsicOp<"umax", ocl_u_max, glsl_UMax>;
def : IntrinsicOp<"sadd_sat", ocl_s_add_sat>;
def : IntrinsicOp<"uadd_sat", ocl_u_add_sat>;
def : IntrinsicOp<"ssub_sat", ocl_s_sub_sat>;
def : IntrinsicOp<"usub_sat", ocl_u_sub_sat>;
def : IntrinsicOp<"ctlz", ocl_clz>;
def : IntrinsicOp<"cttz", ocl_ctz>;
def : IntrinsicOp<"ctpop", OpBitCount, OpBitCount>;
def : IntrinsicOp<"bitreverse", OpBitReverse, OpBitReverse>;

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

// What llvm.spv.NAME is in a shader: an instruction, or a built-in variable.
// With neither, SPIRVShaderIntrinsics.cpp says.
class ShaderIntrinsic<string name, Op integer = OpUndef, Op float = integer> {
  string Name = name;
  Op ForInteger = integer;
  Op ForFloat = float;
  code Variable = "std::nullopt";
}
def ShaderIntrinsics : GenericTable {
  let FilterClass = "ShaderIntrinsic";
  let Fields = ["Name", "ForInteger", "ForFloat", "Variable"];
  string TypeOf_ForInteger = "OpKind";
  string TypeOf_ForFloat = "OpKind";
  string TypeOf_Variable = "code";
}
class ShaderVariable<string name, string variable> : ShaderIntrinsic<name> {
  let Variable = "BuiltIn::" # variable;
}

def : ShaderVariable<"flattened.thread.id.in.group", "LocalInvocationIndex">;
def : ShaderVariable<"group.id", "WorkgroupId">;
def : ShaderVariable<"num.subgroups", "NumSubgroups">;
def : ShaderVariable<"num.workgroups", "NumWorkgroups">;
def : ShaderVariable<"subgroup.id", "SubgroupId">;
def : ShaderVariable<"subgroup.local.invocation.id",
                     "SubgroupLocalInvocationId">;
def : ShaderVariable<"thread.id.in.group", "LocalInvocationId">;
foreach name = ["subgroup.size", "subgroup.max.size", "wave.get.lane.count"] in
  def : ShaderVariable<name, "SubgroupSize">;

foreach name = ["Cross", "Degrees", "Distance", "FaceForward", "Length",
                "NClamp", "Normalize", "Radians", "Reflect", "Refract",
                "SClamp", "SmoothStep", "Step", "UClamp"] in
  def : ShaderIntrinsic<!tolower(name), !cast<Op>("glsl_" # name)>;
def : ShaderIntrinsic<"frac", glsl_Fract>;
def : ShaderIntrinsic<"image.resident", OpImageSparseTexelsResident>;
foreach place = ["Centroid", "Offset", "Sample"] in
  def : ShaderIntrinsic<"interpolate." # !tolower(place),
                        !cast<Op>("glsl_InterpolateAt" # place)>;
def : ShaderIntrinsic<"debug.printf">;
def : ShaderIntrinsic<"lane.helper", OpIsHelperInvocationEXT>;
def : ShaderIntrinsic<"isinf", OpIsInf>;
def : ShaderIntrinsic<"isnan", OpIsNan>;
def : ShaderIntrinsic<"fwidth", OpFwidth>;
foreach axis = ["x", "y"] in {
  def : ShaderIntrinsic<"dd" # axis, !cast<Op>("OpDPd" # axis)>;
  foreach grain = ["Coarse", "Fine"] in
    def : ShaderIntrinsic<"dd" # axis # "." # !tolower(grain),
                          !cast<Op>("OpDPd" # axis # grain)>;
}

def : ShaderIntrinsic<"wave.all", OpGroupNonUniformAll>;
def : ShaderIntrinsic<"wave.any", OpGroupNonUniformAny>;
def : ShaderIntrinsic<"wave.ballot", OpGroupNonUniformBallot>;
def : ShaderIntrinsic<"wave.is.first.lane", OpGroupNonUniformElect>;
def : ShaderIntrinsic<"wave.readlane", OpGroupNonUniformShuffle>;
def : ShaderIntrinsic<"wave.reduce.sum", OpGroupNonUniformIAdd,
                      OpGroupNonUniformFAdd>;
foreach end = ["Min", "Max"] in {
  def : ShaderIntrinsic<"wave.reduce." # !tolower(end),
                        !cast<Op>("OpGroupNonUniformS" # end),
                        !cast<Op>("OpGroupNonUniformF" # end)>;
  def : ShaderIntrinsic<"wave.reduce.u" # !tolower(end),
                        !cast<Op>("OpGroupNonUniformU" # end)>;
}

foreach name = ["discard", "dot4add.i8packed", "dot4add.u8packed", "fdot",
                "firstbitlow", "firstbitshigh", "firstbituhigh", "global.offset",
                "global.size", "group.memory.barrier.with.group.sync",
                "resource.load.typedbuffer", "resource.nonuniformindex",
                "resource.store.typedbuffer", "resource.updatecounter",
                "saturate", "sdot", "sign", "udot", "unpackhalf2x16",
                "wave.active.countbits", "workgroup.size"] in
  def : ShaderIntrinsic<name>;
