#include "Launch.h"
#include "Printf.h"
#include <algorithm>
#include <cstring>
#include <spirv/unified1/NonSemanticClspvReflection.h>
#include <stdexcept>

#define KIND(Name) NonSemanticClspvReflection##Name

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

static std::string fromHex(const std::string &Digits) {
  std::string Bytes;
  for (size_t At = 0; At < Digits.size(); At += 2)
    Bytes += char(std::stoul(Digits.substr(At, 2), nullptr, 16));
  return Bytes;
}

Program::Program(Device &On, const std::vector<uint32_t> &Words)
    : On(On), Module(Words) {
  Resource Variables;
  for (const Record &Each : Module.Records) {
    const std::vector<uint32_t> &N = Each.Numbers;
    // Each buffer has a record with a binding, and one with an address.
    auto Provide = [&](const std::string &Bytes, uint32_t WithBinding) {
      Resource Buffer = On.createBuffer(Bytes.data(), Bytes.size());
      if (Each.Kind == WithBinding)
        Shared.Bindings.push_back(
            {N[0], N[1], VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, {Buffer}});
      else
        place(Shared.PushConstants, Buffer, N[0], N[1]);
      return Buffer;
    };
    switch (Each.Kind) {
    case KIND(LiteralSampler):
      Shared.Bindings.push_back(
          {N[0], N[1], VK_DESCRIPTOR_TYPE_SAMPLER, {On.createSampler(N[2])}});
      break;
    case KIND(ConstantDataStorageBuffer):
    case KIND(ConstantDataPointerPushConstant):
      Provide(fromHex(Each.Text), KIND(ConstantDataStorageBuffer));
      break;
    case KIND(ProgramScopeVariablesStorageBuffer):
    case KIND(ProgramScopeVariablePointerPushConstant):
      Variables =
          Provide(fromHex(Each.Text), KIND(ProgramScopeVariablesStorageBuffer));
      break;
    case KIND(PrintfBufferStorageBuffer):
    case KIND(PrintfBufferPointerPushConstant):
      Printed = Provide(std::string(N[2], 0), KIND(PrintfBufferStorageBuffer));
      break;
    default:
      MaySplit |= Each.Kind == KIND(PushConstantRegionOffset);
    }
  }
  for (const Record &Each : Module.Records)
    if (Each.Kind == KIND(ProgramScopeVariablePointerRelocation))
      getBytes(Variables.Address + Each.Numbers[0])
          .copy(static_cast<char *>(Variables.Data) + Each.Numbers[1],
                Each.Numbers[2]);
  for (const std::string &Constructor : Module.Constructors)
    launch(Constructor, {}, {1, {}, {1, 1, 1}, {1, 1, 1}});
}

static uint32_t findSubgroupSize(const std::string &Attributes) {
  const std::string Name = "intel_reqd_sub_group_size(";
  size_t At = Attributes.find(Name);
  return At == std::string::npos
             ? 0
             : std::stoul(Attributes.substr(At + Name.size()));
}

Dispatch Program::bindArguments(const std::string &Kernel,
                                const std::vector<KernelArgument> &Arguments,
                                const Grid &Work) {
  static const std::map<uint32_t, VkDescriptorType> Descriptors = {
      {KIND(ArgumentStorageBuffer), VK_DESCRIPTOR_TYPE_STORAGE_BUFFER},
      {KIND(ArgumentSampledImage), VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE},
      {KIND(ArgumentStorageImage), VK_DESCRIPTOR_TYPE_STORAGE_IMAGE},
      {KIND(ArgumentUniformTexelBuffer),
       VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER},
      {KIND(ArgumentStorageTexelBuffer),
       VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER},
      {KIND(ArgumentSampler), VK_DESCRIPTOR_TYPE_SAMPLER}};
  if (!Module.Kernels.count(Kernel))
    throw std::runtime_error("the module has no kernel " + Kernel);
  Dispatch Job = Shared;
  Job.Entry = Kernel;
  Job.SubgroupSize = findSubgroupSize(Module.Kernels[Kernel].Attributes);
  std::map<uint32_t, size_t> BindingOfArgument;
  // By these a kernel knows which of its arguments are one buffer.
  constexpr uint32_t FirstBufferIdentity = 10000;
  std::map<const void *, uint32_t> FirstBindings;
  std::string Uniforms;
  Binding OfUniforms{0, 0, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER};
  for (const Record &Each : Module.Kernels[Kernel].Records) {
    const std::vector<uint32_t> &N = Each.Numbers;
    auto GetBound = [&]() -> Resource & {
      return Job.Bindings[BindingOfArgument.at(N[0])].Elements[0];
    };
    auto Push = [&](uint32_t Fact) {
      place(Job.PushConstants, getBytes(Fact), N[1], N[2]);
    };
    switch (Each.Kind) {
    case KIND(ArgumentPodPushConstant):
    case KIND(ArgumentPointerPushConstant):
      place(Job.PushConstants, Arguments.at(N[0]), N[1], N[2]);
      break;
    case KIND(ArgumentPodUniform):
    case KIND(ArgumentPointerUniform):
      OfUniforms.Set = N[1];
      OfUniforms.Number = N[2];
      place(Uniforms, Arguments.at(N[0]), N[3], N[4]);
      break;
    case KIND(NormalizedSamplerMaskPushConstant):
      // The kernel is told what was asked for, and scales its coordinates.
      Push(GetBound().Mask);
      GetBound() = On.createSampler(GetBound().Mask | NormalizedCoordinates);
      break;
    case KIND(ImageArgumentInfoChannelOrderPushConstant):
      Push(getOpenCLFormat(GetBound().Format).Order);
      break;
    case KIND(ImageArgumentInfoChannelDataTypePushConstant):
      Push(getOpenCLFormat(GetBound().Format).Type);
      break;
    case KIND(ArgumentWorkgroup):
      Job.SpecConstants[N[1]] =
          (std::get<uint32_t>(Arguments.at(N[0])) + N[2] - 1) / N[2];
      break;
    case KIND(PropertyRequiredWorkgroupSize):
      if (Work.Group != Extent{N[0], N[1], N[2]})
        throw std::runtime_error(Kernel + " needs another size of group");
      break;
    default:
      if (!Descriptors.count(Each.Kind))
        throw std::runtime_error("the module has an unknown kind of record");
      const auto *Given = std::get_if<Resource>(&Arguments.at(N[0]));
      if (Given && Each.Kind == KIND(ArgumentStorageBuffer))
        Job.SpecConstants[FirstBufferIdentity + N[2]] =
            FirstBindings.emplace(Given->Data, N[2]).first->second;
      BindingOfArgument[N[0]] = Job.Bindings.size();
      Job.Bindings.push_back({N[1],
                              N[2],
                              Descriptors.at(Each.Kind),
                              {Given ? *Given : On.createBuffer("", 0)}});
    }
  }
  if (!Uniforms.empty()) {
    // This one is read in rows of four words.
    Uniforms.resize((Uniforms.size() + 15) & ~15U);
    OfUniforms.Elements = {On.createBuffer(Uniforms.data(), Uniforms.size())};
    Job.Bindings.push_back(OfUniforms);
  }
  return Job;
}

