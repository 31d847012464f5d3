//===- Output.h - What a tool prints ----------------------------*- C++ -*-===//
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
#include "llvm/Support/raw_ostream.h"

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

} // namespace llvm::tools

#endif // SPIRV_TOOLS_COMMON_OUTPUT_H
