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
class FunctionType;
class LLVMContext;
class Type;

namespace SPIRV {

/// What a mangled name tells of a function that its IR type does not.
struct BuiltinName {
  struct Parameter {
    /// The number, vector or handle that it is or points to, or null. Of a
    /// pointer to void it is void.
    Type *Ty = nullptr;
    bool IsPointer = false;
    bool IsUnsigned = false;
    /// A class, an enum or a reference: no builtin of OpenCL C takes one.
    bool IsForeign = false;
  };

  BuiltinName(StringRef Symbol, LLVMContext &Context);

  Parameter getParameter(unsigned Index) const {
    return Index < Parameters.size() ? Parameters[Index] : Parameter();
  }

  /// Whether the name says of the parameters what \p Signature does.
  bool agreesWith(const FunctionType &Signature) const;

  /// Without template arguments, but with any namespace.
  std::string Name;
  SmallVector<Parameter, 4> Parameters;
  bool IsMangled = false;
  bool HasOnlyOpenCLTypes = false;
  /// A template, or a function that takes a foreign type.
  bool IsOfUser = false;
};

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_BUILTINS_SPIRVBUILTINNAME_H
