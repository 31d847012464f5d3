// Launches an OpenCL kernel on Vulkan, from what its module says about it.

#ifndef EXAMPLES_VULKAN_LAUNCH_H
#define EXAMPLES_VULKAN_LAUNCH_H

#include "Device.h"
#include "Reflection.h"
#include <variant>

/// The bytes of a value, a resource, or the size of local memory in bytes. A
/// null pointer is a value.
using KernelArgument = std::variant<std::string, Resource, uint32_t>;

/// As for clEnqueueNDRangeKernel.
struct Grid {
  uint32_t Dimensions;
  Extent Offset, Items, Group;
};

/// A module on a device. Its variables keep their values between launches.
class Program {
public:
  Program(Device &On, const std::vector<uint32_t> &Words);

  /// Returns what the kernel has printed.
  std::string launch(const std::string &Kernel,
                     const std::vector<KernelArgument> &Arguments,
                     const Grid &Work);

private:
  Dispatch bindArguments(const std::string &Kernel,
                         const std::vector<KernelArgument> &Arguments,
                         const Grid &Work);
  void runPart(Dispatch Job, const Grid &Work, Extent FirstGroup, Extent Group);

  Device &On;
  Reflection Module;
  /// What each launch starts from: the samplers and buffers of the module.
  Dispatch Shared;
  Resource Printed;
  bool MaySplit = false;
};

#endif // EXAMPLES_VULKAN_LAUNCH_H
