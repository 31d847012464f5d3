// Reads what a module says about its kernels, in NonSemantic.ClspvReflection.

#ifndef EXAMPLES_VULKAN_REFLECTION_H
#define EXAMPLES_VULKAN_REFLECTION_H

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

/// One instruction, without the kernel that it is about.
struct Record {
  uint32_t Kind;
  std::vector<uint32_t> Numbers;
  std::string Text;
};

struct KernelReflection {
  /// As the source has them, with spaces between.
  std::string Attributes;
  std::vector<Record> Records;
};

struct Reflection {
  explicit Reflection(const std::vector<uint32_t> &Module);

  std::map<std::string, KernelReflection> Kernels;
  /// The kernels that construct the variables, in their order.
  std::vector<std::string> Constructors;
  /// Those that hold for all kernels.
  std::vector<Record> Records;
  std::set<uint32_t> Capabilities;
  /// The module without the reflection, for which a driver would need an
  /// extension before Vulkan 1.3.
  std::vector<uint32_t> Code;
};

#endif // EXAMPLES_VULKAN_REFLECTION_H
