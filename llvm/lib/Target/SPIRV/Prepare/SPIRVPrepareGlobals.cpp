//===- SPIRVPrepareGlobals.cpp - Make globals expressible -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Afterwards there are no aliases and no llvm.* variables, no function calls
// an entry point, and no instruction has a constant expression for an operand.
//
//===----------------------------------------------------------------------===//

#include "Prepare/SPIRVForwarders.h"
#include "Prepare/SPIRVPrepareSteps.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVTypes.h"
#include "Support/SPIRVVariables.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// SPIR-V gives a symbol one name. A function's second name goes to a
/// forwarder, and a variable that has not exported its own name takes that of
/// its alias.
static void removeAlias(GlobalAlias &Alias, ModuleContext &Ctx) {
  Constant *Aliasee = Alias.getAliasee();
  Alias.replaceAllUsesWith(Aliasee);
  if (!Alias.hasLocalLinkage()) {
    auto *Named =
        dyn_cast<GlobalObject>(Aliasee->stripPointerCastsAndAliases());
    GlobalObject *Export =
        Named && Named->hasLocalLinkage() && isa<GlobalVariable>(Named)
            ? Named
            : nullptr;
    if (auto *F = dyn_cast_if_present<Function>(Named)) {
      Function &Forwarder = createFunctionLike(*F, F->getFunctionType(), "");
      buildForwarder(Forwarder, *F);
      Export = &Forwarder;
    }
    if (Export) {
      Export->setLinkage(Alias.getLinkage());
      Export->takeName(&Alias);
    } else {
      Ctx.warning(Ctx.M,
                  "the alias '" + Alias.getName() +
                      "' is not exported: SPIR-V gives a variable one name");
    }
  }
  Alias.eraseFromParent();
}

static void removeAliasesAndLists(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  for (GlobalAlias &Alias : make_early_inc_range(M.aliases()))
    removeAlias(Alias, Ctx);
  for (GlobalVariable &Variable : make_early_inc_range(M.globals())) {
    if (Variable.getName().starts_with("llvm.") && Variable.use_empty())
      Variable.eraseFromParent();
    else if (Variable.isThreadLocal() && !Variable.use_empty() &&
             Ctx.Env.HasAddresses)
      Ctx.error(
          Variable,
          "SPIR-V has no thread_local variables; use a variable of the kernel");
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

/// SPIR-V has no array without a length. AMD's reader takes the largest one
/// for shared memory that gets its size at the launch.
static void markLaunchSizedArrays(Module &M) {
  for (GlobalVariable &Variable : make_early_inc_range(M.globals()))
    if (auto *Ty = dyn_cast<ArrayType>(Variable.getValueType());
        Ty && !Ty->getNumElements() && Variable.isDeclaration() &&
        Variable.getAddressSpace() == LocalSpace)
      replaceContents(Variable, PoisonValue::get(ArrayType::get(
                                    Ty->getElementType(), UINT32_MAX)));
}

static bool isCall(const Use &U) {
  const auto *Call = dyn_cast<CallBase>(U.getUser());
  return Call && Call->isCallee(&U);
}

/// A block holds the address of its function, but clang calls that by name and
/// enqueues a kernel around it. So blocks need no function pointers.
static void forgetBlockAddress(Function &F) {
  Type *Generic = PointerType::get(F.getContext(), GenericSpace);
  bool IsClangs = F.getName().starts_with("__") ||
                  (!F.arg_empty() && F.getArg(0)->getType() == Generic);
  if (F.hasLocalLinkage() && IsClangs &&
      F.getName().rtrim("0123456789_.").ends_with("_block_invoke") &&
      all_of(F.uses(), [&](const Use &U) {
        return isCall(U) || (isa<AddrSpaceCastOperator>(U.getUser()) &&
                             U.getUser()->getType() == Generic);
      }))
    F.replaceUsesWithIf(Constant::getNullValue(F.getType()),
                        [](Use &U) { return !isCall(U); });
}

/// The type of a function pointer does not say that an argument is copied or
/// extended, and so an indirect call does neither. It reaches a forwarder,
/// whose direct call does.
static void forwardIndirectCalls(Function &F) {
  AttributeMask Conventions;
  for (auto Kind : {Attribute::ByVal, Attribute::SExt, Attribute::ZExt})
    Conventions.addAttribute(Kind);
  AttributeList Plain = F.getAttributes();
  for (unsigned Index : seq<unsigned>(F.arg_size()))
    Plain = Plain.removeParamAttributes(F.getContext(), Index, Conventions);
  F.removeDeadConstantUsers();
  if (Plain == F.getAttributes() || F.isIntrinsic() || all_of(F.uses(), isCall))
    return;
  Function &Forwarder =
      createFunctionLike(F, F.getFunctionType(), F.getName() + ".indirect");
  Forwarder.setAttributes(Plain);
  Forwarder.removeFnAttr(Attribute::Memory);
  F.replaceUsesWithIf(&Forwarder, [](Use &U) { return !isCall(U); });
  buildForwarder(Forwarder, F);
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
  Kernel.removeDeadConstantUsers();
  if (!Kernel.hasName())
    Kernel.setName("__unnamed_kernel");
  if (any_of(Kernel.uses(), isCall))
    copyForCallers(Kernel);
}

namespace {
struct ModuleKind {
  explicit ModuleKind(ModuleContext &Ctx)
      : IsLibrary(none_of(Ctx.M, isEntryPoint)) {}
  bool IsLibrary;
};
} // namespace

void SPIRV::withholdExport(GlobalObject &Symbol, ModuleContext &Ctx,
                           const Twine &Reason) {
  // Of an inline function, each module that wants it has its own.
  if (Symbol.hasExternalLinkage() && Ctx.get<ModuleKind>().IsLibrary &&
      !Ctx.hasErrors())
    Ctx.error(Symbol, Reason);
  Symbol.setLinkage(GlobalValue::InternalLinkage);
  Symbol.setComdat(nullptr);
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

  if (Ctx.Target.isForAMD())
    markLaunchSizedArrays(M);
  checkPortability(Ctx);
  for (Function &F : M)
    if (isEntryPoint(F))
      separateEntryPoint(F, Ctx);
    else if (Ctx.Target.has(Ability::FunctionPointers))
      forwardIndirectCalls(F);
    else
      forgetBlockAddress(F);
  checkConstants(Ctx);
  if (Ctx.hasErrors())
    return;
  for (Function &F : M)
    expandConstantExpressions(F);
}

const Step SPIRV::PrepareGlobals = {
    "spirv-prepare-globals", "SPIRV prepare globals", prepareGlobals,
    /*Needs=*/{&NoAnnotations, &ResolvedMetadata},
    /*Leaves=*/{&PlainSymbols, &NoConstantExpressions}};
