//===- SPIRVMetadata.h - The metadata that the backend reads ----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVMETADATA_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVMETADATA_H

#include "Support/SPIRVContext.h"
#include "llvm/IR/Function.h"

namespace llvm::SPIRV {

constexpr StringLiteral DecorationsKind = "spirv.Decorations";
constexpr StringLiteral ParameterDecorationsKind = "spirv.ParameterDecorations";
constexpr StringLiteral ExecutionModesKind = "spirv.ExecutionMode";
/// Each node is !{%struct poison, i32 member, !{decorations...}}.
constexpr StringLiteral MemberDecorationsKind = "spirv.MemberDecorations";
constexpr StringLiteral MemoryModelKind = "spirv.MemoryModel";
constexpr StringLiteral SourceVersionKind = "opencl.ocl.version";
constexpr StringLiteral SourceExtensionsKind = "opencl.used.extensions";
/// Marks a comparison of pointers, and then their casts to numbers, if any
/// result will do when they are in different objects.
constexpr StringLiteral WithinObjectKind = "spirv.within.object";

/// A kernel that is only declared is imported like any other function.
inline bool isEntryPoint(const Function &F) {
  return !F.isDeclaration() &&
         (F.getCallingConv() == CallingConv::SPIR_KERNEL ||
          F.hasFnAttribute("hlsl.shader"));
}

/// Returns nothing unless "hlsl.shader" names a stage that \p Env has.
std::optional<Word> getExecutionModel(const Function &F,
                                      const Environment &Env);

struct MetadataRule {
  StringLiteral Name;
  OperandKind Kind;
  Word Value;
  std::initializer_list<int64_t> Bounds;
  StringLiteral Warning;
  std::optional<Word> DefaultValue;
  bool IgnoresZero;
  StringLiteral Companion;
  StringLiteral Keyword;
  StringLiteral Option;
  bool TakesType;

  const EnumerantInfo &getTarget() const {
    return *lookupEnumerant(Kind, Value);
  }
};

ArrayRef<MetadataRule> getMetadataRules();

/// A mode or a decoration whose parameters have been checked. Each of them is
/// an i32, a string, or a poison value that stands for its type.
struct EnumerantUse {
  static Expected<EnumerantUse> read(const EnumerantInfo &Info,
                                     ArrayRef<Metadata *> Parameters,
                                     ModuleContext &Ctx);
  /// From the enumerant's value and its parameters.
  static Expected<EnumerantUse>
  read(OperandKind Kind, ArrayRef<MDOperand> Operands, ModuleContext &Ctx);
  /// From the value of an enumerant whose parameters are all numbers.
  static Expected<EnumerantUse> read(OperandKind Kind, Word Value,
                                     ArrayRef<Word> Numbers,
                                     ModuleContext &Ctx);
  /// From a node that has been checked.
  static EnumerantUse get(OperandKind Kind, const MDNode &Node);

  Word getNumber(unsigned Index) const;
  std::string describe() const;
  MDNode *toMetadata(LLVMContext &Context) const;

  const EnumerantInfo *Info;
  SmallVector<Metadata *, 3> Parameters;
};

Expected<Word> readNumber(const Metadata *Operand, int64_t Min, int64_t Max);
Metadata *getInt32Metadata(LLVMContext &Context, Word Value);
/// Whether anything may have metadata of this kind. If not, no walk is needed.
bool isKnownMetadata(const Module &M, StringRef Kind);

MDNode *makeDecoration(LLVMContext &Context, Word Decoration,
                       Metadata *Parameter = nullptr);
/// These add to the decorations that are yet to be checked.
template <typename Holder>
void addDecorations(Holder &H, ArrayRef<Metadata *> Decorations) {
  H.setMetadata(DecorationsKind,
                MDNode::concatenate(H.getMetadata(DecorationsKind),
                                    MDNode::get(H.getContext(), Decorations)));
}
inline void addDecoration(GlobalObject &Object, Word Decoration,
                          Metadata *Parameter = nullptr) {
  addDecorations(Object,
                 makeDecoration(Object.getContext(), Decoration, Parameter));
}
void decorateParameter(Argument &Parameter, ArrayRef<Metadata *> Decorations);
/// Returns the node of a checked decoration of \p I, or null.
const MDNode *findDecoration(const Instruction &I, Word Decoration);
std::optional<Word> getRoundingMode(const Instruction &I);
/// Whether \p I is what OnFloatArithmetic means.
bool isFloatArithmetic(const Instruction &I);
/// Returns an operand of a checked mode or decoration; 0 is its value.
Word getNumber(const MDNode &Node, unsigned Index);

/// Gathers the modes or the decorations of one target.
class EnumerantList {
public:
  /// \p TargetKinds is a set of DecorationTargets, and \p Ty the type of the
  /// target.
  EnumerantList(ModuleContext &Ctx, const Site &Where, unsigned TargetKinds,
                Type *Ty = nullptr)
      : Ctx(Ctx), Where(Where), TargetKinds(TargetKinds), Ty(Ty) {}
  /// For the modes of \p Kernel.
  EnumerantList(ModuleContext &Ctx, Function &Kernel)
      : EnumerantList(Ctx, Kernel, 0) {
    Owner = &Kernel;
  }

  /// Reports \p Use if it is wrong, contradicts an earlier one, or is not
  /// available. \p Source names the metadata. Returns whether it is in the
  /// list.
  bool add(Expected<EnumerantUse> Use, const Twine &Source);
  void addAll(const Metadata *Decorations, const Twine &Source);
  SmallVector<const EnumerantUse *, 2> getGroup(StringRef Group) const;
  MDNode *toMetadata() const;

private:
  struct Entry {
    EnumerantUse Use;
    std::string Source;
    bool IsDropped;
  };

  ModuleContext &Ctx;
  Site Where;
  Function *Owner = nullptr;
  unsigned TargetKinds;
  Type *Ty;
  SmallVector<Entry, 2> Entries;
};

/// Adds a mode without operands, unless it is there.
void addPlainMode(SmallVectorImpl<const MDNode *> &Modes, Word Mode,
                  LLVMContext &Context);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVMETADATA_H
