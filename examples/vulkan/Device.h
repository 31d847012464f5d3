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

/// A buffer, an image or a sampler. The host reads and writes Data.
struct Resource {
  void *Data = nullptr;
  VkDeviceAddress Address = 0;
  VkBuffer Buffer{};
  VkBufferView Texels{};
  VkImage Image{};
  VkImageView View{};
  VkExtent3D Size{};
  VkSampler Sampler{};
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
};

/// The first device, with every feature of Vulkan 1.3 that it has. A call that
/// fails throws std::runtime_error.
class Device {
public:
  explicit Device(const std::vector<const char *> &Extensions = {},
                  void *MoreFeatures = nullptr);

  /// With a format it can be bound as a buffer of texels, too.
  Resource createBuffer(const void *Data, size_t Bytes,
                        VkFormat Format = VK_FORMAT_UNDEFINED);
  Resource createImage(const void *Data, size_t Bytes, VkFormat Format,
                       VkExtent3D Size);
  /// \p Mask has OpenCL C's CLK_ constants.
  Resource createSampler(uint32_t Mask);
  void run(const std::vector<uint32_t> &Module, const Dispatch &Work);

private:
  VkDeviceMemory allocate(VkMemoryRequirements Needs,
                          VkMemoryPropertyFlags Properties);
  VkPipeline createPipeline(const std::vector<uint32_t> &Module,
                            const Dispatch &Work, VkPipelineLayout Layout);
  void write(VkDescriptorSet Set, const Binding &What);

  VkPhysicalDevice Physical{};
  VkDevice Logical{};
  VkQueue Queue{};
  VkCommandPool Pool{};
};

#endif // EXAMPLES_VULKAN_DEVICE_H
