#include "Features.h"
#include <set>

std::vector<Feature> getKernelFeatures() {
  return {
      CORE_FEATURE(shaderInt16, Int16),
      CORE_FEATURE(shaderInt64, Int64),
      CORE_FEATURE(shaderFloat64, Float64),
      CORE_FEATURE(shaderStorageImageReadWithoutFormat,
                   StorageImageReadWithoutFormat),
      CORE_FEATURE(shaderStorageImageWriteWithoutFormat,
                   StorageImageWriteWithoutFormat),
      FEATURE(storageBuffer16BitAccess, nullptr, 16BitStorageFeatures,
              16BIT_STORAGE_FEATURES, StorageBuffer16BitAccess),
      FEATURE(storageBuffer8BitAccess, "VK_KHR_8bit_storage",
              8BitStorageFeatures, 8BIT_STORAGE_FEATURES,
              StorageBuffer8BitAccess),
      FEATURE(shaderInt8, "VK_KHR_shader_float16_int8",
              ShaderFloat16Int8Features, SHADER_FLOAT16_INT8_FEATURES, Int8),
      FEATURE(shaderFloat16, "VK_KHR_shader_float16_int8",
              ShaderFloat16Int8Features, SHADER_FLOAT16_INT8_FEATURES, Float16),
      FEATURE(bufferDeviceAddress, "VK_KHR_buffer_device_address",
              BufferDeviceAddressFeatures, BUFFER_DEVICE_ADDRESS_FEATURES,
              PhysicalStorageBufferAddresses),
      FEATURE(vulkanMemoryModel, "VK_KHR_vulkan_memory_model",
              VulkanMemoryModelFeatures, VULKAN_MEMORY_MODEL_FEATURES,
              VulkanMemoryModel),
      FEATURE(vulkanMemoryModelDeviceScope, "VK_KHR_vulkan_memory_model",
              VulkanMemoryModelFeatures, VULKAN_MEMORY_MODEL_FEATURES,
              VulkanMemoryModelDeviceScope),
      FEATURE(shaderBufferInt64Atomics, "VK_KHR_shader_atomic_int64",
              ShaderAtomicInt64Features, SHADER_ATOMIC_INT64_FEATURES,
              Int64Atomics),
      FEATURE(shaderSharedInt64Atomics, "VK_KHR_shader_atomic_int64",
              ShaderAtomicInt64Features, SHADER_ATOMIC_INT64_FEATURES,
              Int64Atomics),
      FEATURE(shaderSubgroupExtendedTypes,
              "VK_KHR_shader_subgroup_extended_types",
              ShaderSubgroupExtendedTypesFeatures,
              SHADER_SUBGROUP_EXTENDED_TYPES_FEATURES, Max),
      FEATURE(subgroupSizeControl, "VK_EXT_subgroup_size_control",
              SubgroupSizeControlFeatures, SUBGROUP_SIZE_CONTROL_FEATURES, Max),
      FEATURE(shaderIntegerDotProduct, "VK_KHR_shader_integer_dot_product",
              ShaderIntegerDotProductFeatures,
              SHADER_INTEGER_DOT_PRODUCT_FEATURES, DotProduct),
      {"VK_KHR_shader_float_controls",
       "VK_KHR_shader_float_controls",
       {},
       0,
       SpvCapabilitySignedZeroInfNanPreserve}};
}

VkBool32 &FeatureChain::link(const Feature &Member) {
  auto [Place, IsNew] = Structures.try_emplace(
      Member.Structure, VkPhysicalDeviceFeatures2{Member.Structure, Head});
  if (IsNew)
    Head = &Place->second;
  return *reinterpret_cast<VkBool32 *>(
      reinterpret_cast<char *>(&Place->second) + Member.Offset);
}

static std::set<std::string> listExtensions(VkPhysicalDevice Physical) {
  uint32_t Count = 0;
  vkEnumerateDeviceExtensionProperties(Physical, nullptr, &Count, nullptr);
  std::vector<VkExtensionProperties> Listed(Count);
  vkEnumerateDeviceExtensionProperties(Physical, nullptr, &Count,
                                       Listed.data());
  std::set<std::string> Names;
  for (const VkExtensionProperties &Each : Listed)
    Names.insert(Each.extensionName);
  return Names;
}

FeatureChain::FeatureChain(VkPhysicalDevice Physical,
                           const std::vector<Feature> &Wanted) {
  const std::set<std::string> Listed = listExtensions(Physical);
  std::set<std::string> Added;
  for (const Feature &Each : Wanted) {
    if (Each.Extension && !Listed.count(Each.Extension))
      continue;
    if (Each.Offset) {
      // A question starts with the structure of the core.
      FeatureChain Offered;
      const VkBool32 &IsOffered = Offered.link(Each);
      Offered.link(CORE_FEATURE(shaderInt16, Int16));
      vkGetPhysicalDeviceFeatures2(Physical, Offered.Head);
      if (!IsOffered)
        continue;
      link(Each) = VK_TRUE;
    }
    Enabled.push_back(Each);
    if (Each.Extension && Added.insert(Each.Extension).second)
      Extensions.push_back(Each.Extension);
  }
}
