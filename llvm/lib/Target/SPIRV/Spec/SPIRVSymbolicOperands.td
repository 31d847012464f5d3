//===- SPIRVSymbolicOperands.td - The core enumerants ------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The enumerants of SPIR-V 1.0 to 1.6. Those of an extension stand in its file
// under Extensions/. A test compares all of them with the Khronos grammar.
//
//===----------------------------------------------------------------------===//

def Capability : EnumKind;
// What a capability needs is what it implies: all of them, not any one.
class Capability<string name, int value> : Enumerant<Capability, name, value>;
def : Capability<"Matrix", 0>;
def : Capability<"Shader", 1>, Needs<["Matrix"]>, OnlyIn<VulkanEnv>;
def : Capability<"Geometry", 2>, Needs<["Shader"]>;
def : Capability<"Tessellation", 3>, Needs<["Shader"]>;
def : Capability<"Addresses", 4>, OnlyIn<OpenCLEnv>;
def : Capability<"Linkage", 5>;
def : Capability<"Kernel", 6>, OnlyIn<OpenCLEnv>;
def : Capability<"Vector16", 7>, Needs<["Kernel"]>;
def : Capability<"Float16Buffer", 8>, Needs<["Kernel"]>;
def : Capability<"Float16", 9>;
def : Capability<"Float64", 10>;
def : Capability<"Int64", 11>;
def : Capability<"Int64Atomics", 12>, Needs<["Int64"]>;
def : Capability<"ImageBasic", 13>, Needs<["Kernel"]>;
def : Capability<"ImageReadWrite", 14>, Needs<["ImageBasic"]>;
def : Capability<"ImageMipmap", 15>, Needs<["ImageBasic"]>;
def : Capability<"Pipes", 17>, Needs<["Kernel"]>;
def : Capability<"Groups", 18>;
def : Capability<"DeviceEnqueue", 19>, Needs<["Kernel"]>;
def : Capability<"LiteralSampler", 20>, Needs<["Kernel"]>;
def : Capability<"AtomicStorage", 21>, Needs<["Shader"]>;
def : Capability<"Int16", 22>;
def : Capability<"TessellationPointSize", 23>, Needs<["Tessellation"]>;
def : Capability<"GeometryPointSize", 24>, Needs<["Geometry"]>;
def : Capability<"ImageGatherExtended", 25>, Needs<["Shader"]>;
def : Capability<"StorageImageMultisample", 27>, Needs<["Shader"]>;
def : Capability<"UniformBufferArrayDynamicIndexing", 28>, Needs<["Shader"]>;
def : Capability<"SampledImageArrayDynamicIndexing", 29>, Needs<["Shader"]>;
def : Capability<"StorageBufferArrayDynamicIndexing", 30>, Needs<["Shader"]>;
def : Capability<"StorageImageArrayDynamicIndexing", 31>, Needs<["Shader"]>;
def : Capability<"ClipDistance", 32>, Needs<["Shader"]>;
def : Capability<"CullDistance", 33>, Needs<["Shader"]>;
def : Capability<"ImageCubeArray", 34>, Needs<["SampledCubeArray"]>;
def : Capability<"SampleRateShading", 35>, Needs<["Shader"]>;
def : Capability<"ImageRect", 36>, Needs<["SampledRect"]>;
def : Capability<"SampledRect", 37>, Needs<["Shader"]>;
def : Capability<"GenericPointer", 38>, Needs<["Addresses"]>;
def : Capability<"Int8", 39>;
def : Capability<"InputAttachment", 40>, Needs<["Shader"]>;
def : Capability<"SparseResidency", 41>, Needs<["Shader"]>;
def : Capability<"MinLod", 42>, Needs<["Shader"]>;
def : Capability<"Sampled1D", 43>;
def : Capability<"Image1D", 44>, Needs<["Sampled1D"]>;
def : Capability<"SampledCubeArray", 45>, Needs<["Shader"]>;
def : Capability<"SampledBuffer", 46>;
def : Capability<"ImageBuffer", 47>, Needs<["SampledBuffer"]>;
def : Capability<"ImageMSArray", 48>, Needs<["Shader"]>;
def : Capability<"StorageImageExtendedFormats", 49>, Needs<["Shader"]>;
def : Capability<"ImageQuery", 50>, Needs<["Shader"]>;
def : Capability<"DerivativeControl", 51>, Needs<["Shader"]>;
def : Capability<"InterpolationFunction", 52>, Needs<["Shader"]>;
def : Capability<"TransformFeedback", 53>, Needs<["Shader"]>;
def : Capability<"GeometryStreams", 54>, Needs<["Geometry"]>;
def : Capability<"StorageImageReadWithoutFormat", 55>, Needs<["Shader"]>;
def : Capability<"StorageImageWriteWithoutFormat", 56>, Needs<["Shader"]>;
def : Capability<"MultiViewport", 57>, Needs<["Geometry"]>;
def : Capability<"SubgroupDispatch", 58>, Needs<["DeviceEnqueue"]>, Since<11>;
def : Capability<"NamedBarrier", 59>, Needs<["Kernel"]>, Since<11>;
def : Capability<"PipeStorage", 60>, Needs<["Pipes"]>, Since<11>;
def : Capability<"GroupNonUniform", 61>, Since<13>;
def : Capability<"GroupNonUniformVote", 62>, Needs<["GroupNonUniform"]>,
      Since<13>;
def : Capability<"GroupNonUniformArithmetic", 63>, Needs<["GroupNonUniform"]>,
      Since<13>;
def : Capability<"GroupNonUniformBallot", 64>, Needs<["GroupNonUniform"]>,
      Since<13>;
