//===- SPIRVInstructionSelector.h -------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The second of the four stages. It selects SPIR-V straight from IR that the
// passes before it have reduced to what SPIR-V has, and writes words. Pointee
// types are only preferences here: a use that needs another gets a cast, so a
// poor deduction costs instructions, not results.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SELECT_SPIRVINSTRUCTIONSELECTOR_H
#define LLVM_LIB_TARGET_SPIRV_SELECT_SPIRVINSTRUCTIONSELECTOR_H

#include "Select/SPIRVFunctionCode.h"
#include "Steps/SPIRVInvariants.h"
#include "llvm/IR/InstVisitor.h"

namespace llvm::SPIRV {

extern const Step SelectInstructions;

/// What is public, beside select(), is for the hooks of extensions.
class FunctionSelector : public InstVisitor<FunctionSelector> {
public:
  FunctionSelector(Function &F, GlobalRegistry &Registry);

  /// Adds the function to the registry.
  void select();

  GlobalRegistry &getRegistry() const { return Registry; }

  /// Emits the instruction that computes \p I.
  void define(const Instruction &I, unsigned Opcode, ArrayRef<Operand> Ops,
              Type *Ty = nullptr);
  Type *getTypeOf(const Value *V);
  /// Emits an instruction that no value of the IR stands for.
  Operand emitValue(unsigned Opcode, Type *Ty, ArrayRef<Operand> Ops);
  Operand use(const Value *V) { return use(V, getTypeOf(V)); }
  Operand use(const Value *V, Type *Ty);
  Operand usePointerTo(const Value *Pointer, Type *Pointee);
  void decorate(Operand Result, ArrayRef<Word> Decoration);
  /// Emits a call, whose first operand is \p Callee.
  void defineCall(CallInst &I, unsigned Opcode, Operand Callee,
                  FunctionType *Signature);
  Type *getAllocaType(const AllocaInst &I) const;
  /// \p Ty is the type of the variable's address.
  void defineVariable(const AllocaInst &I, Type *Ty);

  /// The result of the instruction that has computed \p V, or an empty operand.
  Operand findResult(const Value *V) const;
  /// Keeps this place for FunctionObserver::reachNote.
  void addNote(Operand Subject) { Code.addNote(Where, Subject); }

private:
  friend InstVisitor;

  struct Selected {
    Operand Id;
    Type *Ty = nullptr;
  };

  // SPIRVInstructionSelector.cpp: blocks and values.
  SmallVector<BasicBlock *> createBlocks();
  Operand useBlock(const BasicBlock *BB) const {
    return {Operand::Block, Blocks.at(BB)};
  }
  void completePhi(const PHINode &Phi, FunctionCode::PhiHandle Handle);
  void emit(unsigned Opcode, ArrayRef<Operand> Ops) {
    Code.add(Where, Opcode, Ops, Location);
  }
  Operand useInt32(Word Value) {
    return Operand::global(Registry.getInt32(Value));
  }
  Operand useType(Type *Ty) { return Operand::global(Registry.getType(Ty)); }
  Type *getMemberType(Type *Ty) const {
    return Ctx.Env.HasAddresses ? toTyped(Ty) : Ty;
  }
  void alias(const Instruction &I, const Value *V, Type *Ty);

  void visitInstruction(Instruction &I);
  void visitPHINode(PHINode &I);
  void visitBranchInst(BranchInst &I);
  void visitSwitchInst(SwitchInst &I);
  void visitReturnInst(ReturnInst &I);
  void visitUnreachableInst(UnreachableInst &I);

