#include "Reflection.h"
#include <spirv/unified1/NonSemanticClspvReflection.h>
#include <spirv/unified1/spirv.h>
#include <stdexcept>

static std::string getText(const uint32_t *Words) {
  return reinterpret_cast<const char *>(Words);
}

Reflection::Reflection(const std::vector<uint32_t> &Module) {
  constexpr size_t HeaderWords = 5;
  if (Module.size() < HeaderWords || Module[0] != SpvMagicNumber)
    throw std::runtime_error("the module is not SPIR-V");
  Code.assign(Module.begin(), Module.begin() + HeaderWords);
  std::map<uint32_t, uint32_t> Constants;
  std::map<uint32_t, std::string> Strings;
  std::map<uint32_t, std::string> NonSemanticSets;
  std::map<uint32_t, KernelReflection *> KernelsById;
  for (const uint32_t *Words = &Module[HeaderWords], *End = nullptr;
       Words < Module.data() + Module.size(); Words = End) {
    End = Words + (*Words >> SpvWordCountShift);
    const uint32_t Opcode = *Words & SpvOpCodeMask;
    if (Opcode == SpvOpCapability)
      Capabilities.insert(Words[1]);
    if (Opcode == SpvOpConstant)
      Constants[Words[2]] = Words[3];
    if (Opcode == SpvOpString)
      Strings[Words[1]] = getText(Words + 2);
    if (Opcode == SpvOpExtInstImport &&
        !getText(Words + 2).rfind("NonSemantic.", 0)) {
      NonSemanticSets[Words[1]] = getText(Words + 2);
      continue;
    }
    if (Opcode != SpvOpExtInst || !NonSemanticSets.count(Words[3])) {
      if (Opcode != SpvOpExtension ||
          getText(Words + 1) != "SPV_KHR_non_semantic_info")
        Code.insert(Code.end(), Words, End);
      continue;
    }
    if (NonSemanticSets[Words[3]].rfind("NonSemantic.ClspvReflection.", 0))
      continue;
    Record New{Words[4]};
    const uint32_t *Operands = Words + 5;
    if (New.Kind == NonSemanticClspvReflectionKernel) {
      KernelsById[Words[2]] = &Kernels[Strings[Operands[1]]];
      KernelsById[Words[2]]->Attributes = Strings[Operands[4]];
      if (Strings[Operands[4]].find("constructor") != std::string::npos)
        Constructors.push_back(Strings[Operands[1]]);
      continue;
    }
    // A launch needs neither the names of arguments nor sizes of variables.
    if (New.Kind == NonSemanticClspvReflectionArgumentInfo ||
        New.Kind == NonSemanticClspvReflectionWorkgroupVariableSize)
      continue;
    std::vector<Record> &List = KernelsById.count(*Operands)
                                    ? KernelsById[*Operands++]->Records
                                    : Records;
    for (; Operands != End; ++Operands)
      if (Strings.count(*Operands))
        New.Text = Strings[*Operands];
      else if (Constants.count(*Operands))
        New.Numbers.push_back(Constants[*Operands]);
    // A text that is too long for one instruction goes on in the next.
    if (!List.empty() && List.back().Kind == New.Kind &&
        List.back().Numbers == New.Numbers)
      List.back().Text += New.Text;
    else
      List.push_back(New);
  }
}
