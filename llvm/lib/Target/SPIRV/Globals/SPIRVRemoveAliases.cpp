//===- SPIRVRemoveAliases.cpp ---------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Removes the symbols that mean something only to LLVM or to a linker.
//
//===----------------------------------------------------------------------===//

#include "Globals/SPIRVPrepareGlobals.h"
#include "Utils/SPIRVForwarders.h"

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

void SPIRV::removeAliasesAndLists(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  for (GlobalAlias &Alias : make_early_inc_range(M.aliases()))
    removeAlias(Alias, Ctx);
  for (GlobalVariable &Variable : make_early_inc_range(M.globals())) {
    if (Variable.getName().starts_with("llvm.") && Variable.use_empty())
      Variable.eraseFromParent();
    else if (Variable.isThreadLocal() && !Variable.use_empty() &&
             !Ctx.Env.HasThreadLocalVariables)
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