def : Capability<"GroupNonUniformShuffle", 65>, Needs<["GroupNonUniform"]>,
      Since<13>;
def : Capability<"GroupNonUniformShuffleRelative", 66>,
      Needs<["GroupNonUniform"]>, Since<13>;
def : Capability<"GroupNonUniformClustered", 67>, Needs<["GroupNonUniform"]>,
      Since<13>;
def : Capability<"GroupNonUniformQuad", 68>, Needs<["GroupNonUniform"]>,
      Since<13>;
def : Capability<"ShaderLayer", 69>, Since<15>;
def : Capability<"ShaderViewportIndex", 70>, Since<15>;
def : Capability<"UniformDecoration", 71>, Since<16>;
def : Capability<"DrawParameters", 4427>, Needs<["Shader"]>, Since<13>;
def : Capability<"StorageBuffer16BitAccess", 4433>, Since<13>;
def : Capability<"UniformAndStorageBuffer16BitAccess", 4434>,
      Needs<["StorageBuffer16BitAccess"]>, Since<13>;
def : Capability<"StoragePushConstant16", 4435>, Since<13>;
def : Capability<"StorageInputOutput16", 4436>, Since<13>;
def : Capability<"DeviceGroup", 4437>, Since<13>;
def : Capability<"MultiView", 4439>, Needs<["Shader"]>, Since<13>;
def : Capability<"VariablePointersStorageBuffer", 4441>, Needs<["Shader"]>,
      Since<13>;
def : Capability<"VariablePointers", 4442>,
      Needs<["VariablePointersStorageBuffer"]>, Since<13>;
def : Capability<"StorageBuffer8BitAccess", 4448>,
      Since<15, ["SPV_KHR_8bit_storage"]>;
def : Capability<"UniformAndStorageBuffer8BitAccess", 4449>,
      Needs<["StorageBuffer8BitAccess"]>, Since<15, ["SPV_KHR_8bit_storage"]>;
def : Capability<"StoragePushConstant8", 4450>,
      Since<15, ["SPV_KHR_8bit_storage"]>;
def : Capability<"DenormPreserve", 4464>, Since<14, ["SPV_KHR_float_controls"]>;
def : Capability<"DenormFlushToZero", 4465>,
      Since<14, ["SPV_KHR_float_controls"]>;
def : Capability<"SignedZeroInfNanPreserve", 4466>,
      Since<14, ["SPV_KHR_float_controls"]>;
def : Capability<"RoundingModeRTE", 4467>,
      Since<14, ["SPV_KHR_float_controls"]>;
def : Capability<"RoundingModeRTZ", 4468>,
      Since<14, ["SPV_KHR_float_controls"]>;
let FirstVersion = 15, EnabledBy = ["SPV_EXT_descriptor_indexing"] in {
  def : Capability<"ShaderNonUniform", 5301>, Needs<["Shader"]>;
  def : Capability<"RuntimeDescriptorArray", 5302>, Needs<["Shader"]>;
  def : Capability<"InputAttachmentArrayDynamicIndexing", 5303>,
        Needs<["InputAttachment"]>;
  def : Capability<"UniformTexelBufferArrayDynamicIndexing", 5304>,
        Needs<["SampledBuffer"]>;
  def : Capability<"StorageTexelBufferArrayDynamicIndexing", 5305>,
        Needs<["ImageBuffer"]>;
  def : Capability<"UniformBufferArrayNonUniformIndexing", 5306>,
        Needs<["ShaderNonUniform"]>;
  def : Capability<"SampledImageArrayNonUniformIndexing", 5307>,
        Needs<["ShaderNonUniform"]>;
  def : Capability<"StorageBufferArrayNonUniformIndexing", 5308>,
        Needs<["ShaderNonUniform"]>;
  def : Capability<"StorageImageArrayNonUniformIndexing", 5309>,
        Needs<["ShaderNonUniform"]>;
  def : Capability<"InputAttachmentArrayNonUniformIndexing", 5310>,
        Needs<["InputAttachment", "ShaderNonUniform"]>;
  def : Capability<"UniformTexelBufferArrayNonUniformIndexing", 5311>,
        Needs<["SampledBuffer", "ShaderNonUniform"]>;
  def : Capability<"StorageTexelBufferArrayNonUniformIndexing", 5312>,
        Needs<["ImageBuffer", "ShaderNonUniform"]>;
}
def : Capability<"VulkanMemoryModel", 5345>,
      Since<15, ["SPV_KHR_vulkan_memory_model"]>, OnlyIn<VulkanEnv>;
def : Capability<"VulkanMemoryModelDeviceScope", 5346>,
      Since<15, ["SPV_KHR_vulkan_memory_model"]>;
def : Capability<"PhysicalStorageBufferAddresses", 5347>, Needs<["Shader"]>,
      Since<15>;
def : Capability<"DemoteToHelperInvocation", 5379>, Needs<["Shader"]>,
      Since<16, ["SPV_EXT_demote_to_helper_invocation"]>;
let FirstVersion = 16, EnabledBy = ["SPV_KHR_integer_dot_product"] in {
  def : Capability<"DotProductInputAll", 6016>;
  def : Capability<"DotProductInput4x8Bit", 6017>, Needs<["Int8"]>;
  def : Capability<"DotProductInput4x8BitPacked", 6018>;
  def : Capability<"DotProduct", 6019>;
}

def SourceLanguage : EnumKind;
class SourceLanguage<string name, int value>
    : Enumerant<SourceLanguage, name, value>;
def : SourceLanguage<"Unknown", 0>;
def : SourceLanguage<"ESSL", 1>;
def : SourceLanguage<"GLSL", 2>;
def : SourceLanguage<"OpenCL_C", 3>;
def : SourceLanguage<"OpenCL_CPP", 4>;
def : SourceLanguage<"HLSL", 5>;
def : SourceLanguage<"CPP_for_OpenCL", 6>;