void Program::runPart(Dispatch Job, const Grid &Work, Extent FirstGroup,
                      Extent Group) {
  Extent FirstItem;
  Extent Groups;
  for (int Axis : {0, 1, 2}) {
    FirstItem[Axis] = Work.Offset[Axis] + FirstGroup[Axis] * Work.Group[Axis];
    Groups[Axis] = (Work.Items[Axis] - 1) / Work.Group[Axis] + 1;
  }
  const std::map<uint32_t, Extent> Specialized = {
      {KIND(SpecConstantWorkgroupSize), Group},
      {KIND(SpecConstantGlobalOffset), Work.Offset},
      {KIND(SpecConstantWorkDim), {Work.Dimensions}}};
  const std::map<uint32_t, Extent> Pushed = {
      {KIND(PushConstantRegionOffset), FirstItem},
      {KIND(PushConstantRegionGroupOffset), FirstGroup},
      {KIND(PushConstantGlobalOffset), Work.Offset},
      {KIND(PushConstantGlobalSize), Work.Items},
      {KIND(PushConstantNumWorkgroups), Groups},
      {KIND(PushConstantEnqueuedLocalSize), Work.Group}};
  for (const auto &[Kind, Numbers, Text] : Module.Records)
    if (Pushed.count(Kind))
      place(Job.PushConstants, getBytes(Pushed.at(Kind)), Numbers[0],
            Numbers[1]);
    else if (Specialized.count(Kind))
      for (size_t Axis = 0; Axis < Numbers.size(); ++Axis)
        Job.SpecConstants[Numbers[Axis]] = Specialized.at(Kind)[Axis];
  On.run(Module.Code, Job);
}

namespace {
/// Groups of one size, in a row along one axis.
struct Stretch {
  uint32_t First, Count, Size;
};
} // namespace

static std::vector<Stretch> splitAxis(uint32_t Items, uint32_t Size,
                                      uint32_t MostGroups) {
  std::vector<Stretch> Parts;
  for (uint32_t First = 0; First < Items / Size; First += Parts.back().Count)
    Parts.push_back({First, std::min(MostGroups, Items / Size - First), Size});
  if (Items % Size)
    Parts.push_back({Items / Size, 1, Items % Size});
  return Parts;
}

std::string Program::launch(const std::string &Kernel,
                            const std::vector<KernelArgument> &Arguments,
                            const Grid &Work) {
  Dispatch Job = bindArguments(Kernel, Arguments, Work);
  std::vector<Stretch> Parts[3];
  for (int Axis : {0, 1, 2}) {
    const uint32_t Most = On.Properties.limits.maxComputeWorkGroupCount[Axis];
    Parts[Axis] = splitAxis(Work.Items[Axis], Work.Group[Axis], Most);
    if (!MaySplit &&
        (Parts[Axis].size() > 1 || Work.Items[Axis] % Work.Group[Axis]))
      throw std::runtime_error(
          "a launch has only whole groups, and at most " +
          std::to_string(Most) +
          " groups in a row; compile with --spirv-split-launches");
  }
  for (const Stretch &Z : Parts[2])
    for (const Stretch &Y : Parts[1])
      for (const Stretch &X : Parts[0]) {
        Job.Groups = {X.Count, Y.Count, Z.Count};
        runPart(Job, Work, {X.First, Y.First, Z.First},
                {X.Size, Y.Size, Z.Size});
      }
  if (!Printed.Data)
    return "";
  std::string Text =
      formatPrinted(Module, {static_cast<char *>(Printed.Data), Printed.Bytes});
  std::memset(Printed.Data, 0, Printed.Bytes);
  return Text;
}
