//===- debugging.h ----------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan's validation layer prints this, where it is asked to.
//
//===----------------------------------------------------------------------===//

__INTRINSIC(debug_printf, nothrow)
template <class... Values> void printf(__Text format, Values... values) {
  __spv_debug_printf<void>(format, values...);
}
