// What the tests of shaders need beyond the example's host: every kind of
// texture, and one draw.

#ifndef TEST_GRAPHICS_HOST_H
#define TEST_GRAPHICS_HOST_H

#include "Device.h"

struct TextureShape {
  VkFormat Format;
  VkImageViewType Kind;
  VkExtent3D Size;
  uint32_t Layers, Levels, Samples;
};

struct Drawing {
  std::vector<uint32_t> VertexShader, PixelShader;
  /// Each vertex has a float4 for each location.
  const Resource *Vertices;
  uint32_t Locations, Count, FirstInstance;
  /// Gets a float4 for each pixel of a square, which is -1 where none is drawn.
  const Resource *Pixels;
  uint32_t Side;
};

class GraphicsDevice : public Device {
public:
  using Device::Device;

  /// \p Data has one level after the other, and is not read back. Of a
  /// multisampled texture, it is the one color of all samples.
  Resource createTexture(const char *Data, size_t Bytes,
                         const TextureShape &Shape);
  /// It clamps to the edge. A comparison holds if the reference is less.
  Resource createTextureSampler(bool IsLinear, bool Compares);
  /// Draws triangles with the bindings and push constants of \p Work.
  void draw(const Drawing &What, const Dispatch &Work);

private:
  Resource createEmptyTexture(const TextureShape &Shape,
                              VkImageUsageFlags Usage);
  VkPipeline createGraphicsPipeline(const Drawing &What,
                                    VkPipelineLayout Layout);
};

#endif // TEST_GRAPHICS_HOST_H
