// The plumbing of Vulkan: memory, and one dispatch that is waited for. It is
// short rather than fast, and what it creates lives until the program ends.

#ifndef EXAMPLES_VULKAN_DEVICE_H
#define EXAMPLES_VULKAN_DEVICE_H

#include "Features.h"
#include <array>
#include <functional>

using Extent = std::array<uint32_t, 3>;

/// CLK_NORMALIZED_COORDS_TRUE.
constexpr uint32_t NormalizedCoordinates = 0x1;

/// A buffer, an image or a sampler. The host reads and writes Data.
struct Resource {
  void *Data = nullptr;
  size_t Bytes = 0;
  VkFormat Format{};
  VkDeviceAddress Address = 0;
  VkBuffer Buffer{};
  VkBufferView Texels{};
  VkImage Image{};
  VkImageView View{};
  VkExtent3D Size{};
  uint32_t Layers = 1;
  VkSampler Sampler{};
  /// The CLK_ constants that a sampler was made from.
  uint32_t Mask = 0;
};

/// OpenCL's constants for the order of the channels, and for their type.
struct OpenCLFormat {
  uint32_t Order, Type;
};
OpenCLFormat getOpenCLFormat(VkFormat Format);

struct Binding {
  uint32_t Set, Number;
  VkDescriptorType Type;
  std::vector<Resource> Elements;
};

struct Dispatch {
  std::string Entry;
  Extent Groups;
  std::map<uint32_t, uint32_t> SpecConstants;
  std::string PushConstants;
  std::vector<Binding> Bindings;
  /// With 0 the driver chooses.
  uint32_t SubgroupSize = 0;
};

struct Pipeline {
  VkPipeline Handle{};
  VkPipelineLayout Layout{};
  std::vector<VkDescriptorSetLayout> Sets;
};

/// The first call says how much of Vulkan the program uses at most.
VkPhysicalDevice getFirstDevice(uint32_t Version = VK_API_VERSION_1_3);

/// The first device. A call that fails throws std::runtime_error.
class Device {
public:
  /// It gets those of \p Wanted that it has.
  explicit Device(const std::vector<Feature> &Wanted = getKernelFeatures());
  bool enables(SpvCapability Capability) const;

  /// With a format it can be bound as a buffer of texels, too. One of no bytes
  /// stands for null.
  Resource createBuffer(const void *Data, size_t Bytes,
                        VkFormat Format = VK_FORMAT_UNDEFINED);
  /// It has three dimensions if its depth is not 1, and else two. With
  /// \p Layers it is an array.
  Resource createImage(const void *Data, size_t Bytes, VkFormat Format,
                       VkExtent3D Size, uint32_t Layers = 0);
  /// \p Mask has OpenCL C's CLK_ constants.
  Resource createSampler(uint32_t Mask);
  /// Only compiles. Of a binding's elements it needs the number.
  Pipeline createPipeline(const std::vector<uint32_t> &Module,
                          const Dispatch &Work);
  void run(const Pipeline &Code, const Dispatch &Work);
  void run(const std::vector<uint32_t> &Module, const Dispatch &Work);

  VkPhysicalDeviceProperties Properties{};

protected:
  VkDeviceMemory allocate(VkMemoryRequirements Needs,
                          VkMemoryPropertyFlags Wanted);
  void checkSubgroupSize(uint32_t Size);
  Pipeline createLayouts(const Dispatch &Work);
  std::vector<VkDescriptorSet> createSets(const Pipeline &Code,
                                          const Dispatch &Work);
  /// Runs the commands, and waits until the host can see what they wrote.
  void submit(const std::function<void(VkCommandBuffer)> &Record);
  void write(VkDescriptorSet Set, const Binding &What);

  VkPhysicalDevice Physical = getFirstDevice();
  std::vector<Feature> Enabled;
  /// Null without device addresses.
  PFN_vkGetBufferDeviceAddress GetAddress = nullptr;
  VkDevice Logical{};
  VkQueue Queue{};
  VkCommandPool Pool{};
};

#endif // EXAMPLES_VULKAN_DEVICE_H
