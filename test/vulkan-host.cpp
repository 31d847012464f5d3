// The example's host for Vulkan, as C functions that vulkan.py calls.

#include "Launch.h"
#include "graphics-host.h"
#include <iterator>
#include <set>
#include <sstream>

namespace {
/// The features that a module of ours may need, as one chain.
struct FeatureChain {
  FeatureChain() = default;
  FeatureChain(const FeatureChain &) = delete;
  std::map<std::string, VkBool32 *> getByName();

#define TYPE(Name) VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_##Name
  VkPhysicalDeviceVulkan11Features Of11{TYPE(VULKAN_1_1_FEATURES)};
  VkPhysicalDeviceVulkan12Features Of12{TYPE(VULKAN_1_2_FEATURES), &Of11};
  VkPhysicalDeviceVulkan13Features Of13{TYPE(VULKAN_1_3_FEATURES), &Of12};
  VkPhysicalDeviceFeatures2 All{TYPE(FEATURES_2), &Of13};
  // These join the chain with their extensions.
  VkPhysicalDeviceShaderAtomicFloatFeaturesEXT Sums{
      TYPE(SHADER_ATOMIC_FLOAT_FEATURES_EXT)};
  VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT Bounds{
      TYPE(SHADER_ATOMIC_FLOAT_2_FEATURES_EXT)};
  VkPhysicalDeviceCooperativeMatrixFeaturesKHR Matrices{
      TYPE(COOPERATIVE_MATRIX_FEATURES_KHR)};
  VkPhysicalDeviceShaderFloatControls2Features Controls{
      TYPE(SHADER_FLOAT_CONTROLS_2_FEATURES)};
  VkPhysicalDeviceShaderMaximalReconvergenceFeaturesKHR Lanes{
      TYPE(SHADER_MAXIMAL_RECONVERGENCE_FEATURES_KHR)};
  VkPhysicalDeviceShaderFmaFeaturesKHR Fused{TYPE(SHADER_FMA_FEATURES_KHR)};
#undef TYPE

  template <typename Part> void add(Part &More) {
    More.pNext = All.pNext;
    All.pNext = &More;
  }
  void addExtension(const std::string &Name);
};
} // namespace

void FeatureChain::addExtension(const std::string &Name) {
  if (Name == VK_EXT_SHADER_ATOMIC_FLOAT_EXTENSION_NAME)
    add(Sums);
  else if (Name == VK_EXT_SHADER_ATOMIC_FLOAT_2_EXTENSION_NAME)
    add(Bounds);
  else if (Name == VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME)
    add(Matrices);
  else if (Name == VK_KHR_SHADER_FLOAT_CONTROLS_2_EXTENSION_NAME)
    add(Controls);
  else if (Name == VK_KHR_SHADER_MAXIMAL_RECONVERGENCE_EXTENSION_NAME)
    add(Lanes);
  else if (Name == VK_KHR_SHADER_FMA_EXTENSION_NAME)
    add(Fused);
}

