//===- SPIRVLanewise.h ------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVLANEWISE_H
#define LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVLANEWISE_H

#include "Calls/SPIRVInstructionCall.h"

namespace llvm::SPIRV {

/// Builds \p Ty from its lanes. Each is made from that lane of the operands
/// that are vectors, and from the others as they are.
Value *buildByLanes(IRBuilderBase &B, Type *Ty, ArrayRef<Value *> Operands,
                    function_ref<Value *(ArrayRef<Value *>, unsigned)> Build);
/// Like createOp, but lane by lane for a vector that the target lacks.
Value *createLanewiseOp(BuiltinBuilder &B, unsigned Opcode, Type *Ty,
                        ArrayRef<Value *> Operands);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVLANEWISE_H
