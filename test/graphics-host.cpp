#include "graphics-host.h"
#include <algorithm>
#include <stdexcept>

static void require(VkResult Result) {
  if (Result < VK_SUCCESS)
    throw std::runtime_error("Vulkan failed with " + std::to_string(Result));
}

static constexpr VkFormat PixelFormat = VK_FORMAT_R32G32B32A32_SFLOAT;
static constexpr uint32_t VectorBytes = 4 * sizeof(float);

static VkImageSubresourceRange getWhole(VkFormat Format) {
  return {Format == VK_FORMAT_D32_SFLOAT ? VK_IMAGE_ASPECT_DEPTH_BIT
                                         : VK_IMAGE_ASPECT_COLOR_BIT,
          0, VK_REMAINING_MIP_LEVELS, 0, VK_REMAINING_ARRAY_LAYERS};
}

/// Waits for the commands, and makes what they write visible to all.
static VkImageType getImageType(VkImageViewType Kind) {
  if (Kind == VK_IMAGE_VIEW_TYPE_1D || Kind == VK_IMAGE_VIEW_TYPE_1D_ARRAY)
    return VK_IMAGE_TYPE_1D;
  return Kind == VK_IMAGE_VIEW_TYPE_3D ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D;
}

Resource GraphicsDevice::createEmptyTexture(const TextureShape &Shape,
                                            VkImageUsageFlags Usage) {
  VkImageCreateInfo Info{VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                         nullptr,
                         0,
                         getImageType(Shape.Kind),
                         Shape.Format,
                         Shape.Size,
                         Shape.Levels,
                         Shape.Layers,
                         VkSampleCountFlagBits(Shape.Samples),
                         VK_IMAGE_TILING_OPTIMAL,
                         Usage};
  if (Shape.Kind == VK_IMAGE_VIEW_TYPE_CUBE ||
      Shape.Kind == VK_IMAGE_VIEW_TYPE_CUBE_ARRAY)
    Info.flags = VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT;
  Resource New;
  require(vkCreateImage(Logical, &Info, nullptr, &New.Image));
  VkMemoryRequirements Needs;
  vkGetImageMemoryRequirements(Logical, New.Image, &Needs);
  require(vkBindImageMemory(Logical, New.Image, allocate(Needs, 0), 0));
  VkImageViewCreateInfo View{VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                             nullptr,
                             0,
                             New.Image,
                             Shape.Kind,
                             Shape.Format,
                             {},
                             getWhole(Shape.Format)};
  require(vkCreateImageView(Logical, &View, nullptr, &New.View));
  VkImageMemoryBarrier Layout{VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                              nullptr,
                              0,
                              VK_ACCESS_MEMORY_WRITE_BIT,
                              VK_IMAGE_LAYOUT_UNDEFINED,
                              VK_IMAGE_LAYOUT_GENERAL,
                              0,
                              0,
                              New.Image,
                              getWhole(Shape.Format)};
  submit([&](VkCommandBuffer Commands) {
    vkCmdPipelineBarrier(Commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, nullptr, 0,
                         nullptr, 1, &Layout);
  });
  return New;
}

Resource GraphicsDevice::createTexture(const char *Data, size_t Bytes,
                                       const TextureShape &Shape) {
  VkImageSubresourceRange Whole = getWhole(Shape.Format);
  bool IsStorage = Shape.Samples == 1 && Shape.Format != VK_FORMAT_D32_SFLOAT;
  Resource Texture = createEmptyTexture(
      Shape, VK_IMAGE_USAGE_TRANSFER_DST_BIT | VK_IMAGE_USAGE_SAMPLED_BIT |
                 (IsStorage ? VK_IMAGE_USAGE_STORAGE_BIT : 0));
  // First the offsets count in texels.
  std::vector<VkBufferImageCopy> Levels;
  size_t Texels = 0;
  for (uint32_t Level = 0; Level < Shape.Levels; ++Level) {
    auto Halve = [&](uint32_t Side) { return std::max(Side >> Level, 1U); };
    VkExtent3D Size{Halve(Shape.Size.width), Halve(Shape.Size.height),
                    Halve(Shape.Size.depth)};
    Levels.push_back(
        {Texels, 0, 0, {Whole.aspectMask, Level, 0, Shape.Layers}, {}, Size});
    Texels += size_t(Size.width) * Size.height * Size.depth * Shape.Layers;
  }
  for (VkBufferImageCopy &Each : Levels)
    Each.bufferOffset = Each.bufferOffset * Bytes / Texels;
  Resource New = createBuffer(Data, Bytes);
  submit([&](VkCommandBuffer Commands) {
    if (Shape.Samples == 1)
      vkCmdCopyBufferToImage(Commands, New.Buffer, Texture.Image,
                             VK_IMAGE_LAYOUT_GENERAL, Levels.size(),
                             Levels.data());
    else
      vkCmdClearColorImage(Commands, Texture.Image, VK_IMAGE_LAYOUT_GENERAL,
                           static_cast<VkClearColorValue *>(New.Data), 1,
                           &Whole);
  });
  New.View = Texture.View;
  return New;
}

Resource GraphicsDevice::createTextureSampler(bool IsLinear, bool Compares) {
  VkSamplerCreateInfo Info{VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO};
  Info.magFilter = Info.minFilter =
      IsLinear ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
  Info.addressModeU = Info.addressModeV = Info.addressModeW =
      VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
  Info.compareEnable = Compares;
  Info.compareOp = VK_COMPARE_OP_LESS;
  Info.maxLod = VK_LOD_CLAMP_NONE;
  Resource New;
  require(vkCreateSampler(Logical, &Info, nullptr, &New.Sampler));
  return New;
}

