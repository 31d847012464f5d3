//===- SPIRVAnnotations.h ---------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reads annotations in the form that clang gives them.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_METADATA_SPIRVANNOTATIONS_H
#define LLVM_LIB_TARGET_SPIRV_METADATA_SPIRVANNOTATIONS_H

#include "Support/SPIRVMetadata.h"
#include "llvm/IR/Module.h"

namespace llvm::SPIRV {

/// Each takes the operand that points to the annotation's part.
StringRef getAnnotationText(const Value *Pointer);
SmallVector<Constant *> getAnnotationArguments(Value *Pointer);

struct ParsedAnnotation {
  SmallVector<EnumerantUse, 2> Uses;
  /// What is to be kept as UserSemantic.
  std::string Rest;
};
/// \p Targets is a set of DecorationTargets.
Expected<ParsedAnnotation> parseAnnotation(StringRef Text, unsigned Targets,
                                           ModuleContext &Ctx);

/// Is given what is annotated, the text and the arguments.
using AnnotationHandler =
    function_ref<bool(GlobalObject &, StringRef, ArrayRef<Constant *>)>;

/// Removes the entries of llvm.global.annotations for which \p Handle returns
/// true.
void consumeAnnotations(Module &M, AnnotationHandler Handle);
/// Removes the texts and arguments that no annotation uses any more.
void eraseAnnotationStrings(Module &M);

/// The handler for the annotations that stand for attributes.
bool applySourceAttribute(GlobalObject &Object, StringRef Text,
                          ArrayRef<Constant *> Arguments);
/// Applies it to a whole module, before the optimizer.
void lowerSourceAttributes(Module &M);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_METADATA_SPIRVANNOTATIONS_H
