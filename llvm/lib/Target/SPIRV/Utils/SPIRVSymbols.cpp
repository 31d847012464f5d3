//===- SPIRVSymbols.cpp ---------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Utils/SPIRVSymbols.h"
#include "Support/SPIRVMetadata.h"

using namespace llvm;
using namespace llvm::SPIRV;

bool SPIRV::isCallee(const Use &U) {
  const auto *Call = dyn_cast<CallBase>(U.getUser());
  return Call && Call->isCallee(&U);
}

Function &SPIRV::createProcedure(IRBuilderBase &B, Module &M,
                                 const Twine &Name) {
  Function *F = Function::Create(FunctionType::get(B.getVoidTy(), false),
                                 GlobalValue::InternalLinkage, Name, M);
  F->setCallingConv(CallingConv::SPIR_FUNC);
  B.SetInsertPoint(BasicBlock::Create(M.getContext(), "", F));
  B.SetCurrentDebugLocation(DebugLoc());
  B.SetInsertPoint(B.CreateRetVoid());
  return *F;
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