VkPipeline GraphicsDevice::createGraphicsPipeline(const Drawing &What,
                                                  VkPipelineLayout Layout) {
#define TYPE(Name) VK_STRUCTURE_TYPE_PIPELINE_##Name##_CREATE_INFO
  auto GetStage = [&](VkShaderStageFlagBits Stage,
                      const std::vector<uint32_t> &Module) {
    VkShaderModuleCreateInfo Code{VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                  nullptr, 0, Module.size() * sizeof(uint32_t),
                                  Module.data()};
    VkShaderModule Shader{};
    require(vkCreateShaderModule(Logical, &Code, nullptr, &Shader));
    return VkPipelineShaderStageCreateInfo{
        TYPE(SHADER_STAGE), nullptr, 0, Stage, Shader, "main"};
  };
  VkPipelineShaderStageCreateInfo Stages[] = {
      GetStage(VK_SHADER_STAGE_VERTEX_BIT, What.VertexShader),
      GetStage(VK_SHADER_STAGE_FRAGMENT_BIT, What.PixelShader)};
  VkVertexInputBindingDescription Stream{0, What.Locations * VectorBytes};
  std::vector<VkVertexInputAttributeDescription> Attributes(What.Locations);
  for (uint32_t Location = 0; Location < What.Locations; ++Location)
    Attributes[Location] = {Location, 0, PixelFormat, Location * VectorBytes};
  VkPipelineVertexInputStateCreateInfo Input{
      TYPE(VERTEX_INPUT_STATE), nullptr,          0, 1, &Stream,
      What.Locations,           Attributes.data()};
  VkPipelineInputAssemblyStateCreateInfo Assembly{
      TYPE(INPUT_ASSEMBLY_STATE), nullptr, 0,
      VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
  VkViewport View{0, 0, float(What.Side), float(What.Side), 0, 1};
  VkRect2D Area{{}, {What.Side, What.Side}};
  VkPipelineViewportStateCreateInfo Views{
      TYPE(VIEWPORT_STATE), nullptr, 0, 1, &View, 1, &Area};
  VkPipelineRasterizationStateCreateInfo Raster{TYPE(RASTERIZATION_STATE)};
  Raster.lineWidth = 1;
  VkPipelineMultisampleStateCreateInfo Samples{TYPE(MULTISAMPLE_STATE), nullptr,
                                               0, VK_SAMPLE_COUNT_1_BIT};
  VkPipelineColorBlendAttachmentState Written{};
  Written.colorWriteMask = 0xf;
  VkPipelineColorBlendStateCreateInfo Blend{TYPE(COLOR_BLEND_STATE)};
  Blend.attachmentCount = 1;
  Blend.pAttachments = &Written;
  VkPipelineRenderingCreateInfo Target{TYPE(RENDERING), nullptr, 0, 1,
                                       &PixelFormat};
#undef TYPE
  VkGraphicsPipelineCreateInfo Info{
      VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
      &Target,
      0,
      2,
      Stages,
      &Input,
      &Assembly,
      nullptr,
      &Views,
      &Raster,
      &Samples,
      nullptr,
      &Blend,
      nullptr,
      Layout};
  VkPipeline New{};
  require(vkCreateGraphicsPipelines(Logical, VK_NULL_HANDLE, 1, &Info, nullptr,
                                    &New));
  return New;
}

void GraphicsDevice::draw(const Drawing &What, const Dispatch &Work) {
  Pipeline Code = createLayouts(Work);
  Code.Handle = createGraphicsPipeline(What, Code.Layout);
  std::vector<VkDescriptorSet> Sets = createSets(Code, Work);
  VkExtent3D Size{What.Side, What.Side, 1};
  Resource Target = createEmptyTexture(
      {PixelFormat, VK_IMAGE_VIEW_TYPE_2D, Size, 1, 1, 1},
      VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT);
  VkRenderingAttachmentInfo Color{VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                  nullptr, Target.View,
                                  VK_IMAGE_LAYOUT_GENERAL};
  Color.loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR;
  Color.clearValue.color = {{-1, -1, -1, -1}};
  VkRenderingInfo Pass{VK_STRUCTURE_TYPE_RENDERING_INFO,
                       nullptr,
                       0,
                       {{}, {What.Side, What.Side}},
                       1,
                       0,
                       1,
                       &Color};
  submit([&](VkCommandBuffer Commands) {
    vkCmdBeginRendering(Commands, &Pass);
    vkCmdBindPipeline(Commands, VK_PIPELINE_BIND_POINT_GRAPHICS, Code.Handle);
    vkCmdBindDescriptorSets(Commands, VK_PIPELINE_BIND_POINT_GRAPHICS,
                            Code.Layout, 0, Sets.size(), Sets.data(), 0,
                            nullptr);
    if (!Work.PushConstants.empty())
      vkCmdPushConstants(Commands, Code.Layout, VK_SHADER_STAGE_ALL, 0,
                         Work.PushConstants.size(), Work.PushConstants.data());
    VkDeviceSize Start = 0;
    vkCmdBindVertexBuffers(Commands, 0, 1, &What.Vertices->Buffer, &Start);
    vkCmdDraw(Commands, What.Count, 1, 0, What.FirstInstance);
    vkCmdEndRendering(Commands);
  });
  VkBufferImageCopy All{0,  0,   0, {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                        {}, Size};
  submit([&](VkCommandBuffer Commands) {
    vkCmdCopyImageToBuffer(Commands, Target.Image, VK_IMAGE_LAYOUT_GENERAL,
                           What.Pixels->Buffer, 1, &All);
  });
}
