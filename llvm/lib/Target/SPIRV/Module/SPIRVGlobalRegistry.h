//===- SPIRVGlobalRegistry.h ------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVGLOBALREGISTRY_H
#define LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVGLOBALREGISTRY_H

#include "Module/SPIRVModuleBuilder.h"
#include "Support/SPIRVTypes.h"

namespace llvm {
class Argument;
class APInt;
class ConstantExpr;
class GEPOperator;

namespace SPIRV {

class HostType;
struct SizedArray;

/// Gives an id to everything that lives outside functions, and declares it on
/// first use, once for the whole module. What SPIR-V cannot say is reported,
/// and gets an id all the same so that the caller can go on.
class GlobalRegistry : public ModuleBuilder {
public:
  explicit GlobalRegistry(ModuleContext &Ctx);

  const Module &getModule() const { return M; }
  const Features &getFeatures() const { return Target; }

  // SPIRVGlobalTypes.cpp
  Word getType(Type *Ty);
  bool hasType(Type *Ty) const { return Types.contains(Ty); }
  /// Reports \p Ty, and returns the id of a type to go on with.
  Word refuse(Type *Ty, const Twine &Reason = "has no SPIR-V equivalent");
  /// For a pointer whose type means something to its user.
  Type *keepPointee(Type *Pointee) const {
    return Target.has(Ability::UntypedPointers) ? getKeptPointee(Pointee)
                                                : Pointee;
  }
  /// Replaces \p Opcode where pointers have no types, and then returns true:
  /// the instruction has to name what its pointer points to.
  bool pickUntypedForm(unsigned &Opcode) const;
  /// Declares the type of a handle, which is named after it.
  Word getHandle(TargetExtType *Ty, unsigned Opcode, ArrayRef<Word> Words);

  // SPIRVShaderTypes.cpp
  /// Whether the module has the memory model Vulkan.
  bool hasVulkanMemoryModel() const { return HasVulkanMemoryModel; }
  /// Whether others may have to see what \p F does to buffers and images.
  bool sharesGlobalMemory(const Function &F) const;

  // SPIRVAddressSpaces.cpp
  StorageClass::StorageClass getStorageClass(unsigned AddressSpace);
  /// The casts that take a pointer from one address space to another, each with
  /// the type of its result.
  SmallVector<std::pair<unsigned, Type *>, 2>
  getAddressCasts(TypedPointerType *From, unsigned To);

  // SPIRVGlobalConstants.cpp
  /// The type that \p C has without a cast.
  Type *getTypeOf(const Constant *C);
  Word getConstant(const Constant *C) { return getConstant(C, getTypeOf(C)); }
  Word getConstant(const Constant *C, Type *Ty);
  Word getInt32(Word Value);
  Word getNull(Type *Ty) { return getGlobal(OpConstantNull, getType(Ty)); }
  /// Returns 0 unless \p V is a constant, and \p Ty its type with a sign.
  Word getSignedConstant(const Value *V, Type *Ty);
  Word getSpecConstant(Word SpecId, const Constant *Default);
  static void appendBits(SmallVectorImpl<Word> &Words, const APInt &Bits);

  // SPIRVGlobalObjects.cpp
  Word getVariable(const GlobalVariable &Variable);

  /// Appends the value and the parameters of a mode or a decoration that
  /// SPIRVResolveMetadata.cpp has accepted.
  const EnumerantInfo &appendEnumerant(SmallVectorImpl<Word> &Words,
                                       OperandKind Kind, const MDNode &Node);

  // SPIRVGlobalFunctions.cpp
  Word getFunction(const Function &F);
  /// Adds OpFunction and the parameters, which have consecutive ids.
  void addFunctionHeader(const Function &F, Word FirstParameter);
  /// Returns the function for OpEntryPoint, and adds it if it is a second one.
  Word addEntryFunction(const Function &Kernel);

private:
  Word buildType(Type *Ty);
  Word buildSizedArray(const SizedArray &Array);
  Word buildShaderType(Type *Ty);
  Word buildInlineType(TargetExtType *Ty);
  Word getLaidOut(Type *Ty);
  void layOutMember(Word Struct, Word Index, Type *Ty, Word Offset);
  Word buildLaidOutArray(Type *Element, uint64_t Count, Word Stride);
  Word buildHostType(const HostType &Ty);
  Word buildBlock(Type *Contents, Word Offset);
  void requireForStorage(Type *Ty, unsigned AddressSpace);
  Word buildVectorType(Type *Ty);
  Word buildStructType(StructType *Ty);
  void decorateMembers(Word Id, StructType *Ty);
  Word buildHandleType(TargetExtType *Ty);
  static bool areValidLiterals(ArrayRef<OperandInfo> Operands,
                               ArrayRef<unsigned> Values);

  Word buildConstant(const Constant *C, Type *Ty);
  Word buildComposite(const Constant *C, Type *Ty);
  Word buildExpression(const ConstantExpr *E, Type *Ty);
  Word getInteger(const Constant *C, bool IsSigned);
  Word buildAddress(const GEPOperator *GEP, Type *Ty);
  Word getChain(unsigned Opcode, Type *Ty, Type *Source,
                SmallVector<Word> Operands);
  Word getOperation(unsigned Opcode, Type *Ty, ArrayRef<Word> Operands);

  Word declareVariable(const GlobalVariable &Variable);
  void addDecorations(Word Target, const MDNode *List);
  void addLinkage(Word Target, const GlobalValue &Global);
  Word getFunctionControl(const Function &F) const;
  void addSignature(const Function &F, Word Id, Word FirstParameter);

  void decorateParameter(Word Id, const Argument &Parameter);

  const Module &M;
  const Features &Target;
  /// The enumerants that IR can ask for by name, and that the target has.
  SmallVector<const EnumerantInfo *> Askable;
  ConstantTypes Deduced;
  DenseMap<Type *, Word> Types, LaidOutTypes;
  bool HasCooperativeMatrices, HasVulkanMemoryModel;
  DenseMap<Type *, unsigned> StructDepths;
  unsigned TypeDepth = 0;
  /// The constants that are only known once the module has been loaded.
  DenseSet<Word> Specialized;
  DenseMap<std::pair<const Constant *, Type *>, Word> Constants;
  DenseMap<Word, std::pair<const Constant *, Word>> SpecConstants;
  /// The variables and constants all of whose variables have been declared.
  DenseSet<const Value *> Explored;
  DenseMap<const GlobalValue *, Word> Objects;
  unsigned NumUnnamed = 0;
};

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVGLOBALREGISTRY_H
