//===- SPIRVPrintfFormat.h --------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVPRINTFFORMAT_H
#define LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVPRINTFFORMAT_H

#include "Support/SPIRVContext.h"
#include "llvm/IR/IRBuilder.h"

namespace llvm::SPIRV {

/// Whether OpenCL C has each conversion of \p Format, as it is spelled.
bool isFormatOfOpenCL(StringRef Format);
/// Returns what a format without conversions prints.
std::string unescapeFormat(StringRef Format);

/// A conversion of C or OpenCL C, with its arguments.
struct PrintfField {
  bool hasFixedSizes() const {
    return isa<ConstantInt>(Width) && isa<ConstantInt>(Precision);
  }
  /// It must have fixed sizes.
  std::string spellForOpenCL() const;

  /// Of "%-8.2v4hlf", the last three are "-", "v4" and "hl".
  StringRef Spelling, Flags, Vector, Length;
  char Letter;
  /// Both are of type i32, and a negative precision is none.
  Value *Width, *Precision;
  Value *Argument;
};

/// Reads a format of printf, in which text and conversions take turns.
class FormatReader {
public:
  FormatReader(ModuleContext &Ctx, IRBuilderBase &B, CallInst &Call,
               StringRef Format)
      : Ctx(Ctx), B(B), Call(Call), Rest(Format) {}

  bool isAtEnd() const { return Rest.empty(); }
  /// Returns the format up to the next conversion. A stray percent sign is
  /// doubled, so that it prints itself.
  std::string takeText();
  /// Returns nothing at the end, if the arguments have run out, and after an
  /// error.
  std::optional<PrintfField> takeField();
  /// Reports an error unless \p Field has fixed sizes.
  bool checkFixedSizes(const PrintfField &Field);

private:
  Value *takeArgument();
  Value *takeSize(StringRef Spelling);

  ModuleContext &Ctx;
  IRBuilderBase &B;
  CallInst &Call;
  StringRef Rest;
  unsigned NextArgument = 1;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVPRINTFFORMAT_H
