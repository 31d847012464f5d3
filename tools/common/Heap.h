//===- Heap.h ---------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_COMMON_HEAP_H
#define TOOLS_COMMON_HEAP_H

#include "llvm/Support/Alignment.h"
#include <cstdlib>
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

namespace llvm::tools {

/// A compiler touches each page of its heap soon after the last, and with small
/// pages a seventh of its time goes into the faults. So this reserves the heap
/// at once and asks for huge pages. Only what is touched takes memory.
inline void reserveHeap() {
  constexpr int Reserved = 256 << 20;
  constexpr int LargestFromHeap = 32 << 20;
  constexpr Align HugePage = Align::Constant<(2 << 20)>();
  mallopt(M_MMAP_THRESHOLD, LargestFromHeap);
  mallopt(M_TRIM_THRESHOLD, 2 * Reserved);
  mallopt(M_TOP_PAD, Reserved);
  char *Start = static_cast<char *>(sbrk(0));
  // What does not fit into the heap of today makes it grow.
  void *volatile Block = std::malloc(LargestFromHeap / 2);
  std::free(Block);
  mallopt(M_TOP_PAD, HugePage.value());
  madvise(Start + offsetToAlignedAddr(Start, HugePage), Reserved,
          MADV_HUGEPAGE);
}

} // namespace llvm::tools

#endif // TOOLS_COMMON_HEAP_H
