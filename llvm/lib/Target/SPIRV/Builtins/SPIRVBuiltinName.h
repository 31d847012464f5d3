//===- SPIRVBuiltinName.h - Demangle a builtin ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_BUILTINS_SPIRVBUILTINNAME_H
#define LLVM_LIB_TARGET_SPIRV_BUILTINS_SPIRVBUILTINNAME_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace llvm {
class LLVMContext;
class Type;

namespace SPIRV {

/// What a mangled name tells of a function that its IR type does not.
struct BuiltinName {
  struct Parameter {
    /// The number, vector or handle that it is or points to, or null.
    Type *Ty = nullptr;
    bool IsPointer = false;
    bool IsUnsigned = false;
  };

  BuiltinName(StringRef Symbol, LLVMContext &Context);

  Parameter getParameter(unsigned Index) const {
    return Index < Parameters.size() ? Parameters[Index] : Parameter();
  }

  /// Without template arguments, but with any namespace.
  std::string Name;
  SmallVector<Parameter, 4> Parameters;
  /// A function that takes a user's type only shares a builtin's name.
  bool HasOnlyOpenCLTypes = false;
};

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_BUILTINS_SPIRVBUILTINNAME_H
