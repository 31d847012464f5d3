#include "Device.h"
#include <algorithm>
#include <cstring>
#include <stdexcept>

static void check(VkResult Result, const char *Call) {
  if (Result < VK_SUCCESS)
    throw std::runtime_error(std::string(Call) + " failed with " +
                             std::to_string(Result));
}
#define CHECK(Function, ...) check(Function(__VA_ARGS__), #Function)

VkPhysicalDevice getFirstDevice(uint32_t Version) {
  static VkPhysicalDevice First{};
  if (First)
    return First;
  VkApplicationInfo Application{VK_STRUCTURE_TYPE_APPLICATION_INFO};
  Application.apiVersion = Version;
  VkInstanceCreateInfo InstanceInfo{VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                    nullptr, 0, &Application};
  VkInstance Instance{};
  CHECK(vkCreateInstance, &InstanceInfo, nullptr, &Instance);
  uint32_t Count = 1;
  CHECK(vkEnumeratePhysicalDevices, Instance, &Count, &First);
  if (!Count)
    throw std::runtime_error("there is no Vulkan device");
  return First;
}

OpenCLFormat getOpenCLFormat(VkFormat Format) {
  constexpr uint32_t R = 0x10B0;
  constexpr uint32_t RG = 0x10B2;
  constexpr uint32_t RGBA = 0x10B5;
  constexpr uint32_t Unorm8 = 0x10D2;
  constexpr uint32_t Int8 = 0x10D7;
  constexpr uint32_t Int32 = 0x10D9;
  constexpr uint32_t UInt8 = 0x10DA;
  constexpr uint32_t UInt32 = 0x10DC;
  constexpr uint32_t Half = 0x10DD;
  constexpr uint32_t Float = 0x10DE;
  static const std::map<VkFormat, OpenCLFormat> Known = {
      {VK_FORMAT_R8G8B8A8_UNORM, {RGBA, Unorm8}},
      {VK_FORMAT_R8G8B8A8_SINT, {RGBA, Int8}},
      {VK_FORMAT_R8G8B8A8_UINT, {RGBA, UInt8}},
      {VK_FORMAT_R16G16B16A16_SFLOAT, {RGBA, Half}},
      {VK_FORMAT_R32_SINT, {R, Int32}},
      {VK_FORMAT_R32_UINT, {R, UInt32}},
      {VK_FORMAT_R32_SFLOAT, {R, Float}},
      {VK_FORMAT_R32G32_SFLOAT, {RG, Float}},
      {VK_FORMAT_R32G32B32A32_SINT, {RGBA, Int32}},
      {VK_FORMAT_R32G32B32A32_UINT, {RGBA, UInt32}},
      {VK_FORMAT_R32G32B32A32_SFLOAT, {RGBA, Float}}};
  if (!Known.count(Format))
    throw std::runtime_error("add the image's format to getOpenCLFormat");
  return Known.at(Format);
}

bool Device::enables(SpvCapability Capability) const {
  return std::any_of(Enabled.begin(), Enabled.end(), [&](const Feature &Each) {
    return Each.Capability == Capability;
  });
}

