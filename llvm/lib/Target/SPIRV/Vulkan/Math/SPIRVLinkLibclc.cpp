//===- SPIRVLinkLibclc.cpp ------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// GLSL's functions may be far off, or undefined, where OpenCL's are not. Those
// come from libclc, and only what a module calls is read.
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Math/SPIRVLinkLibclc.h"
#include "Builtins/SPIRVBuiltinsSteps.h"
#include "Utils/SPIRVExpandConstants.h"
#include "Utils/SPIRVLanewise.h"
#include "Vulkan/Interface/SPIRVInterfaceSteps.h"
#include "Vulkan/Math/SPIRVTightenArithmetic.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
/// The functions that are called and not yet linked.
struct WantedFunctions : SmallVector<std::string, 4> {
  explicit WantedFunctions(ModuleContext &) {}
};
} // namespace

static std::string mangleParameter(Type *Ty) {
  if (Ty->isVectorTy())
    return "Dv" + utostr(getLanes(Ty)) + "_" +
           mangleParameter(Ty->getScalarType());
  if (Ty->isHalfTy())
    return "Dh";
  return Ty->isIntegerTy() ? "i" : Ty->isDoubleTy() ? "d" : "f";
}

/// \p Second is the type of the result that goes through the last argument.
static Value *callOnce(BuiltinBuilder &B, StringRef Name, Type *Ty,
                       SmallVector<Value *, 4> Arguments, Type *Second) {
  // Any other function gives the same for a half as for its value as a float.
  bool DependsOnFormat =
      Ty->isHalfTy() && (Name == "fract" || Name == "nextafter");
  auto Widen = [&](Type *Own) {
    return Own->getScalarType()->is16bitFPTy() && !DependsOnFormat
               ? withLanesOf(B.getFloatTy(), Own)
               : Own;
  };
  std::string Symbol = ("_Z" + Twine(Name.size()) + Name).str();
  Value *Destination = Second ? Arguments.pop_back_val() : nullptr;
  for (Value *&V : Arguments) {
    if (V->getType()->isFPOrFPVectorTy())
      V = B.CreateFPExt(V, Widen(V->getType()));
    Symbol += mangleParameter(V->getType());
  }
  if (Second) {
    Arguments.push_back(B.createVariable(Widen(Second)));
    Symbol += "P" + mangleParameter(Widen(Second));
  }
  Function *Callee = B.M.getFunction(Symbol);
  if (!Callee || Callee->use_empty())
    B.Ctx.get<WantedFunctions>().push_back(Symbol);
  CallInst *Call = B.CreateCall(
      B.M.getOrInsertFunction(
          Symbol,
          FunctionType::get(
              Widen(Ty),
              to_vector(map_range(Arguments, std::mem_fn(&Value::getType))),
              false)),
      Arguments);
  Call->setCallingConv(CallingConv::SPIR_FUNC);
  auto Narrow = [&](Value *V, Type *Own) {
    return Own->isFPOrFPVectorTy() ? B.CreateFPTrunc(V, Own) : V;
  };
  if (Second)
    B.CreateStore(Narrow(B.CreateLoad(Widen(Second), Arguments.back()), Second),
                  Destination);
  return Narrow(Call, Ty);
}

Value *SPIRV::callLibclc(BuiltinBuilder &B, StringRef Name, Type *Ty,
                         ArrayRef<Value *> Arguments) {
  if (Name == "length" || Name == "normalize")
    return callOnce(B, Name, Ty, to_vector<4>(Arguments), nullptr);
  Type *Second = nullptr;
  if (Arguments.back()->getType()->isPointerTy())
    Second = is_contained({"frexp", "lgamma_r", "remquo"}, Name)
                 ? B.getInt32Ty()
                 : Ty->getScalarType();
  return buildByLanes(
      B, Ty, Arguments, [&](ArrayRef<Value *> Parts, unsigned Lane) {
        SmallVector<Value *, 4> Own(Parts);
        if (Second)
          Own.back() = B.CreateConstGEP1_32(Second, Own.back(), Lane);
        return callOnce(B, Name, Ty->getScalarType(), Own, Second);
      });
}

