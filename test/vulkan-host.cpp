// The example's host for Vulkan, as C functions that vulkan.py calls.

#include "Launch.h"
#include "graphics-host.h"
#include <iostream>
#include <iterator>
#include <optional>
#include <set>
#include <sstream>

#define LAYOUT_FEATURE(Name)                                                   \
  FEATURE(Name, "VK_KHR_workgroup_memory_explicit_layout",                     \
          WorkgroupMemoryExplicitLayoutFeaturesKHR,                            \
          WORKGROUP_MEMORY_EXPLICIT_LAYOUT_FEATURES_KHR, Max)

/// What shaders and extensions need, beyond the features of plain kernels.
static std::vector<Feature> getMoreFeatures() {
  return {
      CORE_FEATURE(fragmentStoresAndAtomics, Max),
      CORE_FEATURE(geometryShader, Max),
      CORE_FEATURE(imageCubeArray, Max),
      CORE_FEATURE(sampleRateShading, Max),
      CORE_FEATURE(shaderClipDistance, Max),
      CORE_FEATURE(shaderCullDistance, Max),
      CORE_FEATURE(shaderImageGatherExtended, Max),
      CORE_FEATURE(shaderResourceMinLod, Max),
      CORE_FEATURE(shaderResourceResidency, Max),
      CORE_FEATURE(shaderSampledImageArrayDynamicIndexing, Max),
      CORE_FEATURE(shaderStorageBufferArrayDynamicIndexing, Max),
      CORE_FEATURE(shaderStorageImageArrayDynamicIndexing, Max),
      CORE_FEATURE(shaderUniformBufferArrayDynamicIndexing, Max),
      FEATURE(multiview, nullptr, MultiviewFeatures, MULTIVIEW_FEATURES, Max),
      FEATURE(shaderDrawParameters, nullptr, ShaderDrawParametersFeatures,
              SHADER_DRAW_PARAMETERS_FEATURES, Max),
      FEATURE(runtimeDescriptorArray, "VK_EXT_descriptor_indexing",
              DescriptorIndexingFeatures, DESCRIPTOR_INDEXING_FEATURES, Max),
      FEATURE(shaderSampledImageArrayNonUniformIndexing,
              "VK_EXT_descriptor_indexing", DescriptorIndexingFeatures,
              DESCRIPTOR_INDEXING_FEATURES, Max),
      FEATURE(shaderStorageBufferArrayNonUniformIndexing,
              "VK_EXT_descriptor_indexing", DescriptorIndexingFeatures,
              DESCRIPTOR_INDEXING_FEATURES, Max),
      FEATURE(dynamicRendering, nullptr, DynamicRenderingFeatures,
              DYNAMIC_RENDERING_FEATURES, Max),
      FEATURE(shaderDemoteToHelperInvocation, nullptr,
              ShaderDemoteToHelperInvocationFeatures,
              SHADER_DEMOTE_TO_HELPER_INVOCATION_FEATURES, Max),
      FEATURE(shaderZeroInitializeWorkgroupMemory, nullptr,
              ZeroInitializeWorkgroupMemoryFeatures,
              ZERO_INITIALIZE_WORKGROUP_MEMORY_FEATURES, Max),
      FEATURE(shaderBufferFloat32AtomicAdd, "VK_EXT_shader_atomic_float",
              ShaderAtomicFloatFeaturesEXT, SHADER_ATOMIC_FLOAT_FEATURES_EXT,
              Max),
      FEATURE(shaderSharedFloat32AtomicAdd, "VK_EXT_shader_atomic_float",
              ShaderAtomicFloatFeaturesEXT, SHADER_ATOMIC_FLOAT_FEATURES_EXT,
              Max),
      FEATURE(shaderBufferFloat32AtomicMinMax, "VK_EXT_shader_atomic_float2",
              ShaderAtomicFloat2FeaturesEXT, SHADER_ATOMIC_FLOAT_2_FEATURES_EXT,
              Max),
      FEATURE(shaderSharedFloat32AtomicMinMax, "VK_EXT_shader_atomic_float2",
              ShaderAtomicFloat2FeaturesEXT, SHADER_ATOMIC_FLOAT_2_FEATURES_EXT,
              Max),
      FEATURE(cooperativeMatrix, "VK_KHR_cooperative_matrix",
              CooperativeMatrixFeaturesKHR, COOPERATIVE_MATRIX_FEATURES_KHR,
              Max),
      FEATURE(shaderFloatControls2, "VK_KHR_shader_float_controls2",
              ShaderFloatControls2Features, SHADER_FLOAT_CONTROLS_2_FEATURES,
              Max),
      FEATURE(shaderMaximalReconvergence, "VK_KHR_shader_maximal_reconvergence",
              ShaderMaximalReconvergenceFeaturesKHR,
              SHADER_MAXIMAL_RECONVERGENCE_FEATURES_KHR, Max),
      FEATURE(shaderFmaFloat16, "VK_KHR_shader_fma", ShaderFmaFeaturesKHR,
              SHADER_FMA_FEATURES_KHR, Max),
      FEATURE(shaderFmaFloat32, "VK_KHR_shader_fma", ShaderFmaFeaturesKHR,
              SHADER_FMA_FEATURES_KHR, Max),
      FEATURE(shaderFmaFloat64, "VK_KHR_shader_fma", ShaderFmaFeaturesKHR,
              SHADER_FMA_FEATURES_KHR, Max),
      FEATURE(shaderReplicatedComposites, "VK_EXT_shader_replicated_composites",
              ShaderReplicatedCompositesFeaturesEXT,
              SHADER_REPLICATED_COMPOSITES_FEATURES_EXT, Max),
      LAYOUT_FEATURE(workgroupMemoryExplicitLayout),
      LAYOUT_FEATURE(workgroupMemoryExplicitLayout8BitAccess),
      LAYOUT_FEATURE(workgroupMemoryExplicitLayout16BitAccess),
      {"VK_EXT_shader_atomic_float",
       "VK_EXT_shader_atomic_float",
       {},
       0,
       SpvCapabilityMax}};
}

/// \p Names are those of features and extensions, with spaces between. The
/// device gets those that it has.
static GraphicsDevice createDevice(const std::string &Names) {
  std::istringstream Words(Names);
  const std::set<std::string> Named(std::istream_iterator<std::string>(Words),
                                    {});
  std::vector<Feature> Wanted;
  for (const std::vector<Feature> &Known :
       {getKernelFeatures(), getMoreFeatures()})
    for (const Feature &Each : Known)
      if (Named.count(Each.Name))
        Wanted.push_back(Each);
  return GraphicsDevice(Wanted);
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
/// The validation layer holds the host and its modules to the first \p Minor.
const char *chooseDevice(const char *Features, uint32_t Minor) {
  ChosenFeatures = Features;
  return attempt([&] {
    getFirstDevice(VK_MAKE_API_VERSION(0, 1, Minor, 0));
    getDevice();
  });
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
/// Without a module, it is the program of the last launch.
const char *launchKernel(const uint32_t *Module, int Words, const char *Name,
                         const Grid *Work) {
  static std::optional<Program> Last;
  return attempt([&] {
    if (Words)
      Last.emplace(getDevice(), std::vector(Module, Module + Words));
    if (!Last)
      throw std::runtime_error("there has been no launch");
    std::cout << Last->launch(Name, Arguments, *Work) << std::flush;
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
  return attempt([&] {
    getDevice().createPipeline(Reflection({Module, Module + Words}).Code, Next);
  });
}
}
