//===- SPIRVEnvironments.td --------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// All that differs between OpenCL and Vulkan, beside the capabilities that each
// has. The pipeline says which passes run for a row. Any other C++ asks for a
// field of this table, and never which row it is.
//
//===----------------------------------------------------------------------===//

class Environment<int bit_, string name> {
  Environment Kind = !cast<Environment>(NAME);
  // Its member of the sets of environments in other records.
  bits<2> Bit = bit_;
  string Name = name;
  // Unlike its name, this tells it from every other row.
  string Description = name;
  // What stands between the architecture and the version in a triple.
  string VersionPrefix;

  // The header of a module.
  code Capability;
  code ExecutionModel;
  code MemoryModel;
  // !spirv.MemoryModel may ask for any model from this one to MemoryModel.
  code FirstMemoryModel = MemoryModel;
  // The source language where the IR names none, and what C++ is called.
  code DefaultLanguage;
  bits<32> DefaultLanguageVersion;
  code CPlusPlusLanguage;
  // The set that has the mathematics, and whether a module always imports it.
  InstructionSet MathSet;
  bit ImportsMathSet;
  // OpenCL's kernels become shaders, whose host finds their arguments in
  // reflection.
  bit HostsKernels = false;
  // An entry point is the shader that its attribute "hlsl.shader" names.
  bit HasStages = false;
  // The memory model depends on what the module uses.
  bit DerivesMemoryModel;
  // Nothing has a default, such as the size of a group or how floats round, so
  // each entry point states it.
  bit NeedsCompleteModes;
  // A module with an entry point may import and export symbols.
  bit HasLinking;
  // There are drivers that run what the specification forbids.
  bit HasForgivingDrivers;

  // Pointers are numbers: they have a width, arithmetic and casts, and a
  // program can see how memory is laid out.
  bit HasAddresses;
  // The storage class of each address space, from 0.
  code StorageClasses = Enumerators<"StorageClass",
      ["Function", "CrossWorkgroup", "UniformConstant", "Workgroup", "Generic",
       "CrossWorkgroup", "CrossWorkgroup", "Input"]>.Text;
  // The scope of an atomic or a fence whose syncscope is absent or not known.
  code DefaultScope;
  // The memories that a fence or an ordered atomic of IR orders: all of them.
  code OrderedMemory;
  // Those that the barrier of a work-group orders.
  code GroupBarrierMemory;
  // Scopes and memory semantics are constants, and there are fewer of them.
  bit RestrictsSynchronization;
  // The host binds buffers, images and samplers by descriptors, and their types
  // say how they are laid out and used.
  bit HasResources;
  bit HasThreadLocalVariables;
  // Ids and sizes are as wide as a pointer. Otherwise they have 32 bits.
  bit HasPointerSizedBuiltIns;
  bits<8> WidestVector;

  // Alignments, constant variables, attributes of parameters and fast math are
  // said by decorations that need the capability Kernel.
  bit HasKernelDecorations;
  // The variables of builtins are imported by name.
  bit ImportsBuiltIns;
  // Another module may call an entry point by its name.
  bit ExportsEntryPoints;
  // The consumer takes fast-math freedoms unless a mode forbids them.
  bit AssumesFastMath;
  // A 64-bit zero is an OpConstantNull, which upstream's tests match.
  bit HasNullForLongZero;
}

def EnvironmentKind : GenericEnum {
  let FilterClass = "Environment";
}
def Environments : GenericTable {
  let FilterClass = "Environment";
  let Fields = ["Kind", "Bit", "Name", "Description", "VersionPrefix",
                "Capability", "ExecutionModel", "MemoryModel", "FirstMemoryModel",
                "DefaultLanguage", "DefaultLanguageVersion",
                "CPlusPlusLanguage", "MathSet", "ImportsMathSet",
                "HostsKernels", "HasStages", "DerivesMemoryModel",
                "NeedsCompleteModes", "HasLinking", "HasForgivingDrivers",
                "HasAddresses", "StorageClasses", "DefaultScope",
                "OrderedMemory", "GroupBarrierMemory",
                "RestrictsSynchronization", "HasResources",
                "HasThreadLocalVariables", "HasPointerSizedBuiltIns",
                "WidestVector", "HasKernelDecorations", "ImportsBuiltIns",
                "ExportsEntryPoints", "AssumesFastMath", "HasNullForLongZero"];
  string TypeOf_Kind = "EnvironmentKind";
  string TypeOf_GroupBarrierMemory = "code";
  string TypeOf_Capability = "code";
  string TypeOf_ExecutionModel = "code";
  string TypeOf_MemoryModel = "code";
  string TypeOf_FirstMemoryModel = "code";
  string TypeOf_DefaultLanguage = "code";
  string TypeOf_CPlusPlusLanguage = "code";
  string TypeOf_MathSet = "InstructionSet";
  string TypeOf_StorageClasses = "code";
  string TypeOf_DefaultScope = "code";
  string TypeOf_OrderedMemory = "code";
}