static std::string findLibclc(const Options &Opts) {
  if (!Opts.Libclc.empty())
    return Opts.Libclc;
  static char Anchor;
  SmallString<128> Path(sys::path::parent_path(
      sys::path::parent_path(sys::fs::getMainExecutable("", &Anchor))));
  sys::path::append(Path, "lib", "spirv", "libclc.bc");
  return std::string(Path);
}

static Expected<std::unique_ptr<Module>> readLibclc(StringRef Path,
                                                    const Module &User) {
  auto File = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  if (!File)
    return errorCodeToError(File.getError());
  auto Library =
      getOwningLazyBitcodeModule(std::move(*File), User.getContext());
  if (!Library)
    return Library.takeError();
  if (Error E = (*Library)->materializeMetadata())
    return std::move(E);
  for (NamedMDNode &Node : make_early_inc_range((*Library)->named_metadata()))
    Node.eraseFromParent();
  (*Library)->setTargetTriple(User.getTargetTriple());
  (*Library)->setDataLayout(User.getDataLayout());
  return Library;
}

static void allowErrorOfCalls(Function &F, StringRef Prefix, float Units,
                              function_ref<bool(Type *)> IsMeant) {
  for (Instruction &I : instructions(F))
    if (const auto *Call = dyn_cast<CallInst>(&I);
        Call && IsMeant(I.getType()->getScalarType()) &&
        Call->getCalledOperand()->getName().starts_with(Prefix))
      allowError(I, Units);
}

void SPIRV::markInexactSqrt(Function &F) {
  allowErrorOfCalls(F, "_Z4sqrt", 3, std::mem_fn(&Type::isFloatTy));
}

/// Of fma, libclc only needs that a result which fits is exact.
static void relaxLibraryCalls(Function &F) {
  markInexactSqrt(F);
  allowErrorOfCalls(F, "_Z3fma", 1, std::mem_fn(&Type::isFloatingPointTy));
}

bool SPIRV::linkLibclc(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  SmallVector<std::string, 4> Wanted;
  Wanted.swap(Ctx.get<WantedFunctions>());
  if (Wanted.empty())
    return false;
  std::string Path = findLibclc(Ctx.Opts);
  auto Library = readLibclc(Path, M);
  if (!Library) {
    Ctx.error(M, "Vulkan needs libclc for '" + Wanted.front() + "', but '" +
                     Path +
                     "' cannot be read: " + toString(Library.takeError()) +
                     "; name it with --spirv-libclc");
    return false;
  }
  // The linker would fill in even a declaration that is no longer called.
  for (Function &F : make_early_inc_range(M))
    if (F.isDeclaration() && F.use_empty() && !F.isIntrinsic())
      F.eraseFromParent();
  Linker::linkModules(M, std::move(*Library), Linker::LinkOnlyNeeded,
                      [](Module &Linked, const StringSet<> &Added) {
                        for (StringRef Name : Added.keys())
                          if (GlobalValue *Symbol = Linked.getNamedValue(Name);
                              Symbol && !Symbol->isDeclaration()) {
                            Symbol->setLinkage(GlobalValue::InternalLinkage);
                            if (auto *F = dyn_cast<Function>(Symbol))
                              relaxLibraryCalls(*F);
                          }
                      });
  for (StringRef Name : Wanted)
    if (Function *F = M.getFunction(Name); F && F->isDeclaration())
      Ctx.error(M, "'" + Name + "' is not supported on Vulkan");
  for (Function &F : M)
    expandConstantExpressions(F);
  lowerBuiltinsOfLibrary(Ctx);
  inlineForShaders(Ctx);
  return !Ctx.hasErrors();
}