def ExecutionModel : EnumKind;
class ExecutionModel<string name, int value>
    : Enumerant<ExecutionModel, name, value>;
def : ExecutionModel<"Vertex", 0>, Needs<["Shader"]>;
def : ExecutionModel<"TessellationControl", 1>, Needs<["Tessellation"]>;
def : ExecutionModel<"TessellationEvaluation", 2>, Needs<["Tessellation"]>;
def : ExecutionModel<"Geometry", 3>, Needs<["Geometry"]>;
def : ExecutionModel<"Fragment", 4>, Needs<["Shader"]>;
def : ExecutionModel<"GLCompute", 5>, Needs<["Shader"]>;
def : ExecutionModel<"Kernel", 6>, Needs<["Kernel"]>;

def AddressingModel : EnumKind;
class AddressingModel<string name, int value>
    : Enumerant<AddressingModel, name, value>;
def : AddressingModel<"Logical", 0>;
def : AddressingModel<"Physical32", 1>, Needs<["Addresses"]>;
def : AddressingModel<"Physical64", 2>, Needs<["Addresses"]>;
def : AddressingModel<"PhysicalStorageBuffer64", 5348>,
      Needs<["PhysicalStorageBufferAddresses"]>, Since<15>;

def MemoryModel : EnumKind;
class MemoryModel<string name, int value> : Enumerant<MemoryModel, name, value>;
def : MemoryModel<"Simple", 0>, Needs<["Shader"]>;
def : MemoryModel<"GLSL450", 1>, Needs<["Shader"]>;
def : MemoryModel<"OpenCL", 2>, Needs<["Kernel"]>;
def : MemoryModel<"Vulkan", 3>, Needs<["VulkanMemoryModel"]>,
      Since<15, ["SPV_KHR_vulkan_memory_model"]>;

def StorageClass : EnumKind;
class StorageClass<string name, int value>
    : Enumerant<StorageClass, name, value>;
def : StorageClass<"UniformConstant", 0>;
def : StorageClass<"Input", 1>;
def : StorageClass<"Uniform", 2>, Needs<["Shader"]>;
def : StorageClass<"Output", 3>, Needs<["Shader"]>;
def : StorageClass<"Workgroup", 4>;
def : StorageClass<"CrossWorkgroup", 5>;
def : StorageClass<"Private", 6>, Needs<["Shader", "VectorComputeINTEL"]>;
def : StorageClass<"Function", 7>;
def : StorageClass<"Generic", 8>, Needs<["GenericPointer"]>;
def : StorageClass<"PushConstant", 9>, Needs<["Shader"]>;
def : StorageClass<"AtomicCounter", 10>, Needs<["AtomicStorage"]>;
def : StorageClass<"Image", 11>;
def : StorageClass<"StorageBuffer", 12>, Needs<["Shader"]>,
      Since<13, ["SPV_KHR_storage_buffer_storage_class"]>;
def : StorageClass<"PhysicalStorageBuffer", 5349>,
      Needs<["PhysicalStorageBufferAddresses"]>, Since<15>;

def Dim : EnumKind;
class Dim<string name, int value> : Enumerant<Dim, name, value> {
  let Identifier = "Dim" # name;
}
def : Dim<"1D", 0>, Needs<["Sampled1D"]>;
def : Dim<"2D", 1>;
def : Dim<"3D", 2>;
def : Dim<"Cube", 3>, Needs<["Shader"]>;
def : Dim<"Rect", 4>, Needs<["SampledRect"]>;
def : Dim<"Buffer", 5>, Needs<["SampledBuffer"]>;
def : Dim<"SubpassData", 6>, Needs<["InputAttachment"]>;

def SamplerAddressingMode : EnumKind;
class SamplerAddressingMode<string name, int value>
    : Enumerant<SamplerAddressingMode, name, value>;
def : SamplerAddressingMode<"None", 0>;
def : SamplerAddressingMode<"ClampToEdge", 1>;
def : SamplerAddressingMode<"Clamp", 2>;
def : SamplerAddressingMode<"Repeat", 3>;
def : SamplerAddressingMode<"RepeatMirrored", 4>;

def SamplerFilterMode : EnumKind;
class SamplerFilterMode<string name, int value>
    : Enumerant<SamplerFilterMode, name, value>;
def : SamplerFilterMode<"Nearest", 0>;
def : SamplerFilterMode<"Linear", 1>;

def ImageFormat : EnumKind;
class ImageFormat<string name, int value> : Enumerant<ImageFormat, name, value>;
def : ImageFormat<"Unknown", 0>;
def : ImageFormat<"Rgba32f", 1>, Needs<["Shader"]>;
def : ImageFormat<"Rgba16f", 2>, Needs<["Shader"]>;
def : ImageFormat<"R32f", 3>, Needs<["Shader"]>;
def : ImageFormat<"Rgba8", 4>, Needs<["Shader"]>;
def : ImageFormat<"Rgba8Snorm", 5>, Needs<["Shader"]>;
def : ImageFormat<"Rg32f", 6>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"Rg16f", 7>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"R11fG11fB10f", 8>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"R16f", 9>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"Rgba16", 10>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"Rgb10A2", 11>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"Rg16", 12>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"Rg8", 13>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"R16", 14>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"R8", 15>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"Rgba16Snorm", 16>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"Rg16Snorm", 17>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"Rg8Snorm", 18>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"R16Snorm", 19>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"R8Snorm", 20>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"Rgba32i", 21>, Needs<["Shader"]>;
def : ImageFormat<"Rgba16i", 22>, Needs<["Shader"]>;
def : ImageFormat<"Rgba8i", 23>, Needs<["Shader"]>;
def : ImageFormat<"R32i", 24>, Needs<["Shader"]>;
def : ImageFormat<"Rg32i", 25>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"Rg16i", 26>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"Rg8i", 27>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"R16i", 28>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"R8i", 29>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"Rgba32ui", 30>, Needs<["Shader"]>;
def : ImageFormat<"Rgba16ui", 31>, Needs<["Shader"]>;
def : ImageFormat<"Rgba8ui", 32>, Needs<["Shader"]>;
def : ImageFormat<"R32ui", 33>, Needs<["Shader"]>;
def : ImageFormat<"Rgb10a2ui", 34>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"Rg32ui", 35>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"Rg16ui", 36>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"Rg8ui", 37>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"R16ui", 38>, Needs<["StorageImageExtendedFormats"]>;
def : ImageFormat<"R8ui", 39>, Needs<["StorageImageExtendedFormats"]>;

