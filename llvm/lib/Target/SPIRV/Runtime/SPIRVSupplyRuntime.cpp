//===- SPIRVSupplyRuntime.cpp ---------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Finds the declarations that are C's runtime, by their names and their types,
// and defines them. In OpenCL C these names are the program's own, so there it
// has to be whole: another file could define them.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Runtime/SPIRVRuntime.h"
#include "Support/SPIRVMetadata.h"
#include "Utils/SPIRVSymbols.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Target/SPIRV/WholeProgram.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Value *returnZero(const RuntimeCall &C) {
  return C.Result->isVoidTy() ? nullptr : Constant::getNullValue(C.Result);
}

static Value *trapInstead(const RuntimeCall &C) {
  return C.B.CreateIntrinsic(C.Result, Intrinsic::trap, {});
}

static constexpr RuntimeFunction IntegerFunctions[] = {
    {"abs labs llabs", "nn", [](const RuntimeCall &C) {
       Value *Size =
           C.B.CreateBinaryIntrinsic(Intrinsic::abs, C[0], C.B.getFalse());
       return C.B.CreateZExtOrTrunc(Size, C.Result);
     }}};

/// A library that is linked later may know better what these should do. A
/// virtual destructor names operator delete, though there is no operator new.
/// And a program never exits.
static constexpr RuntimeFunction FunctionsOfWholePrograms[] = {
    {"abort _ZSt9terminatev", "v", trapInstead},
    {"__assert_fail", "vppip", trapInstead},
    {"__cxa_deleted_virtual __cxa_pure_virtual", "v", returnZero},
    {"__cxa_atexit", "ippp", returnZero},
    {"_ZdlPv", "vp", returnZero},
    {"_ZdlPvj _ZdlPvm", "vpn", returnZero}};

/// Only their addresses are used: by the description of a class, which
/// dynamic_cast would read, and by __cxa_atexit.
static bool isVariableOfRuntime(const GlobalValue &Symbol) {
  return isa<GlobalVariable>(Symbol) && Symbol.isDeclaration() &&
         (Symbol.getName().starts_with("_ZTVN10__cxxabiv1") ||
          Symbol.getName() == "__dso_handle");
}

static bool fitsSignature(FunctionType *Ty, StringRef Signature) {
  Type *Float = nullptr;
  auto Fits = [&](Type *Part, char Letter) {
    if (Letter == 'f')
      return (Part->isHalfTy() || Part->isFloatTy() || Part->isDoubleTy()) &&
             is_contained({Part, (Type *)nullptr}, std::exchange(Float, Part));
    if (Letter == 'p')
      return Part->isPointerTy() &&
             (!Ty->getReturnType()->isPointerTy() ||
              (Ty->getNumParams() &&
               Ty->getReturnType() == Ty->getParamType(0)));
    return Letter == 'v' ? Part->isVoidTy()
                         : Part->isIntegerTy(32) ||
                               (Letter == 'n' && Part->isIntegerTy(64));
  };
  return !Ty->isVarArg() &&
         std::equal(Ty->subtype_begin(), Ty->subtype_end(), Signature.begin(),
                    Signature.end(), Fits);
}

namespace {
struct RuntimeMatch {
  const RuntimeFunction *Row = nullptr;
  StringRef Name;
  bool IsMath = false;
  bool NeedsWholeProgram = false;
};
} // namespace

/// Adds the name for each type of float. A long double is a double.
static void addMathNames(StringMap<RuntimeMatch> &Matches, RuntimeMatch Match) {
  auto [Stem, Reentrant] = Match.Name.split('_');
  for (StringRef Suffix : {"", "f", "l", "f16", "f32", "f64"})
    Matches[(Stem + Suffix + (Reentrant.empty() ? "" : "_r")).str()] = Match;
}

