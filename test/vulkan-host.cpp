// The example's host for Vulkan, as C functions that vulkan.py calls.

#include "Launch.h"

static Device &getDevice() {
  static VkPhysicalDeviceShaderAtomicFloatFeaturesEXT Atomics{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT};
  static VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT MinMax{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_2_FEATURES_EXT,
      &Atomics};
  static VkPhysicalDeviceCooperativeMatrixFeaturesKHR Matrices{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR,
      &MinMax};
  static VkPhysicalDeviceShaderFloatControls2Features Controls{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_FLOAT_CONTROLS_2_FEATURES,
      &Matrices};
  static VkPhysicalDeviceShaderMaximalReconvergenceFeaturesKHR Lanes{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_MAXIMAL_RECONVERGENCE_FEATURES_KHR,
      &Controls};
  static Device First(
      {"VK_EXT_shader_atomic_float", "VK_EXT_shader_atomic_float2",
       "VK_KHR_cooperative_matrix", "VK_KHR_shader_float_controls2",
       "VK_KHR_shader_maximal_reconvergence"},
      &Lanes);
  return First;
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
Resource *createBuffer(const char *Data, int Bytes, VkFormat Format) {
  return new Resource(getDevice().createBuffer(Data, Bytes, Format));
}
Resource *createImage(const char *Data, int Bytes, VkFormat Format,
                      uint32_t Width, uint32_t Height, uint32_t Depth) {
  return new Resource(
      getDevice().createImage(Data, Bytes, Format, {Width, Height, Depth}));
}
Resource *createSampler(uint32_t Mask) {
  return new Resource(getDevice().createSampler(Mask));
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
}