  // SPIRVSelectValues.cpp
  void visitUnaryOperator(UnaryOperator &I);
  void visitBinaryOperator(BinaryOperator &I);
  void visitCmpInst(CmpInst &I);
  void comparePointers(CmpInst &I);
  void visitCastInst(CastInst &I);
  void convertBool(CastInst &I);
  void visitAddrSpaceCastInst(AddrSpaceCastInst &I);
  void visitSelectInst(SelectInst &I);
  void visitFreezeInst(FreezeInst &I);
  void visitExtractElementInst(ExtractElementInst &I);
  void visitInsertElementInst(InsertElementInst &I);
  void visitShuffleVectorInst(ShuffleVectorInst &I);
  void visitExtractValueInst(ExtractValueInst &I);
  void visitInsertValueInst(InsertValueInst &I);

  // SPIRVSelectMemory.cpp
  void visitAllocaInst(AllocaInst &I);
  void visitGetElementPtrInst(GetElementPtrInst &I);
  void visitLoadInst(LoadInst &I);
  void visitStoreInst(StoreInst &I);
  void visitMemCpyInst(MemCpyInst &I);
  void visitAtomicRMWInst(AtomicRMWInst &I);
  void visitAtomicCmpXchgInst(AtomicCmpXchgInst &I);
  void visitFenceInst(FenceInst &I);
  void selectLifetime(IntrinsicInst &I);
  /// In Vulkan's memory model, a barrier orders only the accesses that are
  /// marked as shared. Returns that mark if \p I needs it.
  Word getSharingMask(const Instruction &I) const;
  void appendAccess(Operands &Ops, const Instruction &I, Align Alignment);
  Operands getAtomicOperands(unsigned Opcode, const Value *Pointer, Type *Ty,
                             SyncScope::ID Scope, AtomicOrdering Ordering);
  Word getScope(SyncScope::ID Scope) const;
  Operand useScope(Word Scope);
  /// \p Opcode is that of an instruction that has the same effect on memory.
  Operand useSemantics(Word Semantics, unsigned Opcode);
  Operand useSemantics(AtomicOrdering Ordering, unsigned Opcode);

  // SPIRVSelectCalls.cpp
  void visitCallInst(CallInst &I);
  void visitIntrinsicInst(IntrinsicInst &I);
  void selectBuiltin(CallInst &I, const InstrInfo &Instr);
  void selectConstantBuiltin(CallInst &I, const InstrInfo &Instr);
  Operands getBuiltinOperands(CallInst &I, const InstrInfo &Instr);
  Type *deduceCountedType(CallInst &I);
  void selectShuffles(CallInst &I, ArrayRef<Operand> Ops);
  void selectElementAddress(CallInst &I);
  void checkImageAccess(CallInst &I, const InstrInfo &Instr);

  // SPIRVSelectDecorations.cpp
  void annotate(const Instruction &I, unsigned Opcode, Operand Result);
  void passOnAccessHints(const Value &Pointer, Operand Cast);
  void decorateFromMetadata(const Instruction &I, unsigned Opcode,
                            Operand Result);

  Function &F;
  GlobalRegistry &Registry;
  ModuleContext &Ctx;
  const Features &Target;
  const unsigned DecorationsKindID;
  const bool HasWrapDecorations;

  FunctionCode Code;
  FunctionCode::Position Where;
  const DILocation *Location = nullptr;
  /// Whether the instruction that is being selected has metadata for SPIR-V.
  bool HasHints = false;
  unsigned NumVariables = 0;

  ValueTable<Selected> Values;
  DenseMap<const BasicBlock *, unsigned> Blocks;
  /// They get their operands last, when every value has been selected.
  SmallVector<std::pair<const PHINode *, FunctionCode::PhiHandle>> Phis;
  /// The pointer casts of the current block.
  SmallDenseMap<std::pair<const Value *, Type *>, Operand, 8> Casts;
};

/// The bits of core SPIR-V's FPFastMathMode that \p Flags allow.
Word getCoreFastMathMask(FastMathFlags Flags);
/// The flags of \p I, for a mask that has bits for contraction and
/// reassociation.
FastMathFlags getAgreedFlags(const Instruction &I, const Options &Opts);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SELECT_SPIRVINSTRUCTIONSELECTOR_H
