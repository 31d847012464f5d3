//===- KernelCalls.h --------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TARGET_SPIRV_KERNELCALLS_H
#define LLVM_TARGET_SPIRV_KERNELCALLS_H

#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

namespace llvm::SPIRV {

/// Newer clangs put a kernel's body into a function with this before its name.
constexpr StringLiteral TwinPrefix = "__clang_ocl_kern_imp_";

/// clang 19 calls a kernel with the kernel's own convention, which the
/// verifiers of later LLVMs refuse. This gives such calls that of a function,
/// and returns them. The backend takes either.
inline SmallVector<CallBase *> upgradeKernelCalls(Module &M) {
  SmallVector<CallBase *> Calls;
  for (Function &F : M)
    if (F.getCallingConv() == CallingConv::SPIR_KERNEL)
      for (User *U : F.users())
        if (auto *Call = dyn_cast<CallBase>(U);
            Call && Call->getCallingConv() == CallingConv::SPIR_KERNEL) {
          Call->setCallingConv(CallingConv::SPIR_FUNC);
          Calls.push_back(Call);
        }
  return Calls;
}

} // namespace llvm::SPIRV

#endif // LLVM_TARGET_SPIRV_KERNELCALLS_H
