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
#include "Utils/SPIRVExpandConstants.h"
#include "Utils/SPIRVLanewise.h"
#include "Vulkan/Math/SPIRVMathSteps.h"
#include "Vulkan/Math/SPIRVTightenArithmetic.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Target/SPIRV/InexactSqrt.h"
#include "llvm/Transforms/IPO/Internalize.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Marks a declaration that libclc has to define.
static constexpr StringLiteral WantedAttribute = "spirv-libclc";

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
  CallInst *Call = B.CreateCall(
      B.M.getOrInsertFunction(
          Symbol,
          FunctionType::get(
              Widen(Ty),
              to_vector(map_range(Arguments, std::mem_fn(&Value::getType))),
              false)),
      Arguments);
  Call->setCallingConv(CallingConv::SPIR_FUNC);
  if (Function *Callee = Call->getCalledFunction();
      Callee && Callee->isDeclaration())
    Callee->addFnAttr(WantedAttribute);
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

static bool isWanted(const Function &F) {
  return F.isDeclaration() && !F.use_empty() &&
         F.hasFnAttribute(WantedAttribute);
}

static void adoptLinked(Module &M, const StringSet<> &Added) {
  internalizeModule(M, [&](const GlobalValue &Symbol) {
    return !Added.contains(Symbol.getName());
  });
  for (StringRef Name : Added.keys())
    if (Function *F = M.getFunction(Name))
      relaxLibraryCalls(*F);
}

static void linkLibclc(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  auto First = find_if(M, isWanted);
  if (First == M.end())
    return;
  StringRef Path = Ctx.Opts.Libclc;
  if (Path.empty())
    return Ctx.error(M, "Vulkan needs libclc for '" + First->getName() +
                            "'; name it with --spirv-libclc");
  auto Library = readLibclc(Path, M);
  if (!Library)
    return Ctx.error(
        M, "Vulkan needs libclc for '" + First->getName() + "', but '" + Path +
               "' cannot be read: " + toString(Library.takeError()) +
               "; name it with --spirv-libclc");
  // The linker would fill in even a declaration that is no longer called.
  for (Function &F : make_early_inc_range(M))
    if (F.isDeclaration() && F.use_empty() && !F.isIntrinsic())
      F.eraseFromParent();
  Linker::linkModules(M, std::move(*Library), Linker::LinkOnlyNeeded,
                      adoptLinked);
  for (Function &F : M) {
    if (isWanted(F))
      Ctx.error(M, "'" + F.getName() + "' is not supported on Vulkan");
    expandConstantExpressions(F);
  }
  Ctx.HasNewCode = true;
}

const Invariant SPIRV::LinkedLibclc = {
    "each function of libclc that is called has a body",
    [](ModuleContext &Ctx) { return none_of(Ctx.M, isWanted); }};

const Step SPIRV::LinkLibclc = {"spirv-link-libclc", "SPIRV link libclc",
                                linkLibclc,
                                /*Needs=*/{&VulkanOperations},
                                /*Leaves=*/{&LinkedLibclc}};