std::map<std::string, VkBool32 *> FeatureChain::getByName() {
#define NAMED(Part, Name) {#Name, &(Part).Name}
  return {NAMED(All.features, fragmentStoresAndAtomics),
          NAMED(All.features, geometryShader),
          NAMED(All.features, imageCubeArray),
          NAMED(All.features, sampleRateShading),
          NAMED(All.features, shaderClipDistance),
          NAMED(All.features, shaderCullDistance),
          NAMED(All.features, shaderImageGatherExtended),
          NAMED(All.features, shaderResourceMinLod),
          NAMED(All.features, shaderResourceResidency),
          NAMED(All.features, shaderSampledImageArrayDynamicIndexing),
          NAMED(All.features, shaderStorageImageArrayDynamicIndexing),
          NAMED(All.features, shaderUniformBufferArrayDynamicIndexing),
          NAMED(Of11, multiview),
          NAMED(Of11, shaderDrawParameters),
          NAMED(Of12, shaderSampledImageArrayNonUniformIndexing),
          NAMED(Of13, dynamicRendering),
          NAMED(Of13, shaderDemoteToHelperInvocation),
          NAMED(All.features, shaderFloat64),
          NAMED(All.features, shaderInt16),
          NAMED(All.features, shaderInt64),
          NAMED(All.features, shaderStorageBufferArrayDynamicIndexing),
          NAMED(All.features, shaderStorageImageReadWithoutFormat),
          NAMED(All.features, shaderStorageImageWriteWithoutFormat),
          NAMED(Of11, storageBuffer16BitAccess),
          NAMED(Of12, runtimeDescriptorArray),
          NAMED(Of12, shaderBufferInt64Atomics),
          NAMED(Of12, shaderFloat16),
          NAMED(Of12, shaderInt8),
          NAMED(Of12, shaderSharedInt64Atomics),
          NAMED(Of12, shaderStorageBufferArrayNonUniformIndexing),
          NAMED(Of12, shaderSubgroupExtendedTypes),
          NAMED(Of12, storageBuffer8BitAccess),
          NAMED(Of12, vulkanMemoryModel),
          NAMED(Of12, vulkanMemoryModelDeviceScope),
          NAMED(Of13, maintenance4),
          NAMED(Of13, shaderIntegerDotProduct),
          NAMED(Of13, shaderZeroInitializeWorkgroupMemory),
          NAMED(Of13, subgroupSizeControl),
          NAMED(Sums, shaderBufferFloat32AtomicAdd),
          NAMED(Sums, shaderSharedFloat32AtomicAdd),
          NAMED(Bounds, shaderBufferFloat32AtomicMinMax),
          NAMED(Bounds, shaderSharedFloat32AtomicMinMax),
          NAMED(Matrices, cooperativeMatrix),
          NAMED(Controls, shaderFloatControls2),
          NAMED(Lanes, shaderMaximalReconvergence),
          NAMED(Fused, shaderFmaFloat16),
          NAMED(Fused, shaderFmaFloat32),
          NAMED(Fused, shaderFmaFloat64)};
#undef NAMED
}

/// \p Names are those of features and extensions, with spaces between. Of the
/// features, the device gets those that it has.
static GraphicsDevice createDevice(const std::string &Names) {
  std::istringstream Words(Names);
  const std::set<std::string> Wanted(std::istream_iterator<std::string>(Words),
                                     {});
  FeatureChain Offered;
  FeatureChain Enabled;
  std::vector<const char *> Extensions;
  for (const std::string &Name : Wanted)
    if (Name.rfind("VK_", 0) == 0) {
      Extensions.push_back(Name.c_str());
      Offered.addExtension(Name);
      Enabled.addExtension(Name);
    }
  vkGetPhysicalDeviceFeatures2(getFirstDevice(), &Offered.All);
  for (const auto &[Name, IsOffered] : Offered.getByName())
    *Enabled.getByName().at(Name) = *IsOffered && Wanted.count(Name);
  // The host asks for the address of every buffer.
  Enabled.Of12.bufferDeviceAddress = VK_TRUE;
  return GraphicsDevice(Extensions, &Enabled.All);
}

static std::string ChosenFeatures;

static GraphicsDevice &getDevice() {
  static std::map<std::string, GraphicsDevice> Devices;
  if (!Devices.count(ChosenFeatures))
    Devices.emplace(ChosenFeatures, createDevice(ChosenFeatures));
  return Devices.at(ChosenFeatures);
}

// What the next launch or dispatch is given.
static std::vector<KernelArgument> Arguments;
static Dispatch Next;

/// Returns null, or what has gone wrong.
template <typename Action> static const char *attempt(Action Act) {
  static std::string Failure;
  Failure.clear();
  try {
    Act();
  } catch (const std::exception &Thrown) {
    Failure = Thrown.what();
  }
  Arguments.clear();
  Next = {};
  return Failure.empty() ? nullptr : Failure.c_str();
}

