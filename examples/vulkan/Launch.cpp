#include "Launch.h"
#include <spirv/unified1/NonSemanticClspvReflection.h>
#include <spirv/unified1/spirv.h>
#include <stdexcept>

namespace {
struct Record {
  uint32_t Kind;
  /// Without the kernel, if it is about one.
  std::vector<uint32_t> Numbers;
};

struct Reflection {
  std::vector<Record> Records;
  /// As the source has them, with spaces between.
  std::string Attributes;
};
} // namespace

/// Returns what the module says about \p Kernel, and about all its kernels.
static Reflection readReflection(const std::vector<uint32_t> &Module,
                                 const std::string &Kernel) {
  constexpr size_t HeaderWords = 5;
  std::map<uint32_t, uint32_t> Constants;
  std::map<uint32_t, std::string> Strings;
  std::vector<Record> Records;
  std::string Attributes;
  uint32_t Wanted = 0;
  for (size_t At = HeaderWords; At < Module.size();
       At += Module[At] >> SpvWordCountShift) {
    const uint32_t *Words = &Module[At];
    const uint32_t Opcode = *Words & SpvOpCodeMask;
    if (Opcode == SpvOpConstant)
      Constants[Words[2]] = Words[3];
    if (Opcode == SpvOpString || Opcode == SpvOpExtInstImport)
      Strings[Words[1]] = reinterpret_cast<const char *>(Words + 2);
    if (Opcode != SpvOpExtInst ||
        Strings[Words[3]].rfind("NonSemantic.ClspvReflection.", 0))
      continue;
    uint32_t Result = Words[2];
    uint32_t Kind = Words[4];
    const uint32_t *Operands = Words + 5;
    const uint32_t *End = Words + (*Words >> SpvWordCountShift);
    if (Kind == NonSemanticClspvReflectionKernel) {
      if (Strings[Operands[1]] == Kernel) {
        Wanted = Result;
        Attributes = Strings[Operands[4]];
      }
    } else if (Constants.count(*Operands) || *Operands++ == Wanted) {
      Records.push_back({Kind, {}});
      for (; Operands != End; ++Operands)
        Records.back().Numbers.push_back(Constants[*Operands]);
    }
  }
  if (!Wanted)
    throw std::runtime_error("the module has no kernel " + Kernel);
  return {Records, Attributes};
}

static uint32_t findSubgroupSize(const std::string &Attributes) {
  const std::string Name = "intel_reqd_sub_group_size(";
  size_t At = Attributes.find(Name);
  return At == std::string::npos
             ? 0
             : std::stoul(Attributes.substr(At + Name.size()));
}

template <typename Number> static std::string getBytes(Number Value) {
  return {reinterpret_cast<const char *>(&Value), sizeof Value};
}

static void place(std::string &Block, const KernelArgument &Argument,
                  uint32_t Offset, uint32_t Size) {
  const auto *Buffer = std::get_if<Resource>(&Argument);
  std::string Bytes =
      Buffer ? getBytes(Buffer->Address) : std::get<std::string>(Argument);
  Bytes.resize(Size);
  // The block is read in whole words.
  Block.resize(std::max<size_t>(Block.size(), (Offset + Size + 3) & ~3U));
  Block.replace(Offset, Size, Bytes);
}

void launch(Device &On, const std::vector<uint32_t> &Module,
            const std::string &Kernel,
            const std::vector<KernelArgument> &Arguments, const Grid &Work) {
  Dispatch Job{Kernel};
  for (int Axis : {0, 1, 2})
    Job.Groups[Axis] = Work.Items[Axis] / Work.Group[Axis];
  std::map<uint32_t, size_t> BindingOfSampler;
  std::string Uniforms;
  Binding OfUniforms{0, 0, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER};
  Reflection Described = readReflection(Module, Kernel);
  Job.SubgroupSize = findSubgroupSize(Described.Attributes);
  for (const Record &Each : Described.Records) {
    const std::vector<uint32_t> &N = Each.Numbers;
    auto Bind = [&](VkDescriptorType Type) {
      Job.Bindings.push_back(
          {N[1], N[2], Type, {std::get<Resource>(Arguments.at(N[0]))}});
    };
    auto Specialize = [&](const Extent &Values) {
      for (size_t Axis = 0; Axis < N.size(); ++Axis)
        Job.SpecConstants[N[Axis]] = Values[Axis];
    };
    switch (Each.Kind) {
    case NonSemanticClspvReflectionArgumentPodPushConstant:
    case NonSemanticClspvReflectionArgumentPointerPushConstant:
      place(Job.PushConstants, Arguments.at(N[0]), N[1], N[2]);
      break;
    case NonSemanticClspvReflectionArgumentPodUniform:
    case NonSemanticClspvReflectionArgumentPointerUniform:
      OfUniforms.Set = N[1];
      OfUniforms.Number = N[2];
      place(Uniforms, Arguments.at(N[0]), N[3], N[4]);
      break;
    case NonSemanticClspvReflectionArgumentSampledImage:
      Bind(VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE);
      break;
    case NonSemanticClspvReflectionArgumentStorageImage:
      Bind(VK_DESCRIPTOR_TYPE_STORAGE_IMAGE);
      break;
    case NonSemanticClspvReflectionArgumentSampler:
      BindingOfSampler[N[0]] = Job.Bindings.size();
      Bind(VK_DESCRIPTOR_TYPE_SAMPLER);
      break;
    case NonSemanticClspvReflectionNormalizedSamplerMaskPushConstant: {
      // The kernel is told what was asked for, and scales its coordinates.
      Resource &Sampler = Job.Bindings[BindingOfSampler.at(N[0])].Elements[0];
      place(Job.PushConstants, getBytes(Sampler.Mask), N[1], N[2]);
      Sampler = On.createSampler(Sampler.Mask | NormalizedCoordinates);
      break;
    }
    case NonSemanticClspvReflectionLiteralSampler:
      Job.Bindings.push_back(
          {N[0], N[1], VK_DESCRIPTOR_TYPE_SAMPLER, {On.createSampler(N[2])}});
      break;
    case NonSemanticClspvReflectionArgumentWorkgroup:
      Job.SpecConstants[N[1]] =
          (std::get<uint32_t>(Arguments.at(N[0])) + N[2] - 1) / N[2];
      break;
    case NonSemanticClspvReflectionSpecConstantWorkgroupSize:
      Specialize(Work.Group);
      break;
    case NonSemanticClspvReflectionSpecConstantGlobalOffset:
      Specialize(Work.Offset);
      break;
    case NonSemanticClspvReflectionSpecConstantWorkDim:
      Specialize({Work.Dimensions});
      break;
    case NonSemanticClspvReflectionPropertyRequiredWorkgroupSize:
      if (Work.Group != Extent{N[0], N[1], N[2]})
        throw std::runtime_error(Kernel + " needs another size of group");
      break;
    default:
      throw std::runtime_error("the module has an unknown kind of record");
    }
  }
  if (!Uniforms.empty()) {
    // This one is read in rows of four words.
    Uniforms.resize((Uniforms.size() + 15) & ~15U);
    OfUniforms.Elements = {On.createBuffer(Uniforms.data(), Uniforms.size())};
    Job.Bindings.push_back(OfUniforms);
  }
  On.run(Module, Job);
}
