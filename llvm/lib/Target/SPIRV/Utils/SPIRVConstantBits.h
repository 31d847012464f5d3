//===- SPIRVConstantBits.h --------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An initializer as the bits that it has in memory.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVCONSTANTBITS_H
#define LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVCONSTANTBITS_H

#include "llvm/IR/Constants.h"

namespace llvm::SPIRV {

/// Writes \p C into \p Bits, from the bit \p Position on. What is not a number,
/// such as padding or poison, is left as it is.
void placeBits(APInt &Bits, const Constant &C, uint64_t Position,
               const DataLayout &DL);

/// Returns \p C without the addresses in it. \p Store is given each, with its
/// distance from the start of \p C plus \p Offset.
Constant *takeAddresses(Constant *C, uint64_t Offset, const DataLayout &DL,
                        function_ref<void(Constant *, uint64_t)> Store);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVCONSTANTBITS_H