static StringMap<RuntimeMatch> listRuntimeFunctions() {
  StringMap<RuntimeMatch> Matches;
  for (const RuntimeFunction &Row : getMathFunctions())
    for (StringRef Name : split(Row.Names, ' '))
      addMathNames(Matches, {&Row, Name, /*IsMath=*/true});
  auto Add = [&](ArrayRef<RuntimeFunction> Rows, bool NeedsWholeProgram) {
    for (const RuntimeFunction &Row : Rows)
      for (StringRef Name : split(Row.Names, ' '))
        Matches[Name] = {&Row, Name, /*IsMath=*/false, NeedsWholeProgram};
  };
  Add(getComplexFunctions(), /*NeedsWholeProgram=*/false);
  Add(getStringFunctions(), /*NeedsWholeProgram=*/false);
  Add(IntegerFunctions, /*NeedsWholeProgram=*/false);
  Add(FunctionsOfWholePrograms, /*NeedsWholeProgram=*/true);
  return Matches;
}

static const RuntimeMatch *findInRuntime(const Function &F) {
  if (!F.isDeclaration() || F.isIntrinsic() || F.use_empty())
    return nullptr;
  static const StringMap<RuntimeMatch> Matches = listRuntimeFunctions();
  auto Found = Matches.find(F.getName());
  return Found != Matches.end() && fitsSignature(F.getFunctionType(),
                                                 Found->second.Row->Signature)
             ? &Found->second
             : nullptr;
}

bool SPIRV::isSuppliedByBackend(const GlobalValue &Symbol) {
  const auto *F = dyn_cast<Function>(&Symbol);
  return F ? findInRuntime(*F) != nullptr : isVariableOfRuntime(Symbol);
}

static const RuntimeMatch *findToSupply(const Function &F,
                                        const ModuleContext &Ctx) {
  const RuntimeMatch *Match = findInRuntime(F);
  bool MayBeLinked = Match && (Match->NeedsWholeProgram ||
                               (Ctx.M.getNamedMetadata(SourceVersionKind) &&
                                !F.getName().starts_with("__")));
  return MayBeLinked && !Ctx.isWholeProgram() ? nullptr : Match;
}

/// In place of a call, the code has that call's fast-math flags.
static void expandCalls(Function &F, const RuntimeMatch &Match) {
  for (Use &U : make_early_inc_range(F.uses()))
    if (auto *Call = dyn_cast<CallInst>(U.getUser());
        Call && isCallee(U) && Call->getCalledFunction() == &F) {
      IRBuilder<> B(Call);
      if (isa<FPMathOperator>(Call))
        B.setFastMathFlags(Call->getFastMathFlags());
      replaceInstruction(
          *Call, Match.Row->Build({B, Match.Name, Call->getType(),
                                   to_vector_of<Value *>(Call->args())}));
    }
}

static void defineFunction(Function &F, const RuntimeMatch &Match) {
  F.setLinkage(GlobalValue::InternalLinkage);
  F.setSubprogram(nullptr);
  IRBuilder<> B(BasicBlock::Create(F.getContext(), "", &F));
  Value *Result =
      Match.Row->Build({B, Match.Name, F.getReturnType(),
                        to_vector_of<Value *>(make_pointer_range(F.args()))});
  B.CreateRet(F.getReturnType()->isVoidTy() ? nullptr : Result);
}

static void supplyRuntime(ModuleContext &Ctx) {
  for (Function &F : Ctx.M) {
    const RuntimeMatch *Match = findToSupply(F, Ctx);
    if (Match && Match->IsMath)
      expandCalls(F, *Match);
    if (Match && !F.use_empty())
      defineFunction(F, *Match);
  }
  for (GlobalVariable &Variable : make_early_inc_range(Ctx.M.globals()))
    if (Ctx.isWholeProgram() && isVariableOfRuntime(Variable)) {
      Variable.replaceAllUsesWith(Constant::getNullValue(Variable.getType()));
      Variable.eraseFromParent();
    }
}

const Invariant SPIRV::SuppliedRuntime = {
    "no function of C's runtime is imported", [](ModuleContext &Ctx) {
      return none_of(Ctx.M,
                     [&](const Function &F) { return findToSupply(F, Ctx); });
    }};

const Step SPIRV::SupplyRuntime = {"spirv-supply-runtime",
                                   "SPIRV supply C's runtime", supplyRuntime,
                                   /*Needs=*/{},
                                   /*Leaves=*/{&SuppliedRuntime}};
