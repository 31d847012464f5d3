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
#include "llvm/Bitcode/NewerBitcode.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/IRReader/InputVerifier.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Target/SPIRV/KernelCalls.h"
#include "llvm/Target/SPIRV/WholeProgram.h"

namespace llvm::tools {

/// Like parseIR. Of a whole program's bitcode, it reads only what is reached.
inline Expected<std::unique_ptr<Module>>
parseInput(MemoryBufferRef File, bool IsWholeProgram, LLVMContext &Context,
           ParserCallbacks Callbacks = {}) {
  ArrayRef<uint8_t> Bytes = arrayRefFromStringRef(File.getBuffer());
  if (IsWholeProgram && isBitcode(Bytes.begin(), Bytes.end())) {
    Expected<std::unique_ptr<Module>> M =
        getLazyBitcodeModule(File, Context, /*ShouldLazyLoadMetadata=*/false,
                             /*IsImporting=*/false, std::move(Callbacks));
    if (Error E = M ? SPIRV::reduceToWholeProgram(**M) : M.takeError())
      return createFileError(File.getBufferIdentifier(), std::move(E));
    return M;
  }
  SMDiagnostic Fault;
  if (std::unique_ptr<Module> M =
          parseIR(File, Fault, Context, std::move(Callbacks)))
    return M;
  std::string Text;
  raw_string_ostream OS(Text);
  Fault.print(/*ProgName=*/nullptr, OS, /*ShowColors=*/false);
  return createStringError(StringRef(Text).rtrim());
}

using InputParser = function_ref<Expected<std::unique_ptr<Module>>(
    std::unique_ptr<MemoryBuffer>)>;

/// Opens the file \p Name, or standard input for "-". Then it upgrades what \p
/// Parse makes of that, and verifies it.
inline Expected<std::unique_ptr<Module>>
readInput(StringRef Name, InputParser Parse, bool Verifies = true) {
  auto File = MemoryBuffer::getFileOrSTDIN(Name);
  if (!File)
    return createFileError(Name,
                           createStringError("Could not open input file: " +
                                             File.getError().message()));
  if (Error E = refuseNewerBitcode(**File))
    return createFileError(Name, std::move(E));
  std::optional<InputVerifier> Verifier;
  if (Verifies)
    Verifier.emplace();
  Expected<std::unique_ptr<Module>> M = Parse(std::move(*File));
  if (!M)
    return M;
  SPIRV::upgradeKernelCalls(**M);
  if (Verifier && Verifier->isBroken(**M))
    return createFileError(
        Name, createStringError("input module cannot be verified"));
  return M;
}

} // namespace llvm::tools

#endif // TOOLS_COMMON_INPUT_H
