//===- SPIRVContext.h - What passes share -----------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// All that the backend knows of a module and that is not IR. Since none of it
// is kept in the IR, nothing in the input can pose as it.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVCONTEXT_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVCONTEXT_H

#include "Support/SPIRVDiagnostics.h"
#include "Support/SPIRVFeatures.h"
#include "Support/SPIRVHooks.h"
#include "Support/SPIRVLocality.h"
#include "Support/SPIRVTypes.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/Module.h"
#include <memory>

namespace llvm::SPIRV {
struct Invariant;

class ModuleContext {
public:
  ModuleContext(Module &M, const Triple &TT, const Options &Opts);
  ModuleContext(const ModuleContext &) = delete;

  /// Reports and returns. Later passes skip the module, and nothing is written.
  void error(const Site &Where, const Twine &Message);
  void warning(const Site &Where, const Twine &Message) const;
  bool hasErrors() const { return HasErrors; }

  /// Whether no other module will be linked with these kernels.
  bool isWholeProgram() const {
    return Opts.IsWholeProgram || Env.HostsKernels;
  }

  /// The type of \p V in SPIR-V: for a pointer, with what it points to.
  Type *getDeducedType(const Value &V) const {
    Type *Ty = V.getType();
    if (!Ty->isPointerTy() && !Ty->isTargetExtTy())
      return Ty;
    Type *Deduced = DeducedTypes.lookup(&V);
    return Deduced ? Deduced : toTyped(Ty);
  }
  FunctionType *getSignature(const Function &F) const {
    FunctionType *Deduced = Signatures.lookup(&F);
    return Deduced ? Deduced : F.getFunctionType();
  }

  /// The one \p T of this module, which is made from the context on first use.
  /// It is how a higher layer or an extension keeps state.
  template <typename T> T &get() {
    static char Key;
    if (auto Found = Parts.find(&Key); Found != Parts.end())
      return *static_cast<T *>(Found->second.get());
    auto Part = std::make_shared<T>(*this);
    Parts[&Key] = Part;
    return *Part;
  }

  /// Prints the IR, with the modes and the deduced types as comments.
  void print(raw_ostream &OS) const;

  Module &M;
  const Options Opts;
  const Features Target;
  const Environment &Env;
  HookTable Hooks;

  /// How many instructions the lowerings have built.
  uint64_t NumBuilt = 0;
  /// A pass has brought in functions that the earlier ones have not seen.
  bool HasNewCode = false;
  /// What the passes so far have left.
  SmallPtrSet<const Invariant *, 16> Established;
  /// For each entry point, a list of !{i32 mode, operands...}.
  DenseMap<const Function *, const MDNode *> Modes;
  /// Only the values for which there is more to say than IR does.
  ValueTable<Type *> DeducedTypes;
  DenseMap<const Function *, FunctionType *> Signatures;
  /// How many results each function has. Counting them again would take a walk.
  DenseMap<const Function *, unsigned> NumValues;

private:
  bool HasErrors = false;
  SmallDenseMap<const void *, std::shared_ptr<void>> Parts;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVCONTEXT_H
