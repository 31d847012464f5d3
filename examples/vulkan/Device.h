// The plumbing of Vulkan: memory, and one dispatch that is waited for. It is
// short rather than fast, and what it creates lives until the program ends.

#ifndef EXAMPLES_VULKAN_DEVICE_H
#define EXAMPLES_VULKAN_DEVICE_H

#include <array>
#include <map>
#include <string>
#include <vector>
#include <vulkan/vulkan.h>

using Extent = std::array<uint32_t, 3>;

/// CLK_NORMALIZED_COORDS_TRUE.
constexpr uint32_t NormalizedCoordinates = 0x1;

/// A buffer, an image or a sampler. The host reads and writes Data.
struct Resource {
  void *Data = nullptr;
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

VkPhysicalDevice getFirstDevice();

/// The first device. A call that fails throws std::runtime_error.
class Device {
public:
  /// \p Features is the chain of those to enable. Without it, the device gets
  /// every feature of Vulkan 1.3 that it has.
  explicit Device(const std::vector<const char *> &Extensions = {},
                  const void *Features = nullptr);

  /// With a format it can be bound as a buffer of texels, too.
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
  void run(const std::vector<uint32_t> &Module, const Dispatch &Work);

protected:
  VkDeviceMemory allocate(VkMemoryRequirements Needs,
                          VkMemoryPropertyFlags Properties);
  void checkSubgroupSize(uint32_t Size);
  Pipeline createLayouts(const Dispatch &Work);
  std::vector<VkDescriptorSet> createSets(const Pipeline &Code,
                                          const Dispatch &Work);
  void write(VkDescriptorSet Set, const Binding &What);

  VkPhysicalDevice Physical = getFirstDevice();
  VkDevice Logical{};
  VkQueue Queue{};
  VkCommandPool Pool{};
};

#endif // EXAMPLES_VULKAN_DEVICE_H