def AccessQualifier : EnumKind;
class AccessQualifier<string name, int value>
    : Enumerant<AccessQualifier, name, value>;
def : AccessQualifier<"ReadOnly", 0>, Needs<["Kernel"]>;
def : AccessQualifier<"WriteOnly", 1>, Needs<["Kernel"]>;
def : AccessQualifier<"ReadWrite", 2>, Needs<["Kernel"]>;

def FPRoundingMode : EnumKind;
class FPRoundingMode<string name, int value>
    : Enumerant<FPRoundingMode, name, value>;
def : FPRoundingMode<"RTE", 0>;
def : FPRoundingMode<"RTZ", 1>;
def : FPRoundingMode<"RTP", 2>;
def : FPRoundingMode<"RTN", 3>;

def FPEncoding : EnumKind;
class FPEncoding<string name, int value> : Enumerant<FPEncoding, name, value>;

def FPFastMathMode : MaskKind;
class FPFastMathMode<string name, int value>
    : Enumerant<FPFastMathMode, name, value>;
def : FPFastMathMode<"None", 0x0>;
def : FPFastMathMode<"NotNaN", 0x1>;
def : FPFastMathMode<"NotInf", 0x2>;
def : FPFastMathMode<"NSZ", 0x4>;
def : FPFastMathMode<"AllowRecip", 0x8>;
def : FPFastMathMode<"Fast", 0x10>;

def LinkageType : EnumKind;
class LinkageType<string name, int value> : Enumerant<LinkageType, name, value>;
def : LinkageType<"Export", 0>, Needs<["Linkage"]>;
def : LinkageType<"Import", 1>, Needs<["Linkage"]>;

def FunctionParameterAttribute : EnumKind;
class FunctionParameterAttribute<string name, int value>
    : Enumerant<FunctionParameterAttribute, name, value>;
def : FunctionParameterAttribute<"Zext", 0>, Needs<["Kernel"]>;
def : FunctionParameterAttribute<"Sext", 1>, Needs<["Kernel"]>;
def : FunctionParameterAttribute<"ByVal", 2>, Needs<["Kernel"]>;
def : FunctionParameterAttribute<"Sret", 3>, Needs<["Kernel"]>;
def : FunctionParameterAttribute<"NoAlias", 4>, Needs<["Kernel"]>;
def : FunctionParameterAttribute<"NoCapture", 5>, Needs<["Kernel"]>;
def : FunctionParameterAttribute<"NoWrite", 6>, Needs<["Kernel"]>;
def : FunctionParameterAttribute<"NoReadWrite", 7>, Needs<["Kernel"]>;

def FunctionControl : MaskKind;
class FunctionControl<string name, int value>
    : Enumerant<FunctionControl, name, value>;
def : FunctionControl<"None", 0x0>;
def : FunctionControl<"Inline", 0x1>;
def : FunctionControl<"DontInline", 0x2>;
def : FunctionControl<"Pure", 0x4>;
def : FunctionControl<"Const", 0x8>;

def SelectionControl : MaskKind;
class SelectionControl<string name, int value>
    : Enumerant<SelectionControl, name, value>;
def : SelectionControl<"None", 0x0>;
def : SelectionControl<"Flatten", 0x1>;
def : SelectionControl<"DontFlatten", 0x2>;

def LoopControl : MaskKind;
class LoopControl<string name, int value, list<OperandSpec> parameters = []>
    : Enumerant<LoopControl, name, value, parameters>;
def : LoopControl<"None", 0x0>;
def : LoopControl<"Unroll", 0x1>;
def : LoopControl<"DontUnroll", 0x2>;
def : LoopControl<"DependencyInfinite", 0x4>, Since<11>;
def : LoopControl<"DependencyLength", 0x8, [Literal]>, Since<11>;
def : LoopControl<"PartialCount", 0x100, [Literal]>, Since<14>;

def Scope : EnumKind;
class Scope<string name, int value> : Enumerant<Scope, name, value>;
def : Scope<"CrossDevice", 0>;
def : Scope<"Device", 1>;
def : Scope<"Workgroup", 2>;
def : Scope<"Subgroup", 3>;
def : Scope<"Invocation", 4>;
def : Scope<"QueueFamily", 5>, Needs<["VulkanMemoryModel"]>, Since<15>;

def MemorySemantics : MaskKind;
class MemorySemantics<string name, int value>
    : Enumerant<MemorySemantics, name, value>;