Device::Device(const std::vector<Feature> &Wanted) {
  vkGetPhysicalDeviceProperties(Physical, &Properties);
  uint32_t Count = 16;
  std::vector<VkQueueFamilyProperties> Families(Count);
  vkGetPhysicalDeviceQueueFamilyProperties(Physical, &Count, Families.data());
  uint32_t Family = 0;
  while (!(Families.at(Family).queueFlags & VK_QUEUE_COMPUTE_BIT))
    ++Family;
  const FeatureChain Features(Physical, Wanted);
  Enabled = Features.Enabled;

  float Priority = 1;
  VkDeviceQueueCreateInfo QueueInfo{VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                    nullptr,
                                    0,
                                    Family,
                                    1,
                                    &Priority};
  VkDeviceCreateInfo Info{VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                          Features.getHead(), 0, 1, &QueueInfo};
  Info.enabledExtensionCount = Features.Extensions.size();
  Info.ppEnabledExtensionNames = Features.Extensions.data();
  CHECK(vkCreateDevice, Physical, &Info, nullptr, &Logical);
  if (enables(SpvCapabilityPhysicalStorageBufferAddresses))
    GetAddress = reinterpret_cast<PFN_vkGetBufferDeviceAddress>(
        vkGetDeviceProcAddr(Logical, "vkGetBufferDeviceAddressKHR"));
  vkGetDeviceQueue(Logical, Family, 0, &Queue);
  VkCommandPoolCreateInfo PoolInfo{VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                   nullptr, 0, Family};
  CHECK(vkCreateCommandPool, Logical, &PoolInfo, nullptr, &Pool);
}

