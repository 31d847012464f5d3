//===- Sources.cpp --------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Lets through what kernels and their build scripts really have.
//
//===----------------------------------------------------------------------===//

#include "Workarounds.h"

using namespace clang;
using namespace clang::driver;
using namespace clang::spirv;
using namespace llvm::opt;

void spirv::restoreLanguage(DriverLine &Line) {
  StringRef Standard = Line.getGiven().getLastArgValue(options::OPT_cl_std_EQ);
  for (const Arg *Language : Line.getGiven().filtered(options::OPT_x))
    if (!Standard.empty() && Language->containsValue("c"))
      Line.replace(*Language, {"-x", Standard.contains("++") ? "clcpp" : "cl"});
}

void spirv::keepPointerTypesAWarning(DriverLine &Line) {
  if (!Line.IsDXC &&
      !llvm::is_contained(
          Line.getGiven().getAllArgValues(options::OPT_W_Joined), "error"))
    Line.prepend({"-Wno-error=incompatible-pointer-types"});
}