def : MemorySemantics<"None", 0x0>;
def : MemorySemantics<"Acquire", 0x2>;
def : MemorySemantics<"Release", 0x4>;
def : MemorySemantics<"AcquireRelease", 0x8>;
def : MemorySemantics<"SequentiallyConsistent", 0x10>;
def : MemorySemantics<"UniformMemory", 0x40>, Needs<["Shader"]>;
def : MemorySemantics<"SubgroupMemory", 0x80>;
def : MemorySemantics<"WorkgroupMemory", 0x100>;
def : MemorySemantics<"CrossWorkgroupMemory", 0x200>;
def : MemorySemantics<"AtomicCounterMemory", 0x400>, Needs<["AtomicStorage"]>;
def : MemorySemantics<"ImageMemory", 0x800>;
def : MemorySemantics<"OutputMemory", 0x1000>, Needs<["VulkanMemoryModel"]>,
      Since<15, ["SPV_KHR_vulkan_memory_model"]>;
def : MemorySemantics<"MakeAvailable", 0x2000>, Needs<["VulkanMemoryModel"]>,
      Since<15, ["SPV_KHR_vulkan_memory_model"]>;
def : MemorySemantics<"MakeVisible", 0x4000>, Needs<["VulkanMemoryModel"]>,
      Since<15, ["SPV_KHR_vulkan_memory_model"]>;
def : MemorySemantics<"Volatile", 0x8000>, Needs<["VulkanMemoryModel"]>,
      Since<15, ["SPV_KHR_vulkan_memory_model"]>;

def MemoryAccess : MaskKind;
class MemoryAccess<string name, int value, list<OperandSpec> parameters = []>
    : Enumerant<MemoryAccess, name, value, parameters>;
def : MemoryAccess<"None", 0x0>;
def : MemoryAccess<"Volatile", 0x1>;
def : MemoryAccess<"Aligned", 0x2, [Count<1>]>;
def : MemoryAccess<"Nontemporal", 0x4>;
def : MemoryAccess<"MakePointerAvailable", 0x8, [ScopeId]>,
      Needs<["VulkanMemoryModel"]>,
      Since<15, ["SPV_KHR_vulkan_memory_model"]>;
def : MemoryAccess<"MakePointerVisible", 0x10, [ScopeId]>,
      Needs<["VulkanMemoryModel"]>,
      Since<15, ["SPV_KHR_vulkan_memory_model"]>;
def : MemoryAccess<"NonPrivatePointer", 0x20>, Needs<["VulkanMemoryModel"]>,
      Since<15, ["SPV_KHR_vulkan_memory_model"]>;

def ImageOperands : MaskKind;
class ImageOperands<string name, int value, list<OperandSpec> parameters = []>
    : Enumerant<ImageOperands, name, value, parameters>;
def : ImageOperands<"None", 0x0>;
def : ImageOperands<"Bias", 0x1, [OneFloat]>, Needs<["Shader"]>;
def : ImageOperands<"Lod", 0x2, [OneNumber]>;
def : ImageOperands<"Grad", 0x4, [Floats, Floats]>;
def : ImageOperands<"ConstOffset", 0x8, [Integers]>;
def : ImageOperands<"Offset", 0x10, [Integers]>, Needs<["ImageGatherExtended"]>;
def : ImageOperands<"ConstOffsets", 0x20, [Integers]>,
      Needs<["ImageGatherExtended"]>;
def : ImageOperands<"Sample", 0x40, [OneInteger]>;
def : ImageOperands<"MinLod", 0x80, [OneFloat]>, Needs<["MinLod"]>;
def : ImageOperands<"MakeTexelAvailable", 0x100, [ScopeId]>,
      Needs<["VulkanMemoryModel"]>,
      Since<15, ["SPV_KHR_vulkan_memory_model"]>;
def : ImageOperands<"MakeTexelVisible", 0x200, [ScopeId]>,
      Needs<["VulkanMemoryModel"]>,
      Since<15, ["SPV_KHR_vulkan_memory_model"]>;
def : ImageOperands<"NonPrivateTexel", 0x400>, Needs<["VulkanMemoryModel"]>,
      Since<15, ["SPV_KHR_vulkan_memory_model"]>;
def : ImageOperands<"VolatileTexel", 0x800>, Needs<["VulkanMemoryModel"]>,
      Since<15, ["SPV_KHR_vulkan_memory_model"]>;
def : ImageOperands<"SignExtend", 0x1000>, Since<14>;
def : ImageOperands<"ZeroExtend", 0x2000>, Since<14>;
def : ImageOperands<"Nontemporal", 0x4000>, Since<16>;
def : ImageOperands<"Offsets", 0x10000, [Integers]>;

def GroupOperation : EnumKind;
class GroupOperation<string name, int value>
    : Enumerant<GroupOperation, name, value>;
def : GroupOperation<"Reduce", 0>,
      Needs<["Kernel", "GroupNonUniformArithmetic", "GroupNonUniformBallot"]>;
def : GroupOperation<"InclusiveScan", 1>,
      Needs<["Kernel", "GroupNonUniformArithmetic", "GroupNonUniformBallot"]>;
def : GroupOperation<"ExclusiveScan", 2>,
      Needs<["Kernel", "GroupNonUniformArithmetic", "GroupNonUniformBallot"]>;
def : GroupOperation<"ClusteredReduce", 3>,
          Needs<["GroupNonUniformClustered"]>,
      Since<13>;

