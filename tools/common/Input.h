//===- Input.h --------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_COMMON_INPUT_H
#define TOOLS_COMMON_INPUT_H

#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Target/SPIRV/WholeProgram.h"

namespace llvm::tools {

/// Like parseIR. Of a whole program's bitcode, it reads only what is reached.
inline std::unique_ptr<Module>
readInput(MemoryBufferRef File, bool IsWholeProgram, SMDiagnostic &Fault,
          LLVMContext &Context, ParserCallbacks Callbacks = {}) {
  ArrayRef<uint8_t> Bytes = arrayRefFromStringRef(File.getBuffer());
  if (!IsWholeProgram || !isBitcode(Bytes.begin(), Bytes.end()))
    return parseIR(File, Fault, Context, std::move(Callbacks));
  Expected<std::unique_ptr<Module>> M =
      getLazyBitcodeModule(File, Context, /*ShouldLazyLoadMetadata=*/false,
                           /*IsImporting=*/false, std::move(Callbacks));
  if (Error E = M ? SPIRV::reduceToWholeProgram(**M) : M.takeError()) {
    Fault = SMDiagnostic(File.getBufferIdentifier(), SourceMgr::DK_Error,
                         toString(std::move(E)));
    return nullptr;
  }
  return std::move(*M);
}

} // namespace llvm::tools

#endif // TOOLS_COMMON_INPUT_H