def OpenCLKernels : Environment<OpenCLEnv, "OpenCL"> {
  let VersionPrefix = "v";
  let Capability = "Capability::Kernel";
  let ExecutionModel = "ExecutionModel::Kernel";
  let MemoryModel = "MemoryModel::OpenCL";
  // Drivers stumble over an unknown language.
  let DefaultLanguage = "SourceLanguage::OpenCL_CPP";
  let DefaultLanguageVersion = 100000;
  let CPlusPlusLanguage = "SourceLanguage::CPP_for_OpenCL";
  let MathSet = OpenCLStd;
  let ImportsMathSet = true;
  let HasAddresses = true;
  let DefaultScope = "Scope::CrossDevice";
  let OrderedMemory = "MemorySemantics::WorkgroupMemory | "
                      # "MemorySemantics::CrossWorkgroupMemory";
  let WidestVector = 16;
  let GroupBarrierMemory = "MemorySemantics::WorkgroupMemory | "
                           # "MemorySemantics::CrossWorkgroupMemory";
  let RestrictsSynchronization = false;
  let HasResources = false;
  let HasThreadLocalVariables = false;
  let HasPointerSizedBuiltIns = true;
  let DerivesMemoryModel = false;
  let NeedsCompleteModes = false;
  let HasLinking = true;
  let HasForgivingDrivers = true;
  let HasKernelDecorations = true;
  let ImportsBuiltIns = true;
  let ExportsEntryPoints = true;
  let AssumesFastMath = false;
  let HasNullForLongZero = true;
}

class VulkanEnvironment : Environment<VulkanEnv, "Vulkan"> {
  let VersionPrefix = "";
  let Capability = "Capability::Shader";
  let ExecutionModel = "ExecutionModel::GLCompute";
  let MemoryModel = "MemoryModel::GLSL450";
  let FirstMemoryModel = "MemoryModel::Simple";
  let DefaultLanguage = "SourceLanguage::Unknown";
  let DefaultLanguageVersion = 0;
  let CPlusPlusLanguage = "SourceLanguage::HLSL";
  let MathSet = GLSLStd450;
  let ImportsMathSet = false;
  let StorageClasses = Enumerators<"StorageClass",
      ["Function", "CrossWorkgroup", "UniformConstant", "Workgroup", "Generic",
       "CrossWorkgroup", "CrossWorkgroup", "Input", "Output",
       "PhysicalStorageBuffer", "Private", "StorageBuffer", "Uniform",
       "PushConstant", "Image"]>.Text;
  let HasAddresses = false;
  let DefaultScope = "Scope::Device";
  let OrderedMemory = "MemorySemantics::UniformMemory | "
                      # "MemorySemantics::WorkgroupMemory | "
                      # "MemorySemantics::ImageMemory";
  let WidestVector = 4;
  let GroupBarrierMemory = "MemorySemantics::WorkgroupMemory";
  let RestrictsSynchronization = true;
  let HasResources = true;
  let HasThreadLocalVariables = true;
  let HasPointerSizedBuiltIns = false;
  let DerivesMemoryModel = true;
  let NeedsCompleteModes = true;
  let HasLinking = false;
  let HasForgivingDrivers = false;
  let HasKernelDecorations = false;
  let ImportsBuiltIns = false;
  let ExportsEntryPoints = false;
  let AssumesFastMath = true;
  let HasNullForLongZero = false;
}

def VulkanShaders : VulkanEnvironment {
  let Description = "Vulkan shaders";
  let HasStages = true;
}
def VulkanKernels : VulkanEnvironment {
  let VersionPrefix = "v";
  let Description = "Vulkan kernels";
  let HostsKernels = true;
}
