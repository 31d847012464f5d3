//===- SPV_INTEL_device_side_avc_motion_estimation.cpp --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// intel_sub_group_avc_ime_set_weighted_sad is
// OpSubgroupAvcImeSetWeightedSadINTEL, and so on.
//
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVBuiltinName.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Module/SPIRVGlobalRegistry.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::SPIRV;

static const InstrInfo *findAvcInstr(const Twine &Name) {
  return findInstr(("SubgroupAvc" + Name + "INTEL").str());
}

/// The few names that OpenCL C spells otherwise, or has for two instructions.
static std::string toAvcName(StringRef Builtin, size_t NumArguments) {
  std::string Name =
      convertToCamelFromSnakeCase(Builtin, /*capitalizeFirst=*/true);
  StringRef Rest = Name;
  if (Rest.consume_front("ImeGetStreamout"))
    return ("ImeGetStreamout" + Twine(NumArguments == 2 ? "Single" : "Dual") +
            "Reference" + Rest)
        .str();
  if (Rest == "SicConfigureIpe")
    return Name + (NumArguments == 8 ? "Luma" : "LumaChroma");
  if (Rest == "SicSetSkcBilinearFilterEnable")
    return "SicSetBilinearFilterEnable";
  if (Rest.ends_with("MultiReference") && NumArguments == 5)
    return Name + "Interlaced";
  if (Rest.ends_with("MinorShapes"))
    return Rest.drop_back().str();
  return Rest.ends_with("BestInterDistortion") ? Name + "s" : Name;
}

/// OpenCL C passes the images and one sampler, and SPIR-V each image with it.
static void combineImages(SmallVectorImpl<Value *> &Arguments,
                          BuiltinBuilder &B) {
  auto *Found = find_if(Arguments, [](Value *V) {
    return getTypeClass(V->getType()) == SamplerClass;
  });
  if (Found == Arguments.end())
    return;
  Value *Sampler = *Found;
  Arguments.erase(Found);
  for (Value *&V : Arguments)
    if (ImageType::get(V->getType())) {
      auto *Image = cast<TargetExtType>(V->getType());
      V = B.createOp(OpVmeImageINTEL,
                     TargetExtType::get(B.getContext(), "spirv.VmeImageINTEL",
                                        Image->type_params(),
                                        Image->int_params()),
                     {V, Sampler});
    }
}

static Value *lowerAvcCall(CallInst &Call, const BuiltinName &Callee,
                           BuiltinBuilder &B) {
  StringRef Builtin = Callee.Name;
  // One function also has an older name, without "avc".
  if (!Builtin.consume_front("intel_sub_group_avc_") &&
      !(Builtin.ends_with("_ime_ref_window_size") &&
        Builtin.consume_front("intel_sub_group_")))
    return nullptr;
  SmallVector<Value *> Arguments(Call.args());
  std::string Name = toAvcName(Builtin, Arguments.size());
  combineImages(Arguments, B);
  if (const InstrInfo *Instr = findAvcInstr(Name))
    return B.createOp(Instr->Opcode, Call.getType(), Arguments);

  // Each stage has the functions of "Mce" too, on its own payload or result.
  StringRef Stage = StringRef(Name).take_front(3);
  const InstrInfo *Common = findAvcInstr("Mce" + StringRef(Name).substr(3));
  bool IsSetter = Call.getType()->isTargetExtTy();
  StringRef Part = IsSetter ? "Payload" : "Result";
  const InstrInfo *ToCommon = findAvcInstr(Stage + "ConvertToMce" + Part);
  if (!Common || !ToCommon || Arguments.empty())
    return nullptr;
  Type *CommonTy = TargetExtType::get(B.getContext(),
                                      ("spirv.AvcMce" + Part + "INTEL").str());
  Arguments.back() = B.createOp(ToCommon->Opcode, CommonTy, Arguments.back());
  Value *V = B.createOp(Common->Opcode, IsSetter ? CommonTy : Call.getType(),
                        Arguments);
  return IsSetter
             ? B.createOp(findAvcInstr("MceConvertTo" + Stage + Part)->Opcode,
                          Call.getType(), V)
             : V;
}

static Word buildVmeImage(GlobalRegistry &Registry, Type *Ty) {
  if (getTypeClass(Ty) != VmeImageINTELClass)
    return 0;
  auto *Handle = cast<TargetExtType>(Ty);
  Type *Image = TargetExtType::get(Ty->getContext(), "spirv.Image",
                                   Handle->type_params(), Handle->int_params());
  return Registry.getHandle(Handle, OpTypeVmeImageINTEL,
                            Registry.getType(Image));
}

SPIRV_PLUGIN(SPV_INTEL_device_side_avc_motion_estimation) = {
    [](ModuleContext &Ctx) {
      Ctx.Hooks.LowerCall.push_back(lowerAvcCall);
      Ctx.Hooks.BuildType.push_back(buildVmeImage);
    }};