def BuiltIn : EnumKind;
class BuiltIn<string name, int value> : Enumerant<BuiltIn, name, value>;
def : BuiltIn<"Position", 0>, Needs<["Shader"]>;
def : BuiltIn<"PointSize", 1>, Needs<["Shader"]>;
def : BuiltIn<"ClipDistance", 3>, Needs<["ClipDistance"]>;
def : BuiltIn<"CullDistance", 4>, Needs<["CullDistance"]>;
def : BuiltIn<"VertexId", 5>, Needs<["Shader"]>;
def : BuiltIn<"InstanceId", 6>, Needs<["Shader"]>;
def : BuiltIn<"PrimitiveId", 7>, Needs<["Geometry", "Tessellation"]>;
def : BuiltIn<"InvocationId", 8>, Needs<["Geometry", "Tessellation"]>;
def : BuiltIn<"Layer", 9>, Needs<["Geometry", "ShaderLayer"]>;
def : BuiltIn<"ViewportIndex", 10>,
      Needs<["MultiViewport", "ShaderViewportIndex"]>;
def : BuiltIn<"TessLevelOuter", 11>, Needs<["Tessellation"]>;
def : BuiltIn<"TessLevelInner", 12>, Needs<["Tessellation"]>;
def : BuiltIn<"TessCoord", 13>, Needs<["Tessellation"]>;
def : BuiltIn<"PatchVertices", 14>, Needs<["Tessellation"]>;
def : BuiltIn<"FragCoord", 15>, Needs<["Shader"]>;
def : BuiltIn<"PointCoord", 16>, Needs<["Shader"]>;
def : BuiltIn<"FrontFacing", 17>, Needs<["Shader"]>;
def : BuiltIn<"SampleId", 18>, Needs<["SampleRateShading"]>;
def : BuiltIn<"SamplePosition", 19>, Needs<["SampleRateShading"]>;
def : BuiltIn<"SampleMask", 20>, Needs<["Shader"]>;
def : BuiltIn<"FragDepth", 22>, Needs<["Shader"]>;
def : BuiltIn<"HelperInvocation", 23>, Needs<["Shader"]>;
def : BuiltIn<"NumWorkgroups", 24>;
def : BuiltIn<"WorkgroupSize", 25>;
def : BuiltIn<"WorkgroupId", 26>;
def : BuiltIn<"LocalInvocationId", 27>;
def : BuiltIn<"GlobalInvocationId", 28>;
def : BuiltIn<"LocalInvocationIndex", 29>;
def : BuiltIn<"WorkDim", 30>, Needs<["Kernel"]>;
def : BuiltIn<"GlobalSize", 31>, Needs<["Kernel"]>;
def : BuiltIn<"EnqueuedWorkgroupSize", 32>, Needs<["Kernel"]>;
def : BuiltIn<"GlobalOffset", 33>, Needs<["Kernel"]>;
def : BuiltIn<"GlobalLinearId", 34>, Needs<["Kernel"]>;
def : BuiltIn<"SubgroupSize", 36>, Needs<["Kernel", "GroupNonUniform"]>;
def : BuiltIn<"SubgroupMaxSize", 37>, Needs<["Kernel"]>;
def : BuiltIn<"NumSubgroups", 38>, Needs<["Kernel", "GroupNonUniform"]>;
def : BuiltIn<"NumEnqueuedSubgroups", 39>, Needs<["Kernel"]>;
def : BuiltIn<"SubgroupId", 40>, Needs<["Kernel", "GroupNonUniform"]>;
def : BuiltIn<"SubgroupLocalInvocationId", 41>,
      Needs<["Kernel", "GroupNonUniform"]>;
def : BuiltIn<"VertexIndex", 42>, Needs<["Shader"]>;
def : BuiltIn<"InstanceIndex", 43>, Needs<["Shader"]>;
def : BuiltIn<"SubgroupEqMask", 4416>, Needs<["GroupNonUniformBallot"]>,
      Since<13>;
def : BuiltIn<"SubgroupGeMask", 4417>, Needs<["GroupNonUniformBallot"]>,
      Since<13>;
def : BuiltIn<"SubgroupGtMask", 4418>, Needs<["GroupNonUniformBallot"]>,
      Since<13>;
def : BuiltIn<"SubgroupLeMask", 4419>, Needs<["GroupNonUniformBallot"]>,
      Since<13>;
def : BuiltIn<"SubgroupLtMask", 4420>, Needs<["GroupNonUniformBallot"]>,
      Since<13>;
def : BuiltIn<"BaseVertex", 4424>, Needs<["DrawParameters"]>, Since<13>;
def : BuiltIn<"BaseInstance", 4425>, Needs<["DrawParameters"]>, Since<13>;
def : BuiltIn<"DrawIndex", 4426>, Needs<["DrawParameters"]>, Since<13>;
def : BuiltIn<"DeviceIndex", 4438>, Needs<["DeviceGroup"]>, Since<13>;
def : BuiltIn<"ViewIndex", 4440>, Needs<["MultiView"]>, Since<13>;

def ExecutionMode : EnumKind;
class ExecutionMode<string name, int value, list<OperandSpec> parameters = []>
    : Enumerant<ExecutionMode, name, value, parameters>;
def : ExecutionMode<"Invocations", 0, [Literal]>, Needs<["Geometry"]>;
def : ExecutionMode<"SpacingEqual", 1>, Needs<["Tessellation"]>;
def : ExecutionMode<"SpacingFractionalEven", 2>, Needs<["Tessellation"]>;
def : ExecutionMode<"SpacingFractionalOdd", 3>, Needs<["Tessellation"]>;
def : ExecutionMode<"VertexOrderCw", 4>, Needs<["Tessellation"]>;
def : ExecutionMode<"VertexOrderCcw", 5>, Needs<["Tessellation"]>;
def : ExecutionMode<"PixelCenterInteger", 6>, Needs<["Shader"]>;
def : ExecutionMode<"OriginUpperLeft", 7>, Needs<["Shader"]>;
def : ExecutionMode<"OriginLowerLeft", 8>, Needs<["Shader"]>;
def : ExecutionMode<"EarlyFragmentTests", 9>, Needs<["Shader"]>;
def : ExecutionMode<"PointMode", 10>, Needs<["Tessellation"]>;
def : ExecutionMode<"Xfb", 11>, Needs<["TransformFeedback"]>;
def : ExecutionMode<"DepthReplacing", 12>, Needs<["Shader"]>;
def : ExecutionMode<"DepthGreater", 14>, Needs<["Shader"]>;
def : ExecutionMode<"DepthLess", 15>, Needs<["Shader"]>;
def : ExecutionMode<"DepthUnchanged", 16>, Needs<["Shader"]>;
def LocalSizeMode : ExecutionMode<"LocalSize", 17, [Count<1>, Count<1>,
          Count<1>]>;
