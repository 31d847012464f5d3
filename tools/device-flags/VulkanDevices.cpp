//===- VulkanDevices.cpp --------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The build needs no headers of Vulkan. Each of its structures of features and
// properties is a type, a link to the next one, and then words. So a table says
// which words stand for which capability.
//
//===----------------------------------------------------------------------===//

#include "VulkanDevices.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/DynamicLibrary.h"

using namespace llvm;

namespace {
struct Structure {
  uint32_t Type;
  Structure *Next = nullptr;
  uint32_t Words[256] = {};
};
enum StructureType : uint32_t {
  CoreFeatures = 1000059000,
  CoreProperties = 1000059001,
  NarrowTypes = 1000082000,
  ShortStorage = 1000083000,
  SubgroupProperties = 1000094000,
  ByteStorage = 1000177000,
  LongAtomics = 1000180000,
  FloatControlsProperties = 1000197000,
  MemoryModel = 1000211000,
  DeviceAddresses = 1000257000,
  FloatSums = 1000260000,
  FloatBounds = 1000273000,
  DotProducts = 1000280000,
  Rotation = 1000416000
};

struct FeatureRow {
  StringLiteral Capability;
  StructureType Type;
  /// All of these words have to be true.
  std::initializer_list<unsigned> Members;
  /// Vulkan's extension with the structure, and SPIR-V's with the capability if
  /// that has to be asked for.
  StringLiteral Extension = "", ToAllow = "";
};

struct ApplicationInfo {
  uint32_t Type = 0;
  const void *Next = nullptr, *Name = nullptr;
  uint32_t Version = 0;
  const void *Engine = nullptr;
  uint32_t EngineVersion = 0, APIVersion = 1 << 22 | 3 << 12;
};
struct InstanceInfo {
  uint32_t Type = 1;
  const void *Next = nullptr;
  uint32_t Flags = 0;
  const ApplicationInfo *Application = nullptr;
  uint32_t NumLayers = 0;
  const void *Layers = nullptr;
  uint32_t NumExtensions = 0;
  const void *Extensions = nullptr;
};
struct ExtensionProperties {
  char Name[256];
  uint32_t Version;
};

class VulkanLoader {
public:
  explicit VulkanLoader(sys::DynamicLibrary Library) : Library(Library) {}
  SmallVector<void *> listDevices();
  VulkanDevice describe(void *Device);

private:
  template <typename Result, typename... Parameters>
  Result call(const char *Name, Parameters... Arguments) {
    return reinterpret_cast<Result (*)(Parameters...)>(
        Library.getAddressOfSymbol(Name))(Arguments...);
  }
  Structure ask(void *Device, StructureType Core, StructureType Type);
  StringSet<> listExtensions(void *Device);
  void addProperties(void *Device, bool HasFloatControls, VulkanDevice &Found);

  sys::DynamicLibrary Library;
};
} // namespace

static const FeatureRow FeatureRows[] = {
    {"Int8", NarrowTypes, {1}, "VK_KHR_shader_float16_int8"},
    {"Int16", CoreFeatures, {41}},
    {"Int64", CoreFeatures, {40}},
    {"Float16", NarrowTypes, {0}, "VK_KHR_shader_float16_int8"},
    {"Float64", CoreFeatures, {39}},
    {"StorageBuffer8BitAccess", ByteStorage, {0}, "VK_KHR_8bit_storage"},
    {"StorageBuffer16BitAccess", ShortStorage, {0}},
    {"StorageImageReadWithoutFormat", CoreFeatures, {31}},
    {"StorageImageWriteWithoutFormat", CoreFeatures, {32}},
    {"Int64Atomics", LongAtomics, {0, 1}, "VK_KHR_shader_atomic_int64"},
    {"PhysicalStorageBufferAddresses",
     DeviceAddresses,
     {0},
     "VK_KHR_buffer_device_address"},
    {"VulkanMemoryModel", MemoryModel, {0}, "VK_KHR_vulkan_memory_model"},
    {"VulkanMemoryModelDeviceScope",
     MemoryModel,
     {1},
     "VK_KHR_vulkan_memory_model"},
    {"DotProduct", DotProducts, {0}, "VK_KHR_shader_integer_dot_product"},
    {"AtomicFloat32AddEXT",
     FloatSums,
     {1, 5},
     "VK_EXT_shader_atomic_float",
     "SPV_EXT_shader_atomic_float_add"},
    {"AtomicFloat64AddEXT", FloatSums, {3, 7}, "VK_EXT_shader_atomic_float"},
    {"AtomicFloat16MinMaxEXT",
     FloatBounds,
     {2, 7},
     "VK_EXT_shader_atomic_float2"},
    {"AtomicFloat32MinMaxEXT",
     FloatBounds,
     {3, 8},
     "VK_EXT_shader_atomic_float2",
     "SPV_EXT_shader_atomic_float_min_max"},
    {"AtomicFloat64MinMaxEXT",
     FloatBounds,
     {4, 9},
     "VK_EXT_shader_atomic_float2"},
    {"GroupNonUniformRotateKHR",
     Rotation,
     {0},
     "VK_KHR_shader_subgroup_rotate",
     "SPV_KHR_subgroup_rotate"}};

