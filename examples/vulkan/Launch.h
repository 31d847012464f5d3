// Launches an OpenCL kernel on Vulkan, from what its module says about it.

#ifndef EXAMPLES_VULKAN_LAUNCH_H
#define EXAMPLES_VULKAN_LAUNCH_H

#include "Device.h"
#include <variant>

/// The bytes of a value, a resource, or the size of local memory in bytes.
using KernelArgument = std::variant<std::string, Resource, uint32_t>;

/// As for clEnqueueNDRangeKernel. Groups have to be whole.
struct Grid {
  uint32_t Dimensions;
  Extent Offset, Items, Group;
};

void launch(Device &On, const std::vector<uint32_t> &Module,
            const std::string &Kernel,
            const std::vector<KernelArgument> &Arguments, const Grid &Work);

#endif // EXAMPLES_VULKAN_LAUNCH_H
