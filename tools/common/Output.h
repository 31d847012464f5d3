//===- Output.h - What a tool prints and writes -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef SPIRV_TOOLS_COMMON_OUTPUT_H
#define SPIRV_TOOLS_COMMON_OUTPUT_H

#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/ToolOutputFile.h"

namespace llvm::tools {

/// The context's own handler would end the process at the first error.
struct PrintDiagnostics : DiagnosticHandler {
  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    const auto *Remark = dyn_cast<DiagnosticInfoOptimizationBase>(&Info);
    if (Remark && !Remark->isEnabled())
      return true;
    DiagnosticPrinterRawOStream Printer(errs());
    Info.print(
        Printer << LLVMContext::getDiagnosticMessagePrefix(Info.getSeverity())
                << ": ");
    Printer << "\n";
    return true;
  }
};

/// Leaves no file if it fails.
inline Error writeWhole(StringRef Name, StringRef Bytes) {
  std::error_code Code;
  ToolOutputFile File(Name, Code, sys::fs::OF_None);
  if (!Code) {
    File.os() << Bytes;
    File.os().flush();
    Code = File.os().error();
    File.os().clear_error();
  }
  if (Code)
    return createFileError(Name, Code);
  File.keep();
  return Error::success();
}

/// The output of an earlier run must not pass for that of one that has failed.
inline void removeStaleOutput(StringRef Name) {
  if (Name != "-" && sys::fs::is_regular_file(Name))
    sys::fs::remove(Name);
}

} // namespace llvm::tools

#endif // SPIRV_TOOLS_COMMON_OUTPUT_H
