//===- SPV_EXT_float8.h -----------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// IR has no type for a small float, so its bits travel in an integer.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPV_EXT_FLOAT8_H
#define LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPV_EXT_FLOAT8_H

#include "Calls/SPIRVInstructionCall.h"

namespace llvm::SPIRV {

/// A record of SPV_EXT_float8.td.
struct SmallFloat {
  StringLiteral Format, Name;
  Word Value;
  uint8_t ExponentBits, MantissaBits, Width, Largest;
  bool HasInfinity, NeedsShortFloat;
  std::optional<Capability::Capability> ForMatrix;

  unsigned getMagnitudeBits() const { return ExponentBits + MantissaBits; }
  bool isSigned() const { return Width > getMagnitudeBits(); }
};
ArrayRef<SmallFloat> getSmallFloats();

// SPV_EXT_float8-Core.cpp: between i32s that hold the bits, and floats.
Value *decodeInCore(BuiltinBuilder &B, const SmallFloat &From, Value *Bits);
Value *encodeInCore(BuiltinBuilder &B, const SmallFloat &To, Value *Number,
                    bool Saturates);

// SPV_EXT_float8-Types.cpp
/// Returns the type with the lanes or the rows of \p Shape, for an instruction.
/// Without a format, that is of 4-bit integers.
Type *getEncodedType(const SmallFloat *Format, Type *Shape);
Word buildEncodedType(GlobalRegistry &Registry, Type *Ty);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPV_EXT_FLOAT8_H
