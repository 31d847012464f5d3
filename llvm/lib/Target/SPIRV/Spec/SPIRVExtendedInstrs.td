//===- SPIRVExtendedInstrs.td - Extended instruction sets --*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenCL.std, and the part of GLSL.std.450 that the backend uses. Each is an
// instruction of its own until its function is written, with OpExtInst.
//
//===----------------------------------------------------------------------===//

def OpenCLStd : InstructionSet<"OpenCL.std">;
def GLSLStd450 : InstructionSet<"GLSL.std.450">;

// Defines <NAME><name> for instructions that have one signature and
// consecutive numbers.
multiclass ExtendedOps<InstructionSet set, int first, list<string> names,
                       OperandSpec result, list<OperandSpec> operands> {
  foreach index = !range(names) in
    def names[index] : BuiltinOp<!add(first, index), result, operands> {
      let Set = set;
      let Name = NAME # names[index];
    }
}

multiclass OpenCLOps<int first, list<string> names, OperandSpec result,
                     list<OperandSpec> operands> {
  defm "" : ExtendedOps<OpenCLStd, first, names, result, operands>;
}
multiclass OpenCLMath<int first, int arity, list<string> names,
                      OperandSpec type = Floats> {
  defm "" : OpenCLOps<first, names, type, !listsplat(Same<0>, arity)>;
}

defvar Exponent = WithLanesOf<0, IntegerClass, 32>;
defvar ExponentResult =
    Typed<[IntegerClass], AnyLanes, 32, "SameLanes", 0, WritableSpaces>;
defvar PointLanes = Lanes<[1, 2, 3, 4]>.Set;
defvar Point = Typed<[FloatClass], PointLanes>;
defvar PointOfResult = WithElementOf<0, PointLanes>;
defvar Shuffled = Lanes<[2, 4, 8, 16]>.Set;
defvar CoreLanes = Lanes<[2, 3, 4, 8, 16]>.Set;
defvar NumberVector = Typed<[IntegerClass, FloatClass], CoreLanes>;
defvar FloatVector = Typed<[FloatClass], CoreLanes>;
defvar ReadableSpaces = !or(WritableSpaces, ConstantSpace);
defvar HalfSource = PointerToScalar<FloatClass, 16, ReadableSpaces>;
defvar HalfTarget = PointerToScalar<FloatClass, 16, WritableSpaces>;

defm ocl_ : OpenCLMath<0, 1, ["acos", "acosh", "acospi", "asin", "asinh",
                              "asinpi", "atan"]>;
defm ocl_ : OpenCLMath<7, 2, ["atan2"]>;
defm ocl_ : OpenCLMath<8, 1, ["atanh", "atanpi"]>;
defm ocl_ : OpenCLMath<10, 2, ["atan2pi"]>;
defm ocl_ : OpenCLMath<11, 1, ["cbrt", "ceil"]>;
defm ocl_ : OpenCLMath<13, 2, ["copysign"]>;
defm ocl_ : OpenCLMath<14, 1, ["cos", "cosh", "cospi", "erfc", "erf", "exp",
                               "exp2", "exp10", "expm1", "fabs"]>;
defm ocl_ : OpenCLMath<24, 2, ["fdim"]>;
defm ocl_ : OpenCLMath<25, 1, ["floor"]>;
defm ocl_ : OpenCLMath<26, 3, ["fma"]>;
defm ocl_ : OpenCLMath<27, 2, ["fmax", "fmin", "fmod"]>;
defm ocl_ : OpenCLOps<30, ["fract"], Floats, [Same<0>, PointerTo<0>]>;
defm ocl_ : OpenCLOps<31, ["frexp"], Floats, [Same<0>, ExponentResult]>;
defm ocl_ : OpenCLMath<32, 2, ["hypot"]>;
defm ocl_ : OpenCLOps<33, ["ilogb"], Int32s, [WithLanesOf<0, FloatClass>]>;
defm ocl_ : OpenCLOps<34, ["ldexp"], Floats, [Same<0>, Exponent]>;
defm ocl_ : OpenCLMath<35, 1, ["lgamma"]>;
defm ocl_ : OpenCLOps<36, ["lgamma_r"], Floats, [Same<0>, ExponentResult]>;
defm ocl_ : OpenCLMath<37, 1, ["log", "log2", "log10", "log1p", "logb"]>;
defm ocl_ : OpenCLMath<42, 3, ["mad"]>;
defm ocl_ : OpenCLMath<43, 2, ["maxmag", "minmag"]>;
defm ocl_ : OpenCLOps<45, ["modf"], Floats, [Same<0>, PointerTo<0>]>;
defm ocl_ : OpenCLOps<46, ["nan"], Floats, [IntegerLike<0>]>;
defm ocl_ : OpenCLMath<47, 2, ["nextafter", "pow"]>;
defm ocl_ : OpenCLOps<49, ["pown"], Floats, [Same<0>, Exponent]>;
defm ocl_ : OpenCLMath<50, 2, ["powr", "remainder"]>;
defm ocl_ : OpenCLOps<52, ["remquo"], Floats, [Same<0>, Same<0>, ExponentResult]>;
defm ocl_ : OpenCLMath<53, 1, ["rint"]>;
defm ocl_ : OpenCLOps<54, ["rootn"], Floats, [Same<0>, Exponent]>;
defm ocl_ : OpenCLMath<55, 1, ["round", "rsqrt", "sin"]>;
defm ocl_ : OpenCLOps<58, ["sincos"], Floats, [Same<0>, PointerTo<0>]>;
defm ocl_ : OpenCLMath<59, 1, ["sinh", "sinpi", "sqrt", "tan", "tanh", "tanpi",
                               "tgamma", "trunc"]>;
