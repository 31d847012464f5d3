//===- SPIRVInstructionSelector.h -------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SPIRVINSTRUCTIONSELECTOR_H
#define LLVM_LIB_TARGET_SPIRV_SPIRVINSTRUCTIONSELECTOR_H

#include "SPIRVGlobalRegistry.h"
#include "llvm/CodeGen/MachineBasicBlock.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstVisitor.h"

namespace llvm::SPIRV {

/// An operand of a machine instruction.
class Operand {
public:
  Operand() = default;
  Operand(Register Reg) : Kind(MachineOperand::MO_Register), Value(Reg) {}
  Operand(const MachineBasicBlock *MBB)
      : Kind(MachineOperand::MO_MachineBasicBlock), Value(MBB->getNumber()) {}
  static Operand literal(Word W) { return {MachineOperand::MO_Immediate, W}; }
  /// An id from the registry.
  static Operand global(Word Id) {
    return {MachineOperand::MO_TargetIndex, Id};
  }

  bool isRegister() const { return Kind == MachineOperand::MO_Register; }
  bool isGlobal() const { return Kind == MachineOperand::MO_TargetIndex; }
  Word getValue() const { return Value; }
  MachineOperand toMachineOperand(const MachineFunction &MF) const;

private:
  Operand(MachineOperand::MachineOperandType Kind, Word Value)
      : Kind(Kind), Value(Value) {}

  MachineOperand::MachineOperandType Kind = MachineOperand::MO_Immediate;
  Word Value = 0;
};

using Operands = SmallVector<Operand, 8>;

/// Selects SPIR-V straight from IR that the passes before it have reduced to
/// what SPIR-V has. Pointee types are only preferences here: a use that needs
/// another gets a cast, so a poor deduction costs instructions, not results.
class FunctionSelector : public InstVisitor<FunctionSelector> {
public:
  FunctionSelector(MachineFunction &MF, GlobalRegistry &Registry);

  void select();

private:
  friend InstVisitor;

  struct Selected {
    Operand Id;
    Type *Ty = nullptr;
  };

  // SPIRVInstructionSelector.cpp: blocks, values and what is said about them.
  SmallVector<BasicBlock *> createBlocks();
  void completePhis(BasicBlock &BB);
  void annotate(const Instruction &I, unsigned Opcode, Register Result);
  void decorate(Register Target, ArrayRef<Word> Decoration);
  MachineInstr &build(unsigned Opcode, Register Result, ArrayRef<Operand> Ops);
  void emit(unsigned Opcode, ArrayRef<Operand> Ops) {
    build(Opcode, Register(), Ops);
  }
  Register emitValue(unsigned Opcode, Type *Ty, ArrayRef<Operand> Ops);
  /// Emits the instruction that computes \p I.
  void define(const Instruction &I, unsigned Opcode, ArrayRef<Operand> Ops,
              Type *Ty = nullptr);
  Type *getTypeOf(const Value *V);
  Operand use(const Value *V) { return use(V, getTypeOf(V)); }
  Operand use(const Value *V, Type *Ty);
  Operand usePointerTo(const Value *Pointer, Type *Pointee);
  Operand useInt32(Word Value) {
    return Operand::global(Registry.getInt32(Value));
  }
  void alias(const Instruction &I, const Value *V, Type *Ty);

  void visitInstruction(Instruction &I);
  void visitPHINode(PHINode &I);
  void visitBranchInst(BranchInst &I);
  void visitSwitchInst(SwitchInst &I);
  void visitReturnInst(ReturnInst &I);
  void visitUnreachableInst(UnreachableInst &) { emit(OpUnreachable, {}); }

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
  void appendAccess(Operands &Ops, const Instruction &I, Align Alignment);
  Operands getAtomicOperands(unsigned Opcode, const Value *Pointer, Type *Ty,
                             SyncScope::ID Scope, AtomicOrdering Ordering);
  Operand useScope(SyncScope::ID Scope);

  // SPIRVSelectCalls.cpp
  void visitCallInst(CallInst &I);
  void visitIntrinsicInst(IntrinsicInst &I);
  void selectBuiltin(CallInst &I, const InstrInfo &Instr);
  void selectConstantBuiltin(CallInst &I, const InstrInfo &Instr);
  Operands getBuiltinOperands(CallInst &I, const InstrInfo &Instr);

  // Extensions/SPIRVAliasing.cpp
  /// Returns the bits of the lists that it has appended.
  Word appendAliasLists(Operands &Ops, const Instruction &I);
  void decorateAliasing(const Instruction &I, unsigned Opcode, Register Result);

  // DebugInfo/SPIRVSelectDebugValues.cpp
  void selectDebugRecords(const Instruction &I);
  Register findDebugRegister(const DbgVariableRecord &Record,
                             const Instruction &Before);

  MachineFunction &MF;
  Function &F;
  GlobalRegistry &Registry;
  const Features &Target;
  const TargetInstrInfo &TII;
  const unsigned DecorationsKindID;
  const bool HasWrapDecorations;

  MachineBasicBlock *MBB = nullptr;
  MachineBasicBlock::iterator InsertPoint;
  /// The last of the parameters and variables, which open the first block.
  MachineInstr *PrologueEnd = nullptr;
  unsigned NumVariables = 0;
  DebugLoc Location;
  std::optional<DominatorTree> Dominators;

  DenseMap<const Value *, Selected> Values;
  DenseMap<const BasicBlock *, MachineBasicBlock *> Blocks;
  /// The pointer casts of the current block.
  SmallDenseMap<std::pair<const Value *, Type *>, Register, 8> Casts;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SPIRVINSTRUCTIONSELECTOR_H