def LocalSizeHintMode : ExecutionMode<"LocalSizeHint", 18, [Count<1>, Count<1>,
          Count<1>]>,
      Needs<["Kernel"]>;
def : ExecutionMode<"InputPoints", 19>, Needs<["Geometry"]>;
def : ExecutionMode<"InputLines", 20>, Needs<["Geometry"]>;
def : ExecutionMode<"InputLinesAdjacency", 21>, Needs<["Geometry"]>;
def : ExecutionMode<"Triangles", 22>, Needs<["Geometry", "Tessellation"]>;
def : ExecutionMode<"InputTrianglesAdjacency", 23>, Needs<["Geometry"]>;
def : ExecutionMode<"Quads", 24>, Needs<["Tessellation"]>;
def : ExecutionMode<"Isolines", 25>, Needs<["Tessellation"]>;
def : ExecutionMode<"OutputVertices", 26, [Literal]>,
      Needs<["Geometry", "Tessellation"]>;
def : ExecutionMode<"OutputPoints", 27>, Needs<["Geometry"]>;
def : ExecutionMode<"OutputLineStrip", 28>, Needs<["Geometry"]>;
def : ExecutionMode<"OutputTriangleStrip", 29>, Needs<["Geometry"]>;
def VecTypeHintMode : ExecutionMode<"VecTypeHint", 30, [Literal]>,
      Needs<["Kernel"]>;
def : ExecutionMode<"ContractionOff", 31>, Needs<["Kernel"]>;
def : ExecutionMode<"Initializer", 33>, Needs<["Kernel"]>, Since<11>;
def : ExecutionMode<"Finalizer", 34>, Needs<["Kernel"]>, Since<11>;
def SubgroupSizeMode : ExecutionMode<"SubgroupSize", 35, [Count<1>]>,
      Needs<["SubgroupDispatch"]>, Since<11>;
def : ExecutionMode<"SubgroupsPerWorkgroup", 36, [Count<1>]>,
      Needs<["SubgroupDispatch"]>, Since<11>;
def : ExecutionMode<"SubgroupsPerWorkgroupId", 37, [CountId<1>]>,
      Needs<["SubgroupDispatch"]>, Since<12>, InGroup<"SubgroupsPerWorkgroup">,
      IdFormOf<"SubgroupsPerWorkgroup">;
def : ExecutionMode<"LocalSizeId", 38, [CountId<1>, CountId<1>, CountId<1>]>,
      Since<12>, InGroup<"LocalSize">, IdFormOf<"LocalSize">;
def : ExecutionMode<"LocalSizeHintId", 39, [CountId<1>, CountId<1>,
          CountId<1>]>,
      Needs<["Kernel"]>, Since<12>, InGroup<"LocalSizeHint">,
      IdFormOf<"LocalSizeHint">;
def : ExecutionMode<"DenormPreserve", 4459, [FloatWidth]>,
      Needs<["DenormPreserve"]>, Since<14, ["SPV_KHR_float_controls"]>,
      InGroup<"denormals">, Repeatable;
def : ExecutionMode<"DenormFlushToZero", 4460, [FloatWidth]>,
      Needs<["DenormFlushToZero"]>, Since<14, ["SPV_KHR_float_controls"]>,
      InGroup<"denormals">, Repeatable;
def : ExecutionMode<"SignedZeroInfNanPreserve", 4461, [FloatWidth]>,
      Needs<["SignedZeroInfNanPreserve"]>,
      Since<14, ["SPV_KHR_float_controls"]>, Repeatable;
def : ExecutionMode<"RoundingModeRTE", 4462, [FloatWidth]>,
      Needs<["RoundingModeRTE"]>, Since<14, ["SPV_KHR_float_controls"]>,
      InGroup<"rounding">, Repeatable;
def : ExecutionMode<"RoundingModeRTZ", 4463, [FloatWidth]>,
      Needs<["RoundingModeRTZ"]>, Since<14, ["SPV_KHR_float_controls"]>,
      InGroup<"rounding">, Repeatable, DirectedRounding;

def Decoration : EnumKind;
class Decoration<string name, int value, list<OperandSpec> parameters = []>
    : Enumerant<Decoration, name, value, parameters>;