multiclass FastMath<int first> {
  defm "" : OpenCLMath<first, 1, ["cos"]>;
  defm "" : OpenCLMath<!add(first, 1), 2, ["divide"]>;
  defm "" : OpenCLMath<!add(first, 2), 1, ["exp", "exp2", "exp10",
                                           "log", "log2", "log10"]>;
  defm "" : OpenCLMath<!add(first, 8), 2, ["powr"]>;
  defm "" : OpenCLMath<!add(first, 9), 1, ["recip", "rsqrt", "sin",
                                                      "sqrt", "tan"]>;
}
defm ocl_half_ : FastMath<67>;
defm ocl_native_ : FastMath<81>;
defm ocl_ : OpenCLMath<95, 3, ["fclamp"]>;
defm ocl_ : OpenCLMath<96, 1, ["degrees"]>;
defm ocl_ : OpenCLMath<97, 2, ["fmax_common", "fmin_common"]>;
defm ocl_ : OpenCLMath<99, 3, ["mix"]>;
defm ocl_ : OpenCLMath<100, 1, ["radians"]>;
defm ocl_ : OpenCLMath<101, 2, ["step"]>;
defm ocl_ : OpenCLMath<102, 3, ["smoothstep"]>;
defm ocl_ : OpenCLMath<103, 1, ["sign"]>;
defm ocl_ : OpenCLMath<104, 2, ["cross"], Typed<[FloatClass], Lanes<[3, 4]>.Set>>;
foreach i = 0...1 in {
  defvar first = !add(105, !mul(i, 3));
  defvar prefix = ["", "fast_"][i];
  defm ocl_ # prefix : OpenCLOps<first, ["distance"], OneFloat,
                                 [PointOfResult, Same<1>]>;
  defm ocl_ # prefix : OpenCLOps<!add(first, 1), ["length"], OneFloat,
                                 [PointOfResult]>;
  defm ocl_ # prefix : OpenCLMath<!add(first, 2), 1, ["normalize"], Point>;
}

defm ocl_ : OpenCLMath<141, 1, ["s_abs"], Integers>;
defm ocl_ : OpenCLMath<142, 2, ["s_abs_diff", "s_add_sat", "u_add_sat", "s_hadd",
                                "u_hadd", "s_rhadd", "u_rhadd"], Integers>;
defm ocl_ : OpenCLMath<149, 3, ["s_clamp", "u_clamp"], Integers>;
defm ocl_ : OpenCLMath<151, 1, ["clz", "ctz"], Integers>;
defm ocl_ : OpenCLMath<153, 3, ["s_mad_hi", "u_mad_sat", "s_mad_sat"], Integers>;
defm ocl_ : OpenCLMath<156, 2, ["s_max", "u_max", "s_min", "u_min", "s_mul_hi",
                                "rotate", "s_sub_sat", "u_sub_sat"], Integers>;
defm ocl_ : OpenCLOps<164, ["u_upsample", "s_upsample"], Integers,
                      [Typed<[IntegerClass], relation = "HalfWidth">, Same<1>]>;
defm ocl_ : OpenCLMath<166, 1, ["popcount"], Integers>;
defm ocl_ : OpenCLMath<167, 3, ["s_mad24", "u_mad24"], Int32s>;
defm ocl_ : OpenCLMath<169, 2, ["s_mul24", "u_mul24"], Int32s>;
defm ocl_ : OpenCLMath<201, 1, ["u_abs"], Integers>;
defm ocl_ : OpenCLMath<202, 2, ["u_abs_diff", "u_mul_hi"], Integers>;
defm ocl_ : OpenCLMath<204, 3, ["u_mad_hi"], Integers>;

