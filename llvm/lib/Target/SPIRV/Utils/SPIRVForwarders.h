//===- SPIRVForwarders.h ----------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A function that is to have a second name or a second signature gets another
// function, which passes its arguments on.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVFORWARDERS_H
#define LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVFORWARDERS_H

#include "llvm/IR/Instructions.h"

namespace llvm::SPIRV {

/// Returns an internal function with the attributes of \p Model, and no body.
Function &createFunctionLike(Function &Model, FunctionType *Ty,
                             const Twine &Name);

/// Gives \p From a body that calls \p To, and returns that call. A parameter
/// that only \p To has is given poison.
CallInst &buildForwarder(Function &From, Function &To);

/// Replaces \p Old by a function of the type \p Ty, with the same body. The
/// caller has to make the calls and the body fit.
Function &changeSignature(Function &Old, FunctionType *Ty);

/// Linking C with OpenCL C gives calls whose pointers are into other address
/// spaces than the callee's. Returns the callee if it is defined, and that is
/// all that differs.
Function *findCalleeWithOtherPointers(const CallBase &Call);
/// Replaces \p Call by one of \p Callee, with casts for those pointers.
void castPointersOfCall(CallBase &Call, Function &Callee);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVFORWARDERS_H