SmallVector<void *> VulkanLoader::listDevices() {
  ApplicationInfo Application;
  InstanceInfo Info;
  Info.Application = &Application;
  void *Instance = nullptr;
  if (call<int32_t>("vkCreateInstance", &Info, nullptr, &Instance))
    return {};
  uint32_t Count = 0;
  call<int32_t>("vkEnumeratePhysicalDevices", Instance, &Count, nullptr);
  SmallVector<void *> Devices(Count);
  call<int32_t>("vkEnumeratePhysicalDevices", Instance, &Count, Devices.data());
  return Devices;
}

Structure VulkanLoader::ask(void *Device, StructureType Core,
                            StructureType Type) {
  Structure Linked{Type};
  Structure First{Core, Type == Core ? nullptr : &Linked};
  call<void>(Core == CoreFeatures ? "vkGetPhysicalDeviceFeatures2"
                                  : "vkGetPhysicalDeviceProperties2",
             Device, &First);
  return Type == Core ? First : Linked;
}

StringSet<> VulkanLoader::listExtensions(void *Device) {
  const char *Function = "vkEnumerateDeviceExtensionProperties";
  uint32_t Count = 0;
  call<int32_t>(Function, Device, nullptr, &Count, nullptr);
  SmallVector<ExtensionProperties, 0> Listed(Count);
  call<int32_t>(Function, Device, nullptr, &Count, Listed.data());
  StringSet<> Names;
  for (const ExtensionProperties &Each : Listed)
    Names.insert(Each.Name);
  return Names;
}

void VulkanLoader::addProperties(void *Device, bool HasFloatControls,
                                 VulkanDevice &Found) {
  constexpr unsigned Operations = 2;
  static constexpr StringLiteral ByOperation[] = {
      "GroupNonUniform",           "GroupNonUniformVote",
      "GroupNonUniformArithmetic", "GroupNonUniformBallot",
      "GroupNonUniformShuffle",    "GroupNonUniformShuffleRelative",
      "GroupNonUniformClustered"};
  Structure Subgroups = ask(Device, CoreProperties, SubgroupProperties);
  for (auto [Bit, Capability] : enumerate(ByOperation))
    if (!(Subgroups.Words[Operations] >> Bit & 1))
      Found.Lacked.push_back(Capability);

  Structure Controls{FloatControlsProperties};
  if (HasFloatControls)
    Controls = ask(Device, CoreProperties, FloatControlsProperties);
  // Each control has a word for halves, for floats and for doubles.
  for (auto [Capability, First] : {std::pair("SignedZeroInfNanPreserve", 2),
                                   std::pair("RoundingModeRTE", 11)}) {
    const uint32_t *ByWidth = Controls.Words + First;
    if (!ByWidth[1] || !(ByWidth[0] || is_contained(Found.Lacked, "Float16")) ||
        !(ByWidth[2] || is_contained(Found.Lacked, "Float64")))
      Found.Lacked.push_back(Capability);
  }
}

VulkanDevice VulkanLoader::describe(void *Device) {
  constexpr unsigned NameStart = 5;
  Structure Core = ask(Device, CoreProperties, CoreProperties);
  VulkanDevice Found;
  Found.Name = reinterpret_cast<const char *>(Core.Words + NameStart);
  Found.MinorVersion = Core.Words[0] >> 12 & 0x3ff;
  StringSet<> Listed = listExtensions(Device);
  for (const FeatureRow &Row : FeatureRows) {
    Structure Answer{Row.Type};
    if (Row.Extension.empty() || Listed.contains(Row.Extension))
      Answer = ask(Device, CoreFeatures, Row.Type);
    if (!all_of(Row.Members,
                [&](unsigned Member) { return Answer.Words[Member]; }))
      Found.Lacked.push_back(Row.Capability);
    else if (!Row.ToAllow.empty())
      Found.Extensions.push_back(Row.ToAllow);
  }
  addProperties(Device, Listed.contains("VK_KHR_shader_float_controls"), Found);
  return Found;
}

Expected<SmallVector<VulkanDevice, 0>> findVulkanDevices() {
  std::string Message;
  auto Library =
      sys::DynamicLibrary::getPermanentLibrary("libvulkan.so.1", &Message);
  if (!Library.isValid())
    return createStringError("cannot load Vulkan: " + Message);
  VulkanLoader Loader(Library);
  SmallVector<VulkanDevice, 0> Devices;
  for (void *Device : Loader.listDevices())
    Devices.push_back(Loader.describe(Device));
  if (Devices.empty())
    return createStringError("no Vulkan device is installed");
  return Devices;
}

Expected<std::string> VulkanDevice::getFlags(bool WithAddresses) const {
  if (MinorVersion < 1)
    return createStringError("'" + Name + "' has only Vulkan 1.0");
  if (WithAddresses && (MinorVersion < 2 || is_contained(Lacked, "Int64") ||
                        is_contained(Lacked, "PhysicalStorageBufferAddresses")))
    return createStringError(
        "'" + Name +
        "' cannot have pointers of 64 bits; leave out --addresses");
  std::string Flags = "--target=spirv" + utostr(WithAddresses ? 64 : 32) +
                      "-unknown-vulkan1." + utostr(std::min(MinorVersion, 3U));
  if (!Lacked.empty())
    Flags += " --spirv-device-lacks=" + join(Lacked, ",");
  if (!Extensions.empty())
    Flags += " --spirv-ext=+" + join(Extensions, ",+");
  return Flags;
}
