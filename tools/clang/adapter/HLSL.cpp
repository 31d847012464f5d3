//===- HLSL.cpp -----------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Workarounds.h"

using namespace clang;
using namespace clang::spirv;

void spirv::disableLifetimesInHLSL(DriverLine &Line) {
  if (Line.IsDXC)
    Line.prepend({"-Xclang", "-disable-lifetime-markers"});
}

void spirv::disableGuardsInHLSL(DriverLine &Line) {
  if (Line.IsDXC)
    Line.prepend({"-Xclang", "-fno-threadsafe-statics"});
}