defm ocl_ : OpenCLOps<171, ["vloadn"], NumberVector,
    [SizeT, PointerToElementOf<0, ReadableSpaces>, LengthOf<0>]>;
defm ocl_ : OpenCLOps<172, ["vstoren"], NoValue,
    [NumberVector, SizeT, PointerToElementOf<1, WritableSpaces>]>;
defm ocl_ : OpenCLOps<173, ["vload_half"], OneFloat, [SizeT, HalfSource]>;
defm ocl_ : OpenCLOps<175, ["vstore_half"], NoValue,
                      [OneFloat, SizeT, HalfTarget]>;
defm ocl_ : OpenCLOps<176, ["vstore_half_r"], NoValue,
                      [OneFloat, SizeT, HalfTarget, FPRoundingMode]>;
foreach i = 0...1 in {
  defvar suffix = ["_halfn", "a_halfn"][i];
  defm ocl_ : OpenCLOps<!if(i, 179, 174), ["vload" # suffix], FloatVector,
                        [SizeT, HalfSource, LengthOf<0>]>;
  defm ocl_ : OpenCLOps<!if(i, 180, 177), ["vstore" # suffix], NoValue,
                        [FloatVector, SizeT, HalfTarget]>;
  defm ocl_ : OpenCLOps<!if(i, 181, 178), ["vstore" # suffix # "_r"], NoValue,
                        [FloatVector, SizeT, HalfTarget, FPRoundingMode]>;
}

defm ocl_ : OpenCLOps<182, ["shuffle"], Typed<lanes = Shuffled>,
                      [WithElementOf<0, Shuffled>, IntegerLike<0>]>;
defm ocl_ : OpenCLOps<183, ["shuffle2"], Typed<lanes = Shuffled>,
                      [WithElementOf<0, Shuffled>, Same<1>, IntegerLike<0>]>;
def ocl_printf
    : BuiltinOp<184, OneInt32, [PointerToBytes<ReadableSpaces>],
                [AnyValue]>, Variadic {
  let Set = OpenCLStd;
  let Name = "ocl_printf";
}
defm ocl_ : OpenCLOps<185, ["prefetch"], NoValue,
                      [CountedPointerIn<GlobalSpace>, SizeT]>;
defm ocl_ : OpenCLMath<186, 3, ["bitselect"], Numbers>;
defm ocl_ : OpenCLOps<187, ["select"], Numbers,
                      [Same<0>, Same<0>, IntegerLike<0>]>;

multiclass GLSLMath<int first, int arity, list<string> names,
                    OperandSpec type = Floats> {
  defm "" : ExtendedOps<GLSLStd450, first, names, type,
                        !listsplat(Same<0>, arity)>;
}

defm glsl_ : GLSLMath<1, 1, ["Round", "RoundEven", "Trunc", "FAbs"]>;
defm glsl_ : GLSLMath<5, 1, ["SAbs"], Integers>;
defm glsl_ : GLSLMath<8, 1, ["Floor", "Ceil"]>;
defm glsl_ : GLSLMath<13, 1, ["Sin", "Cos", "Tan", "Asin", "Acos", "Atan", "Sinh",
                              "Cosh", "Tanh", "Asinh", "Acosh", "Atanh"]>;
defm glsl_ : GLSLMath<26, 2, ["Pow"]>;
defm glsl_ : GLSLMath<27, 1, ["Exp", "Log", "Exp2", "Log2", "Sqrt",
                              "InverseSqrt"]>;
defm glsl_ : GLSLMath<38, 2, ["UMin", "SMin"], Integers>;
defm glsl_ : GLSLMath<41, 2, ["UMax", "SMax"], Integers>;
defm glsl_ : GLSLMath<46, 3, ["FMix"]>;
defm glsl_ : GLSLMath<50, 3, ["Fma"]>;
defm glsl_ : GLSLMath<79, 2, ["NMin", "NMax"]>;
defm glsl_ : GLSLMath<6, 1, ["FSign"]>;
defm glsl_ : GLSLMath<7, 1, ["SSign"], Integers>;
defm glsl_ : GLSLMath<10, 1, ["Fract", "Radians", "Degrees"]>;
defm glsl_ : GLSLMath<25, 2, ["Atan2"]>;
defm glsl_ : GLSLMath<44, 3, ["UClamp", "SClamp"], Integers>;
defm glsl_ : GLSLMath<48, 2, ["Step"]>;
defm glsl_ : GLSLMath<49, 3, ["SmoothStep"]>;
defm glsl_ : ExtendedOps<GLSLStd450, 58, ["PackHalf2x16"], OneInt32,
                         [Typed<[FloatClass], Lanes<[2]>.Set, 32>]>;
defm glsl_ : ExtendedOps<GLSLStd450, 62, ["UnpackHalf2x16"],
                         Typed<[FloatClass], Lanes<[2]>.Set, 32>, [OneInt32]>;
defm glsl_ : ExtendedOps<GLSLStd450, 66, ["Length"], OneFloat, [PointOfResult]>;
defm glsl_ : ExtendedOps<GLSLStd450, 67, ["Distance"], OneFloat,
                         [PointOfResult, Same<1>]>;
defm glsl_ : GLSLMath<68, 2, ["Cross"], Typed<[FloatClass], Lanes<[3]>.Set>>;
defm glsl_ : GLSLMath<69, 1, ["Normalize"]>;
defm glsl_ : GLSLMath<70, 3, ["FaceForward"]>;
defm glsl_ : GLSLMath<71, 2, ["Reflect"]>;
defm glsl_ : ExtendedOps<GLSLStd450, 72, ["Refract"], Floats,
                         [Same<0>, Same<0>, ElementOf<0>]>;
defm glsl_ : GLSLMath<73, 1, ["FindILsb", "FindSMsb", "FindUMsb"], Int32s>;
defm glsl_ : GLSLMath<81, 3, ["NClamp"]>;
defvar Interpolated = Typed<[FloatClass], PointLanes, 32>;
defvar Interpolant = PointerTo<0, InputSpace>;
let Capabilities = ["InterpolationFunction"] in {
  defm glsl_ : ExtendedOps<GLSLStd450, 76, ["InterpolateAtCentroid"],
                           Interpolated, [Interpolant]>;
  defm glsl_ : ExtendedOps<GLSLStd450, 77, ["InterpolateAtSample"],
                           Interpolated, [Interpolant, OneInt32]>;
  defm glsl_ : ExtendedOps<GLSLStd450, 78, ["InterpolateAtOffset"], Interpolated,
                           [Interpolant, Typed<[FloatClass], Lanes<[2]>.Set, 32>]>;
}

// The validation layer prints it.
def DebugPrintfSet : InstructionSet<"NonSemantic.DebugPrintf">;
def debug_DebugPrintf : ValueOp<1, [Id], [Id]>, Variadic,
                        Since<16, ["SPV_KHR_non_semantic_info"]> {
  let Set = DebugPrintfSet;
  let Name = "debug_DebugPrintf";
}

// What the host of an OpenCL kernel on Vulkan has to know of it.
def ClspvReflection : InstructionSet<"NonSemantic.ClspvReflection.7">;
multiclass ReflectionOps<int first, list<string> names> {
  foreach index = !range(names) in
    def names[index] : ValueOp<!add(first, index), [], [Id]>, Variadic {
      let Set = ClspvReflection;
      let Name = NAME # names[index];
    }
}
// What this one needs stands for the whole set.
defm reflect_ : ReflectionOps<1, ["Kernel"]>,
                Since<16, ["SPV_KHR_non_semantic_info"]>;
defm reflect_ : ReflectionOps<2, ["ArgumentInfo", "ArgumentStorageBuffer"]>;
defm reflect_ : ReflectionOps<6, ["ArgumentPodUniform",
    "ArgumentPodPushConstant", "ArgumentSampledImage", "ArgumentStorageImage",
    "ArgumentSampler", "ArgumentWorkgroup", "SpecConstantWorkgroupSize",
    "SpecConstantGlobalOffset", "SpecConstantWorkDim",
    "PushConstantGlobalOffset", "PushConstantEnqueuedLocalSize",
    "PushConstantGlobalSize", "PushConstantRegionOffset",
    "PushConstantNumWorkgroups", "PushConstantRegionGroupOffset",
    "ConstantDataStorageBuffer"]>;
defm reflect_ : ReflectionOps<23, ["LiteralSampler",
    "PropertyRequiredWorkgroupSize"]>;
defm reflect_ : ReflectionOps<26, ["ArgumentPointerPushConstant",
    "ArgumentPointerUniform", "ProgramScopeVariablesStorageBuffer",
    "ProgramScopeVariablePointerRelocation",
    "ImageArgumentInfoChannelOrderPushConstant",
    "ImageArgumentInfoChannelDataTypePushConstant"]>;
defm reflect_ : ReflectionOps<34, ["ArgumentStorageTexelBuffer",
    "ArgumentUniformTexelBuffer", "ConstantDataPointerPushConstant",
    "ProgramScopeVariablePointerPushConstant", "PrintfInfo",
    "PrintfBufferStorageBuffer", "PrintfBufferPointerPushConstant",
    "NormalizedSamplerMaskPushConstant", "WorkgroupVariableSize"]>;
