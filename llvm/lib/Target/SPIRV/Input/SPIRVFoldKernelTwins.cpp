//===- SPIRVFoldKernelTwins.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Newer clangs put the body of an OpenCL kernel into an exported twin, which
// has all the attributes of the kernel. The kernel only calls it, and so does
// any function that calls the kernel. The optimizer then inlines the twin, and
// keeps it too. Here the twin becomes private, and gives its body back if it
// can:
//
//   kernel @k(%p) { call @twin(%p) }
//   @twin(%p) { BODY }                  =>    kernel @k(%p) { BODY }
//
// Other modules know a kernel by its own name, as they do with older clangs.
//
//===----------------------------------------------------------------------===//

#include "Input/SPIRVInputSteps.h"
#include "Metadata/SPIRVAnnotations.h"
#include "Support/SPIRVMetadata.h"
#include "Utils/SPIRVSymbols.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Target/SPIRV/KernelCalls.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool isTwin(const GlobalObject &Object) {
  return isa<Function>(Object) && Object.getName().starts_with(TwinPrefix);
}

static Function *findKernelOf(const Function &Twin) {
  return Twin.getParent()->getFunction(
      Twin.getName().drop_front(TwinPrefix.size()));
}

/// Whether \p Kernel does nothing but pass its arguments on to \p Twin, which
/// nothing else uses.
static bool isStubOf(const Function &Kernel, const Function &Twin) {
  if (!Twin.hasOneUse() || Kernel.size() != 1 ||
      Kernel.getFunctionType() != Twin.getFunctionType())
    return false;
  const auto *Call = dyn_cast<CallInst>(Twin.user_back());
  return Call && Call->getFunction() == &Kernel &&
         all_of(Kernel.front(), [&](const Instruction &I) {
           const Value *Address = getLoadStorePointerOperand(&I);
           return &I == Call ||
                  isa<AllocaInst, ReturnInst, DbgInfoIntrinsic>(I) ||
                  isa_and_present<AllocaInst>(Address);
         });
}

static void moveBody(Function &From, Function &To) {
  BasicBlock &Stub = To.front();
  To.splice(To.end(), &From);
  Stub.dropAllReferences();
  Stub.eraseFromParent();
  for (auto [Old, New] : zip_equal(From.args(), To.args()))
    Old.replaceAllUsesWith(&New);
  if (DISubprogram *Subprogram = From.getSubprogram())
    Subprogram->replaceLinkageName(nullptr);
  To.setSubprogram(From.getSubprogram());
}

static void foldDefinition(Function &Twin, Function &Kernel) {
  if (isStubOf(Kernel, Twin))
    moveBody(Twin, Kernel);
  if (Twin.use_empty())
    return Twin.eraseFromParent();
  dropKernelMetadata(Twin);
  Twin.setLinkage(GlobalValue::InternalLinkage);
  Twin.setName(Kernel.getName() + ".callable");
}

static void foldDeclaration(Function &Twin, Function *Kernel) {
  Twin.clearMetadata();
  if (!Kernel) {
    Twin.setName(Twin.getName().drop_front(TwinPrefix.size()).str());
  } else if (Kernel->getFunctionType() == Twin.getFunctionType()) {
    Twin.replaceAllUsesWith(Kernel);
    Twin.eraseFromParent();
  }
}

void SPIRV::foldKernelTwins(Module &M) {
  if (none_of(M, isTwin))
    return;
  consumeAnnotations(M, [](GlobalObject &Object, StringRef,
                           ArrayRef<Constant *>) { return isTwin(Object); });
  for (Function &Twin : make_early_inc_range(make_filter_range(M, isTwin))) {
    Function *Kernel = findKernelOf(Twin);
    if (Twin.isDeclaration())
      foldDeclaration(Twin, Kernel);
    else if (Kernel && isEntryPoint(*Kernel))
      foldDefinition(Twin, *Kernel);
  }
}

const Invariant SPIRV::NoKernelTwins = {
    "no kernel has its body in a second function, as clang 22 writes it",
    [](ModuleContext &Ctx) {
      return none_of(
          make_filter_range(Ctx.M, isTwin), [](const Function &Twin) {
            const Function *Kernel = findKernelOf(Twin);
            return !Twin.isDeclaration() && Kernel && isEntryPoint(*Kernel);
          });
    }};

const Step SPIRV::FoldKernelTwins = {
    "spirv-fold-kernel-twins", "SPIRV fold kernel twins",
    [](ModuleContext &Ctx) { foldKernelTwins(Ctx.M); },
    /*Needs=*/{},
    /*Leaves=*/{&NoKernelTwins}};
