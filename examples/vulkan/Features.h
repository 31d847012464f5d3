// The optional features of a device. Each is asked for through its extension,
// so that one table serves every version of Vulkan from 1.1 on.

#ifndef EXAMPLES_VULKAN_FEATURES_H
#define EXAMPLES_VULKAN_FEATURES_H

#include <cstddef>
#include <map>
#include <spirv/unified1/spirv.h>
#include <string>
#include <vector>
#include <vulkan/vulkan.h>

struct Feature {
  std::string Name;
  /// Null for what Vulkan 1.1 has.
  const char *Extension;
  /// The structure that it is a member of, and where. With an offset of 0 the
  /// extension is all there is.
  VkStructureType Structure;
  size_t Offset;
  /// What it allows a module to declare.
  SpvCapability Capability;
};

#define FEATURE(Name, Extension, Structure, Type, Capability)                  \
  Feature {                                                                    \
    #Name, Extension, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_##Type,                \
        offsetof(VkPhysicalDevice##Structure, Name), SpvCapability##Capability \
  }
#define CORE_FEATURE(Name, Capability)                                         \
  Feature {                                                                    \
    #Name, nullptr, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2,              \
        offsetof(VkPhysicalDeviceFeatures2, features.Name),                    \
        SpvCapability##Capability                                              \
  }

/// Those that a kernel may need, unless it was compiled with --spirv-ext.
std::vector<Feature> getKernelFeatures();

/// Those of some features that a device has, in the form that enables them.
class FeatureChain {
public:
  FeatureChain(VkPhysicalDevice Physical, const std::vector<Feature> &Wanted);
  FeatureChain(const FeatureChain &) = delete;
  const void *getHead() const { return Head; }

  std::vector<Feature> Enabled;
  std::vector<const char *> Extensions;

private:
  FeatureChain() = default;
  VkBool32 &link(const Feature &Member);

  /// Each structure of features has the form of this one, and none is longer.
  std::map<VkStructureType, VkPhysicalDeviceFeatures2> Structures;
  VkPhysicalDeviceFeatures2 *Head = nullptr;
};

#endif // EXAMPLES_VULKAN_FEATURES_H
