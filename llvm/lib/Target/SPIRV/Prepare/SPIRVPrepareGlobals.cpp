//===- SPIRVPrepareGlobals.cpp - Make globals expressible -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Afterwards there are no aliases and no llvm.* variables, no function calls
// an entry point, no writable variable's initializer leads back to itself, and
// no instruction has a constant expression for an operand.
//
//===----------------------------------------------------------------------===//

#include "Prepare/SPIRVPrepareSteps.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVTypes.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void removeAliasesAndLists(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  for (GlobalAlias &Alias : make_early_inc_range(M.aliases())) {
    if (!Alias.hasLocalLinkage())
      Ctx.warning(M, "the alias '" + Alias.getName() +
                         "' is not exported: SPIR-V gives a symbol one name");
    Alias.replaceAllUsesWith(Alias.getAliasee());
    Alias.eraseFromParent();
  }
  for (GlobalVariable &Variable : make_early_inc_range(M.globals())) {
    if (Variable.getName().starts_with("llvm.") && Variable.use_empty())
      Variable.eraseFromParent();
    else if (Variable.hasAvailableExternallyLinkage())
      Variable.setInitializer(nullptr);
  }
  // Such a body is only for the optimizer: the function is an import.
  for (Function &F : M)
    if (F.hasAvailableExternallyLinkage())
      F.deleteBody();
  if (!M.getModuleInlineAsm().empty())
    Ctx.error(M, "SPIR-V has no module-level inline assembly");
}

static bool isCall(const Use &U) {
  const auto *Call = dyn_cast<CallBase>(U.getUser());
  return Call && Call->isCallee(&U);
}

/// A block holds the address of its function, but clang calls that by name and
/// enqueues a kernel around it. So blocks need no function pointers.
static void forgetBlockAddress(Function &F) {
  if (F.hasLocalLinkage() &&
      F.getName().rtrim("0123456789_.").ends_with("_block_invoke"))
    F.replaceUsesWithIf(Constant::getNullValue(F.getType()),
                        [](Use &U) { return !isCall(U); });
}

/// SPIR-V forbids a call of an entry point, so the callers get a copy.
static Function &copyForCallers(Function &Kernel) {
  ValueToValueMapTy Map;
  Function *Copy = CloneFunction(&Kernel, Map);
  Copy->setName(Kernel.getName() + ".callable");
  Copy->setLinkage(GlobalValue::InternalLinkage);
  Copy->setCallingConv(CallingConv::SPIR_FUNC);
  Copy->removeFnAttr("hlsl.shader");
  Kernel.replaceUsesWithIf(Copy, isCall);
  return *Copy;
}

static void separateEntryPoint(Function &Kernel, ModuleContext &Ctx) {
  if (!Kernel.getReturnType()->isVoidTy())
    Ctx.error(Kernel, "a kernel has to return void");
  if (any_of(Kernel.uses(), isCall))
    copyForCallers(Kernel);
}

void SPIRV::dropKernelMetadata(Function &F) {
  DISubprogram *Subprogram = F.getSubprogram();
  F.clearMetadata();
  F.setSubprogram(Subprogram);
}

void SPIRV::matchKernelConventions(Module &M) {
  auto CallsAsFunction = [](const Use &U) {
    return isCall(U) && cast<CallBase>(U.getUser())->getCallingConv() ==
                            CallingConv::SPIR_FUNC;
  };
  for (Function &F : M)
    if (F.getCallingConv() == CallingConv::SPIR_KERNEL &&
        any_of(F.uses(), CallsAsFunction)) {
      Function &Callee = F.isDeclaration() ? F : copyForCallers(F);
      Callee.setCallingConv(CallingConv::SPIR_FUNC);
      dropKernelMetadata(Callee);
    }
}

static void prepareGlobals(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  removeAliasesAndLists(Ctx);
  for (Function &F : M)
    if (isEntryPoint(F))
      separateEntryPoint(F, Ctx);
    else if (!Ctx.Target.has(Ability::FunctionPointers))
      forgetBlockAddress(F);
  breakInitializerCycles(M);
  for (Function &F : M)
    expandConstantExpressions(F);
}

const Step SPIRV::PrepareGlobals = {
    "spirv-prepare-globals", "SPIRV prepare globals", prepareGlobals,
    /*Needs=*/{&NoAnnotations, &ResolvedMetadata},
    /*Leaves=*/{&PlainSymbols, &NoConstantExpressions}};
