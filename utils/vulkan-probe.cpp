// What the benchmark needs of a Vulkan driver. A twin is a shader with the same
// entry point and the same layout as the module's one kernel.
//
//   vulkan-probe build MODULE [TWIN]        builds each kernel, or the twin
//   vulkan-probe time MODULE TWIN WORD...   prints the best seconds of both
//
// The words are the push constants. It is an error if the results differ.

#include "Device.h"
#include "Reflection.h"
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstring>
#include <fstream>
#include <iostream>
#include <spirv/unified1/NonSemanticClspvReflection.h>

#define REFLECTED(Name) NonSemanticClspvReflection##Name

static constexpr uint32_t GroupSize = 256, Side = 512, Rounds = 15;
/// No kernel takes more of a buffer than 12 words for each work-item.
static constexpr size_t BufferWords = size_t(Side) * Side * 12;

static std::vector<uint32_t> readModule(const char *Path) {
  std::ifstream File(Path, std::ios::binary);
  std::vector<uint32_t> Words;
  for (uint32_t Word = 0;
       File.read(reinterpret_cast<char *>(&Word), sizeof Word);)
    Words.push_back(Word);
  return Words;
}

/// Returns a dispatch that has the kernel's layout, and no resources.
static Dispatch describeKernel(const Reflection &Module,
                               const std::string &Name) {
  static const std::map<uint32_t, VkDescriptorType> Descriptors = {
      {REFLECTED(ArgumentPodUniform), VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER},
      {REFLECTED(ArgumentPointerUniform), VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER},
      {REFLECTED(ArgumentSampledImage), VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE},
      {REFLECTED(ArgumentSampler), VK_DESCRIPTOR_TYPE_SAMPLER},
      {REFLECTED(ArgumentStorageBuffer), VK_DESCRIPTOR_TYPE_STORAGE_BUFFER},
      {REFLECTED(ArgumentStorageImage), VK_DESCRIPTOR_TYPE_STORAGE_IMAGE}};
  Dispatch Job{Name, {Side * Side / GroupSize, 1, 1}, {{0, GroupSize}}};
  Job.PushConstants.resize(128);
  std::map<std::pair<uint32_t, uint32_t>, VkDescriptorType> Bound;
  for (const auto &[Kind, N, Text] : Module.Records)
    if (Kind == REFLECTED(LiteralSampler))
      Bound[{N[0], N[1]}] = VK_DESCRIPTOR_TYPE_SAMPLER;
    else if (Kind == REFLECTED(ConstantDataStorageBuffer))
      Bound[{N[0], N[1]}] = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
  for (const auto &[Kind, N, Text] : Module.Kernels.at(Name).Records)
    if (Descriptors.count(Kind))
      Bound[{N[1], N[2]}] = Descriptors.at(Kind);
    else if (Kind == REFLECTED(PropertyRequiredWorkgroupSize))
      Job.SpecConstants = {{0, N[0]}, {1, N[1]}, {2, N[2]}};
  for (auto [Place, Type] : Bound)
    Job.Bindings.push_back({Place.first, Place.second, Type, {Resource()}});
  return Job;
}

/// Each word is a float from 1/16 to 1, and so are both its halves as halves.
static void fillBindings(Device &On, Dispatch &Job) {
  constexpr uint32_t NearestAtEdge = 0x12;
  std::vector<uint32_t> Words(BufferWords);
  uint32_t Random = 1;
  for (Binding &Each : Job.Bindings) {
    for (uint32_t &Word : Words) {
      Random = Random * 1664525 + 1013904223;
      Word = 0x3d803000 + (Random >> 7 & 0x1ff07ff);
    }
    if (Each.Type == VK_DESCRIPTOR_TYPE_SAMPLER)
      Each.Elements = {On.createSampler(NearestAtEdge)};
    else if (Each.Type == VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
      Each.Elements = {On.createBuffer(Words.data(), Words.size() * 4)};
    else
      Each.Elements = {On.createImage(Words.data(), size_t(Side) * Side * 16,
                                      VK_FORMAT_R32G32B32A32_SFLOAT,
                                      {Side, Side, 1})};
  }
}

/// A driver may fuse a twin's arithmetic in other places, and a few points of a
/// chaotic kernel then end up elsewhere.
static bool areAlike(const Resource &Left, const Resource &Right) {
  size_t Count = Left.Bytes / sizeof(float);
  size_t Different = 0;
  for (size_t Index = 0; Index < Count; ++Index) {
    const float *X = static_cast<float *>(Left.Data) + Index;
    const float *Y = static_cast<float *>(Right.Data) + Index;
    Different += std::memcmp(X, Y, sizeof(float)) != 0 &&
                 !(std::isnormal(*X) &&
                   std::abs(*X - *Y) <= 1e-3F * std::max(1.F, std::abs(*X)));
  }
  return Different <= Side;
}

static void timeBoth(Device &On, const Reflection &Module,
                     const std::vector<uint32_t> &Twin,
                     const std::vector<uint32_t> &Pushed) {
  struct Runner {
    Dispatch Job;
    Pipeline Code;
    double Best = INFINITY;
  };
  std::vector<Runner> Both;
  for (const std::vector<uint32_t> &Code : {Module.Code, Twin}) {
    Dispatch Job = describeKernel(Module, Module.Kernels.begin()->first);
    std::copy_n(reinterpret_cast<const char *>(Pushed.data()),
                Pushed.size() * sizeof(uint32_t), Job.PushConstants.begin());
    fillBindings(On, Job);
    Both.push_back({Job, On.createPipeline(Code, Job)});
    On.run(Both.back().Code, Job);
  }
  if (!areAlike(Both[0].Job.Bindings[0].Elements[0],
                Both[1].Job.Bindings[0].Elements[0]))
    throw std::runtime_error("the kernel and its twin have other results");
  for (uint32_t Round = 0; Round < Rounds; ++Round)
    for (Runner &Each : Both) {
      auto Start = std::chrono::steady_clock::now();
      On.run(Each.Code, Each.Job);
      std::chrono::duration<double> Taken =
          std::chrono::steady_clock::now() - Start;
      Each.Best = std::min(Each.Best, Taken.count());
    }
  std::cout << Both[0].Best << ' ' << Both[1].Best << '\n';
}

int main(int Count, char **Arguments) try {
  bool Times = Count > 3 && Arguments[1] == std::string("time");
  if (!Times && (Count < 3 || Arguments[1] != std::string("build")))
    throw std::runtime_error("expected 'build' or 'time', and modules");
  Device First;
  Reflection Module(readModule(Arguments[2]));
  std::vector<uint32_t> Code =
      Count > 3 ? readModule(Arguments[3]) : Module.Code;
  if (Times) {
    std::vector<uint32_t> Pushed;
    for (int Index = 4; Index < Count; ++Index)
      Pushed.push_back(std::stoul(Arguments[Index]));
    timeBoth(First, Module, Code, Pushed);
    return 0;
  }
  for (const auto &Each : Module.Kernels)
    First.createPipeline(Code, describeKernel(Module, Each.first));
} catch (const std::exception &Failure) {
  std::cerr << "error: " << Failure.what() << "\n";
  return 1;
}
