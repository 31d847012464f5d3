//===- SPIRVInstructionCall.h -----------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// No intrinsic can be added to the prebuilt LLVM, so a SPIR-V instruction in IR
// is a call of llvm.spv.op.<Name>. Its arguments are the operands, literals as
// constants, and an elementtype attribute says what a pointer must point to.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_CALLS_SPIRVINSTRUCTIONCALL_H
#define LLVM_LIB_TARGET_SPIRV_CALLS_SPIRVINSTRUCTIONCALL_H

#include "Support/SPIRVContext.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

namespace llvm::SPIRV {

constexpr StringLiteral InstructionCallPrefix = "llvm.spv.op.";

/// Returns null unless \p I is such a call.
const InstrInfo *getBuiltinInstr(const Instruction &I);
SmallVector<CallInst *> findBuiltinCalls(Module &M, unsigned Opcode);
/// Removes what follows each call of the terminator \p Opcode.
void endBlocksAt(Module &M, unsigned Opcode);

/// If \p V is a cast that selects to nothing, returns its operand. Such casts
/// go between a type and its carrier, and between a handle and a 'ptr'.
Value *getReinterpreted(const Value *V);

/// Returns the BuiltIn that a name "__spirv_BuiltIn<Name>" stands for.
const EnumerantInfo *findBuiltInVariable(StringRef Name);

/// Whether \p Call reads or writes an image at a level that may not be 0.
bool hasMipmapOperands(const InstrInfo &Instr, const CallBase &Call);
/// Whether \p I is what Ability::RoundedDivideSqrt is about.
bool isDivideOrSqrt(const Instruction &I);

/// Checks a call against the rules of \p Instr, and fills in what each argument
/// has to point to, or null; see SPIRVCheckInstructionCall.cpp.
Error checkInstructionCall(const InstrInfo &Instr, Type *Result,
                           ArrayRef<Value *> Arguments,
                           const ModuleContext &Ctx,
                           SmallVectorImpl<Type *> &Pointees);

class BuiltinBuilder
    : public IRBuilder<ConstantFolder, IRBuilderCallbackInserter> {
public:
  explicit BuiltinBuilder(ModuleContext &Ctx)
      : IRBuilder(Ctx.M.getContext(), ConstantFolder(),
                  IRBuilderCallbackInserter(
                      [&Ctx](Instruction *) { ++Ctx.NumBuilt; })),
        Ctx(Ctx), M(Ctx.M), Target(Ctx.Target) {}

  /// Builds a checked call. A wrong one fails, and gives poison.
  Value *createOp(unsigned Opcode, Type *Result, ArrayRef<Value *> Arguments);
  Value *createUncheckedOp(unsigned Opcode, Type *Result,
                           ArrayRef<Value *> Arguments);
  Value *createReinterpret(Value *V, Type *Ty);
  /// Puts it at the start of the function.
  AllocaInst *createVariable(Type *Ty);
  /// Unlike IRBuilder's, it folds a constant even if the lanes change.
  // NOLINTNEXTLINE(readability-identifier-naming)
  Value *CreateBitCast(Value *V, Type *Ty);
  Value *loadBuiltIn(Word BuiltIn, Type *Ty);
  /// For an id or a size, which has a lane for each dimension.
  Value *loadBuiltInLane(Word BuiltIn, Value *Index, Type *Ty);
  /// Casts a generic pointer, and gives null if it points elsewhere.
  Value *createCheckedCast(Value *Pointer, Type *Ty);
  void decorate(Value *V, ArrayRef<Word> Decoration);

  /// A short input can expand without end. Once the passes have built more than
  /// a module can hold, this blames \p Expanded, and the pass has to stop.
  bool isWithinBudget(const Site &Expanded);

  /// Keeps the first reason for takeFailure.
  void fail(const Twine &Reason);
  std::string takeFailure() { return std::exchange(Failure, {}); }

  ModuleContext &Ctx;
  Module &M;
  const Features &Target;

private:
  CallInst *createCall(StringRef Name, Type *Result,
                       ArrayRef<Value *> Arguments);

  DenseMap<std::pair<const char *, FunctionType *>, Function *> Declarations;
  std::string Failure;
};

/// Gives \p New, which does all or part of the work of \p Old, its decorations,
/// fast-math flags and memory hints. Returns \p New.
Value *inheritFrom(const Instruction &Old, Value *New);

/// Lets LLVM's utilities erase a call of \p Callee whose result is not used.
void markAsPure(Function &Callee);

/// Replaces and erases \p Old. \p New gets its name if it has none.
void replaceInstruction(Instruction &Old, Value *New);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_CALLS_SPIRVINSTRUCTIONCALL_H
