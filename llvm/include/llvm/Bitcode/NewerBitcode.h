//===- NewerBitcode.h - Refuse bitcode from a newer LLVM --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_BITCODE_NEWERBITCODE_H
#define LLVM_BITCODE_NEWERBITCODE_H

#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Config/llvm-config.h"

namespace llvm {

/// The reader would stop at the first record that it does not know, or misread
/// one that has changed. Whatever else is wrong is left for it to say.
inline Error refuseNewerBitcode(MemoryBufferRef Buffer) {
  std::string Producer =
      expectedToOptional(getBitcodeProducerString(Buffer)).value_or("");
  StringRef Version = Producer;
  unsigned Major = 0;
  if (!Version.consume_front("LLVM") ||
      StringRef(Version).consumeInteger(10, Major) ||
      Major <= LLVM_VERSION_MAJOR)
    return Error::success();
  return createStringError("this bitcode is from LLVM " + Version +
                           ", which is newer than LLVM " LLVM_VERSION_STRING
                           "; make it with LLVM " +
                           Twine(LLVM_VERSION_MAJOR) + " or older");
}

} // namespace llvm

#endif // LLVM_BITCODE_NEWERBITCODE_H