extern "C" {
const char *chooseDevice(const char *Features) {
  ChosenFeatures = Features;
  return attempt(getDevice);
}

Resource *createBuffer(const char *Data, int Bytes, VkFormat Format) {
  return new Resource(getDevice().createBuffer(Data, Bytes, Format));
}
Resource *createImage(const char *Data, int Bytes, VkFormat Format,
                      uint32_t Width, uint32_t Height, uint32_t Depth) {
  return new Resource(
      getDevice().createImage(Data, Bytes, Format, {Width, Height, Depth}));
}
Resource *createImageArray(const char *Data, int Bytes, VkFormat Format,
                           uint32_t Width, uint32_t Height, uint32_t Layers) {
  return new Resource(
      getDevice().createImage(Data, Bytes, Format, {Width, Height, 1}, Layers));
}
Resource *createSampler(uint32_t Mask) {
  return new Resource(getDevice().createSampler(Mask));
}
Resource *createTexture(const char *Data, int Bytes, VkFormat Format,
                        VkImageViewType Kind, uint32_t Width, uint32_t Height,
                        uint32_t Depth, uint32_t Layers, uint32_t Levels,
                        uint32_t Samples) {
  return new Resource(getDevice().createTexture(
      Data, Bytes,
      {Format, Kind, {Width, Height, Depth}, Layers, Levels, Samples}));
}
Resource *createTextureSampler(int IsLinear, int Compares) {
  return new Resource(getDevice().createTextureSampler(IsLinear, Compares));
}
void *getData(const Resource *Of) { return Of->Data; }

void addValue(const char *Data, int Bytes) {
  Arguments.emplace_back(std::string(Data, Bytes));
}
void addResource(const Resource *Which) { Arguments.emplace_back(*Which); }
void addLocalMemory(uint32_t Bytes) { Arguments.emplace_back(Bytes); }
const char *launchKernel(const uint32_t *Module, int Words, const char *Name,
                         const Grid *Work) {
  return attempt([&] {
    launch(getDevice(), {Module, Module + Words}, Name, Arguments, *Work);
  });
}

/// The same binding again makes an array.
void addBinding(uint32_t Number, VkDescriptorType Type, const Resource *Which) {
  if (Next.Bindings.empty() || Next.Bindings.back().Number != Number)
    Next.Bindings.push_back({0, Number, Type});
  Next.Bindings.back().Elements.push_back(*Which);
}
/// For a pipeline that is only built.
void addEmptyBinding(uint32_t Set, uint32_t Number, VkDescriptorType Type) {
  Next.Bindings.push_back({Set, Number, Type, {Resource()}});
}
void addPushConstants(const char *Data, int Bytes) {
  Next.PushConstants.assign(Data, Bytes);
}
void addSpecConstant(uint32_t Id, uint32_t Value) {
  Next.SpecConstants[Id] = Value;
}
const char *dispatchShader(const uint32_t *Module, int Words, const char *Name,
                           uint32_t Groups) {
  Next.Entry = Name;
  Next.Groups = {Groups, 1, 1};
  return attempt([&] { getDevice().run({Module, Module + Words}, Next); });
}
/// \p Numbers has the locations, the vertices, the first instance and the side.
const char *drawTriangles(const uint32_t *Vertex, int VertexWords,
                          const uint32_t *Pixel, int PixelWords,
                          const Resource *Vertices, const Resource *Pixels,
                          const uint32_t *Numbers) {
  return attempt([&] {
    getDevice().draw({{Vertex, Vertex + VertexWords},
                      {Pixel, Pixel + PixelWords},
                      Vertices,
                      Numbers[0],
                      Numbers[1],
                      Numbers[2],
                      Pixels,
                      Numbers[3]},
                     Next);
  });
}
const char *buildPipeline(const uint32_t *Module, int Words, const char *Name) {
  Next.Entry = Name;
  return attempt(
      [&] { getDevice().createPipeline({Module, Module + Words}, Next); });
}
}
