//===- SPIRVLocality.h ------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In a large module, most of the time of a walk goes into waiting for memory.
// But a reader allocates instructions much as they follow each other. What is
// here makes use of that, and changes no result.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVLOCALITY_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVLOCALITY_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/Value.h"

namespace llvm::SPIRV {

/// Starts to load what probably lies some instructions after \p V, or before
/// it.
inline void prefetchBeyond([[maybe_unused]] const Value &V,
                           [[maybe_unused]] bool GoesBackward = false) {
#if __has_builtin(__builtin_prefetch)
  // An instruction with its operands takes up to three lines of the cache.
  constexpr intptr_t Distance = 2048;
  uintptr_t Ahead =
      reinterpret_cast<uintptr_t>(&V) + (GoesBackward ? -Distance : Distance);
  for (unsigned Offset : {0, 64, 128})
    __builtin_prefetch(reinterpret_cast<const void *>(Ahead + Offset));
#endif
}

/// Few values lie within 64 bytes of each other. This hash keeps their order,
/// so a walk over a large function also walks over its table.
struct NearbyValueInfo : DenseMapInfo<const Value *> {
  static unsigned getHashValue(const Value *V) {
    return reinterpret_cast<uintptr_t>(V) / 64;
  }
};

template <typename T>
using ValueTable = DenseMap<const Value *, T, NearbyValueInfo>;

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVLOCALITY_H