def : Decoration<"RelaxedPrecision", 0>, Needs<["Shader"]>, On<OnAnything>;
def : Decoration<"SpecId", 1, [Literal]>, Needs<["Shader", "Kernel"]>;
def : Decoration<"Block", 2>, Needs<["Shader"]>;
def : Decoration<"BufferBlock", 3>, Needs<["Shader"]>, Until<13>;
def : Decoration<"RowMajor", 4>, Needs<["Matrix"]>;
def : Decoration<"ColMajor", 5>, Needs<["Matrix"]>;
def : Decoration<"ArrayStride", 6, [Literal]>, Needs<["Shader"]>;
def : Decoration<"MatrixStride", 7, [Literal]>, Needs<["Matrix"]>;
def : Decoration<"GLSLShared", 8>, Needs<["Shader"]>;
def : Decoration<"GLSLPacked", 9>, Needs<["Shader"]>;
def : Decoration<"CPacked", 10>, Needs<["Kernel"]>;
def : Decoration<"BuiltIn", 11, [BuiltIn]>, On<OnVariable>;
def : Decoration<"NoPerspective", 13>, Needs<["Shader"]>, On<OnVariable>;
def : Decoration<"Flat", 14>, Needs<["Shader"]>, On<OnVariable>;
def : Decoration<"Patch", 15>, Needs<["Tessellation"]>;
def : Decoration<"Centroid", 16>, Needs<["Shader"]>, On<OnVariable>;
def : Decoration<"Sample", 17>, Needs<["SampleRateShading"]>, On<OnVariable>;
def : Decoration<"Invariant", 18>, Needs<["Shader"]>, On<OnVariable>;
def : Decoration<"Restrict", 19>, On<OnDeclaration>, InGroup<"Aliased">;
def : Decoration<"Aliased", 20>, On<OnDeclaration>;
def : Decoration<"Volatile", 21>, On<OnDeclaration>;
def : Decoration<"Constant", 22>, Needs<["Kernel"]>, On<OnVariable>;
def : Decoration<"Coherent", 23>, On<OnDeclaration>;
def : Decoration<"NonWritable", 24>, On<OnVariable>;
def : Decoration<"NonReadable", 25>, On<OnVariable>;
def : Decoration<"Uniform", 26>, Needs<["Shader", "UniformDecoration"]>;
def : Decoration<"UniformId", 27, [ScopeId]>,
      Needs<["Shader", "UniformDecoration"]>, Since<14>;
def : Decoration<"SaturatedConversion", 28>, Needs<["Kernel"]>,
      On<OnConversion>;
def : Decoration<"Stream", 29, [Literal]>, Needs<["GeometryStreams"]>;
def : Decoration<"Location", 30, [Literal]>, Needs<["Shader"]>, On<OnVariable>;
def : Decoration<"Component", 31, [Literal]>, Needs<["Shader"]>, On<OnVariable>;
def : Decoration<"Index", 32, [Literal]>, Needs<["Shader"]>, On<OnVariable>;
def : Decoration<"Binding", 33, [Literal]>, Needs<["Shader"]>, On<OnVariable>;
def : Decoration<"DescriptorSet", 34, [Literal]>, Needs<["Shader"]>,
      On<OnVariable>;
def : Decoration<"Offset", 35, [Literal]>, Needs<["Shader"]>;
def : Decoration<"XfbBuffer", 36, [Literal]>, Needs<["TransformFeedback"]>;
def : Decoration<"XfbStride", 37, [Literal]>, Needs<["TransformFeedback"]>;
def : Decoration<"FuncParamAttr", 38, [FunctionParameterAttribute]>,
      Needs<["Kernel"]>, On<OnParameter>, Repeatable;
def : Decoration<"FPRoundingMode", 39, [FPRoundingMode]>,
      On<!or(OnConversion, OnFloatArithmetic)>;
def : Decoration<"FPFastMathMode", 40, [FPFastMathMode]>,
      Needs<["Kernel", "FloatControls2"]>, On<OnFloatArithmetic>;
def : Decoration<"LinkageAttributes", 41, [String, LinkageType]>,
      Needs<["Linkage"]>, On<OnVariable>;
def : Decoration<"NoContraction", 42>, Needs<["Shader"]>, On<OnFloatArithmetic>;
def : Decoration<"InputAttachmentIndex", 43, [Literal]>,
      Needs<["InputAttachment"]>, On<OnVariable>;
def : Decoration<"Alignment", 44, [ByteAlignment]>, Needs<["Kernel"]>,
      On<OnMemoryObject>;
def : Decoration<"MaxByteOffset", 45, [Literal]>, Needs<["Addresses"]>,
      Since<11>, On<OnMemoryObject>, Hint;
def : Decoration<"AlignmentId", 46, [ByteAlignmentId]>, Needs<["Kernel"]>,
      Since<12>, On<OnMemoryObject>, InGroup<"Alignment">, IdFormOf<"Alignment">;
def : Decoration<"MaxByteOffsetId", 47, [CountId<>]>, Needs<["Addresses"]>,
      Since<12>, On<OnMemoryObject>, InGroup<"MaxByteOffset">,
      IdFormOf<"MaxByteOffset">;
def : Decoration<"NoSignedWrap", 4469>,
      Since<14, ["SPV_KHR_no_integer_wrap_decoration"]>,
      On<OnIntegerArithmetic>, Hint;
def : Decoration<"NoUnsignedWrap", 4470>,
      Since<14, ["SPV_KHR_no_integer_wrap_decoration"]>,
      On<OnIntegerArithmetic>, Hint;
def : Decoration<"NonUniform", 5300>, Needs<["ShaderNonUniform"]>,
      Since<15, ["SPV_EXT_descriptor_indexing"]>, On<OnAnything>;
def : Decoration<"RestrictPointer", 5355>,
      Needs<["PhysicalStorageBufferAddresses"]>, Since<15>;
def : Decoration<"AliasedPointer", 5356>,
      Needs<["PhysicalStorageBufferAddresses"]>, Since<15>;
def : Decoration<"CounterBuffer", 5634, [Id]>, Since<14>;
def : Decoration<"UserSemantic", 5635, [String]>, Since<14>, On<OnAnything>,
      Hint, Repeatable;

def PackedVectorFormat : EnumKind;
class PackedVectorFormat<string name, int value>
    : Enumerant<PackedVectorFormat, name, value>;
def : PackedVectorFormat<"PackedVectorFormat4x8Bit", 0>,
      Since<16, ["SPV_KHR_integer_dot_product"]>;
