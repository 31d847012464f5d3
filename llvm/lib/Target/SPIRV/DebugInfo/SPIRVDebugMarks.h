//===- SPIRVDebugMarks.h - Where debug information goes ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Functions are encoded without debug information, and leave marks. It is added
// to the finished module, so it can change neither an instruction nor an id.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_DEBUGINFO_SPIRVDEBUGMARKS_H
#define LLVM_LIB_TARGET_SPIRV_DEBUGINFO_SPIRVDEBUGMARKS_H

#include "MCTargetDesc/SPIRVBaseInfo.h"

namespace llvm {
class DbgVariableRecord;
class DILocation;
class Function;

namespace SPIRV {
class GlobalRegistry;

struct DebugMark {
  enum MarkKind : uint8_t {
    /// Before OpFunction, and after OpLabel.
    FunctionStart,
    BlockStart,
    /// Before a phi or a variable, where only OpLine may stand.
    Prologue,
    Code,
    Variable
  };

  MarkKind Kind;
  /// How many words of function definitions come before it.
  size_t Offset;
  const Function *F;
  const DILocation *Location = nullptr;
  const DbgVariableRecord *Record = nullptr;
  /// The id of the variable's value or address, if an instruction computes it.
  Word Value = 0;
};

void addDebugInfo(GlobalRegistry &Registry);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_DEBUGINFO_SPIRVDEBUGMARKS_H