VkDeviceMemory Device::allocate(VkMemoryRequirements Needs,
                                VkMemoryPropertyFlags Wanted) {
  VkPhysicalDeviceMemoryProperties Kinds;
  vkGetPhysicalDeviceMemoryProperties(Physical, &Kinds);
  uint32_t Kind = 0;
  while (!(Needs.memoryTypeBits >> Kind & 1) ||
         (Kinds.memoryTypes[Kind].propertyFlags & Wanted) != Wanted)
    ++Kind;
  VkMemoryAllocateFlagsInfo Flags{VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                  nullptr,
                                  VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
  VkMemoryAllocateInfo Info{VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                            GetAddress ? &Flags : nullptr, Needs.size, Kind};
  VkDeviceMemory Memory{};
  CHECK(vkAllocateMemory, Logical, &Info, nullptr, &Memory);
  return Memory;
}

Resource Device::createBuffer(const void *Data, size_t Bytes, VkFormat Format) {
  Resource New{nullptr, Bytes, Format};
  // A kernel may work on whole words, and takes a buffer without one for null.
  VkBufferCreateInfo Info{VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, nullptr, 0,
                          Bytes ? (Bytes + 3) & ~size_t(3) : 1};
  Info.usage =
      VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
      VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT |
      VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT |
      VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
      VK_BUFFER_USAGE_VERTEX_BUFFER_BIT |
      (GetAddress ? VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT : 0);
  CHECK(vkCreateBuffer, Logical, &Info, nullptr, &New.Buffer);
  VkMemoryRequirements Needs;
  vkGetBufferMemoryRequirements(Logical, New.Buffer, &Needs);
  VkDeviceMemory Memory =
      allocate(Needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT |
                          VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
  CHECK(vkBindBufferMemory, Logical, New.Buffer, Memory, 0);
  CHECK(vkMapMemory, Logical, Memory, 0, VK_WHOLE_SIZE, 0, &New.Data);
  std::memcpy(New.Data, Data, Bytes);
  VkBufferDeviceAddressInfo Which{VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO,
                                  nullptr, New.Buffer};
  if (GetAddress && Bytes)
    New.Address = GetAddress(Logical, &Which);
  VkBufferViewCreateInfo View{VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                              nullptr,
                              0,
                              New.Buffer,
                              Format,
                              0,
                              Bytes};
  if (Format)
    CHECK(vkCreateBufferView, Logical, &View, nullptr, &New.Texels);
  return New;
}

static constexpr VkImageSubresourceRange WholeImage = {
    VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, VK_REMAINING_ARRAY_LAYERS};

/// Its pixels are kept in a buffer, and copied around each dispatch.
Resource Device::createImage(const void *Data, size_t Bytes, VkFormat Format,
                             VkExtent3D Size, uint32_t Layers) {
  Resource New = createBuffer(Data, Bytes);
  New.Format = Format;
  New.Size = Size;
  New.Layers = std::max(Layers, 1U);
  bool IsFlat = Size.depth == 1;
  VkImageCreateInfo Info{VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                         nullptr,
                         0,
                         IsFlat ? VK_IMAGE_TYPE_2D : VK_IMAGE_TYPE_3D,
                         Format,
                         Size,
                         1,
                         New.Layers,
                         VK_SAMPLE_COUNT_1_BIT};
  Info.usage = VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
               VK_IMAGE_USAGE_TRANSFER_DST_BIT | VK_IMAGE_USAGE_SAMPLED_BIT |
               VK_IMAGE_USAGE_STORAGE_BIT;
  CHECK(vkCreateImage, Logical, &Info, nullptr, &New.Image);
  VkMemoryRequirements Needs;
  vkGetImageMemoryRequirements(Logical, New.Image, &Needs);
  CHECK(vkBindImageMemory, Logical, New.Image, allocate(Needs, 0), 0);
  VkImageViewCreateInfo View{VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                             nullptr,
                             0,
                             New.Image,
                             Layers   ? VK_IMAGE_VIEW_TYPE_2D_ARRAY
                             : IsFlat ? VK_IMAGE_VIEW_TYPE_2D
                                      : VK_IMAGE_VIEW_TYPE_3D,
                             Format,
                             {},
                             WholeImage};
  CHECK(vkCreateImageView, Logical, &View, nullptr, &New.View);
  return New;
}

Resource Device::createSampler(uint32_t Mask) {
  constexpr uint32_t Addressing = 0xe;
  constexpr uint32_t Linear = 0x20;
  constexpr VkSamplerAddressMode Modes[] = {
      VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
      VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
      VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER, VK_SAMPLER_ADDRESS_MODE_REPEAT,
      VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT};
  VkSamplerCreateInfo Info{VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO};
  Info.magFilter = Info.minFilter =
      Mask & Linear ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
  Info.addressModeU = Info.addressModeV = Info.addressModeW =
      Modes[(Mask & Addressing) >> 1];
  Info.unnormalizedCoordinates = !(Mask & NormalizedCoordinates);
  Resource New;
  New.Mask = Mask;
  CHECK(vkCreateSampler, Logical, &Info, nullptr, &New.Sampler);
  return New;
}

void Device::checkSubgroupSize(uint32_t Size) {
  VkPhysicalDeviceSubgroupSizeControlProperties Sizes{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_PROPERTIES};
  VkPhysicalDeviceProperties2 All{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &Sizes};
  vkGetPhysicalDeviceProperties2(Physical, &All);
  if (Size < Sizes.minSubgroupSize || Size > Sizes.maxSubgroupSize ||
      !(Sizes.requiredSubgroupSizeStages & VK_SHADER_STAGE_COMPUTE_BIT))
    throw std::runtime_error("the device cannot promise subgroups of " +
                             std::to_string(Size));
}

Pipeline Device::createLayouts(const Dispatch &Work) {
  std::vector<std::vector<VkDescriptorSetLayoutBinding>> Slots(1);
  for (const Binding &Each : Work.Bindings) {
    Slots.resize(std::max<size_t>(Slots.size(), Each.Set + 1));
    Slots[Each.Set].push_back({Each.Number, Each.Type,
                               uint32_t(Each.Elements.size()),
                               VK_SHADER_STAGE_ALL});
  }
  Pipeline New;
  for (const auto &Set : Slots) {
    VkDescriptorSetLayoutCreateInfo Info{
        VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, nullptr, 0,
        uint32_t(Set.size()), Set.data()};
    CHECK(vkCreateDescriptorSetLayout, Logical, &Info, nullptr,
          &New.Sets.emplace_back());
  }
  VkPushConstantRange Pushed{VK_SHADER_STAGE_ALL, 0,
                             uint32_t(Work.PushConstants.size())};
  VkPipelineLayoutCreateInfo Info{VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                  nullptr,
                                  0,
                                  uint32_t(New.Sets.size()),
                                  New.Sets.data(),
                                  Pushed.size != 0,
                                  &Pushed};
  CHECK(vkCreatePipelineLayout, Logical, &Info, nullptr, &New.Layout);
  return New;
}

Pipeline Device::createPipeline(const std::vector<uint32_t> &Module,
                                const Dispatch &Work) {
  Pipeline New = createLayouts(Work);
  VkShaderModuleCreateInfo Code{VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                nullptr, 0, Module.size() * sizeof(uint32_t),
                                Module.data()};
  VkShaderModule Shader{};
  CHECK(vkCreateShaderModule, Logical, &Code, nullptr, &Shader);
  std::vector<VkSpecializationMapEntry> Places;
  std::vector<uint32_t> Values;
  for (auto [Id, Value] : Work.SpecConstants) {
    Places.push_back(
        {Id, uint32_t(Values.size() * sizeof Value), sizeof Value});
    Values.push_back(Value);
  }
  VkSpecializationInfo Constants{uint32_t(Places.size()), Places.data(),
                                 Values.size() * sizeof(uint32_t),
                                 Values.data()};
  VkComputePipelineCreateInfo Info{
      VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO};
  Info.stage = {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                nullptr,
                0,
                VK_SHADER_STAGE_COMPUTE_BIT,
                Shader,
                Work.Entry.c_str(),
                &Constants};
  VkPipelineShaderStageRequiredSubgroupSizeCreateInfo Subgroups{
      VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_REQUIRED_SUBGROUP_SIZE_CREATE_INFO,
      nullptr, Work.SubgroupSize};
  if (Work.SubgroupSize) {
    checkSubgroupSize(Work.SubgroupSize);
    Info.stage.pNext = &Subgroups;
  }
  Info.layout = New.Layout;
  CHECK(vkCreateComputePipelines, Logical, VK_NULL_HANDLE, 1, &Info, nullptr,
        &New.Handle);
  vkDestroyShaderModule(Logical, Shader, nullptr);
  return New;
}

void Device::write(VkDescriptorSet Set, const Binding &What) {
  uint32_t Index = 0;
  for (const Resource &Each : What.Elements) {
    VkDescriptorImageInfo Image{Each.Sampler, Each.View,
                                VK_IMAGE_LAYOUT_GENERAL};
    VkDescriptorBufferInfo Buffer{Each.Buffer, 0, VK_WHOLE_SIZE};
    VkWriteDescriptorSet Write{VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                               nullptr,
                               Set,
                               What.Number,
                               Index++,
                               1,
                               What.Type,
                               &Image,
                               &Buffer,
                               &Each.Texels};
    vkUpdateDescriptorSets(Logical, 1, &Write, 0, nullptr);
  }
}

std::vector<VkDescriptorSet> Device::createSets(const Pipeline &Code,
                                                const Dispatch &Work) {
  std::vector<VkDescriptorPoolSize> Sizes;
  Sizes.reserve(Work.Bindings.size());
  for (const Binding &Each : Work.Bindings)
    Sizes.push_back({Each.Type, uint32_t(Each.Elements.size())});
  uint32_t NumSets = Code.Sets.size();
  VkDescriptorPoolCreateInfo PoolInfo{
      VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
      nullptr,
      0,
      NumSets,
      uint32_t(Sizes.size()),
      Sizes.data()};
  VkDescriptorPool Descriptors{};
  CHECK(vkCreateDescriptorPool, Logical, &PoolInfo, nullptr, &Descriptors);
  VkDescriptorSetAllocateInfo SetInfo{
      VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, Descriptors,
      NumSets, Code.Sets.data()};
  std::vector<VkDescriptorSet> Sets(NumSets);
  CHECK(vkAllocateDescriptorSets, Logical, &SetInfo, Sets.data());
  for (const Binding &Each : Work.Bindings)
    write(Sets[Each.Set], Each);
  return Sets;
}

/// Makes all that has been written visible to what follows, and to the host.
static void wait(VkCommandBuffer Commands,
                 const VkImageMemoryBarrier *Image = nullptr) {
  VkMemoryBarrier All{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr,
                      VK_ACCESS_MEMORY_WRITE_BIT,
                      VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
  vkCmdPipelineBarrier(Commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                       VK_PIPELINE_STAGE_ALL_COMMANDS_BIT |
                           VK_PIPELINE_STAGE_HOST_BIT,
                       0, 1, &All, 0, nullptr, Image != nullptr, Image);
}

static void copyImages(VkCommandBuffer Commands, const Dispatch &Work,
                       bool ToDevice) {
  for (const Binding &Bound : Work.Bindings)
    for (const Resource &Each : Bound.Elements) {
      VkBufferImageCopy All{0,  0,
                            0,  {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, Each.Layers},
                            {}, Each.Size};
      if (Each.Image && ToDevice) {
        VkImageMemoryBarrier Layout{VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                    nullptr,
                                    0,
                                    VK_ACCESS_TRANSFER_WRITE_BIT,
                                    VK_IMAGE_LAYOUT_UNDEFINED,
                                    VK_IMAGE_LAYOUT_GENERAL,
                                    0,
                                    0,
                                    Each.Image,
                                    WholeImage};
        wait(Commands, &Layout);
        vkCmdCopyBufferToImage(Commands, Each.Buffer, Each.Image,
                               VK_IMAGE_LAYOUT_GENERAL, 1, &All);
      } else if (Each.Image) {
        vkCmdCopyImageToBuffer(Commands, Each.Image, VK_IMAGE_LAYOUT_GENERAL,
                               Each.Buffer, 1, &All);
      }
    }
}

void Device::submit(const std::function<void(VkCommandBuffer)> &Record) {
  VkCommandBufferAllocateInfo CommandInfo{
      VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, nullptr, Pool,
      VK_COMMAND_BUFFER_LEVEL_PRIMARY, 1};
  VkCommandBuffer Commands{};
  CHECK(vkAllocateCommandBuffers, Logical, &CommandInfo, &Commands);
  VkCommandBufferBeginInfo Begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  CHECK(vkBeginCommandBuffer, Commands, &Begin);
  Record(Commands);
  wait(Commands);
  CHECK(vkEndCommandBuffer, Commands);
  VkSubmitInfo Submit{VK_STRUCTURE_TYPE_SUBMIT_INFO};
  Submit.commandBufferCount = 1;
  Submit.pCommandBuffers = &Commands;
  CHECK(vkQueueSubmit, Queue, 1, &Submit, VK_NULL_HANDLE);
  CHECK(vkQueueWaitIdle, Queue);
}

void Device::run(const Pipeline &Code, const Dispatch &Work) {
  std::vector<VkDescriptorSet> Sets = createSets(Code, Work);
  submit([&](VkCommandBuffer Commands) {
    copyImages(Commands, Work, /*ToDevice=*/true);
    wait(Commands);
    vkCmdBindPipeline(Commands, VK_PIPELINE_BIND_POINT_COMPUTE, Code.Handle);
    vkCmdBindDescriptorSets(Commands, VK_PIPELINE_BIND_POINT_COMPUTE,
                            Code.Layout, 0, Sets.size(), Sets.data(), 0,
                            nullptr);
    if (!Work.PushConstants.empty())
      vkCmdPushConstants(Commands, Code.Layout, VK_SHADER_STAGE_ALL, 0,
                         Work.PushConstants.size(), Work.PushConstants.data());
    vkCmdDispatch(Commands, Work.Groups[0], Work.Groups[1], Work.Groups[2]);
    wait(Commands);
    copyImages(Commands, Work, /*ToDevice=*/false);
  });
}

void Device::run(const std::vector<uint32_t> &Module, const Dispatch &Work) {
  Pipeline Code = createPipeline(Module, Work);
  run(Code, Work);
  vkDestroyPipeline(Logical, Code.Handle, nullptr);
}
