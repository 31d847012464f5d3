//===- SPIRVOpenCLLowering.h - Lower one call of a builtin -----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_BUILTINS_SPIRVOPENCLLOWERING_H
#define LLVM_LIB_TARGET_SPIRV_BUILTINS_SPIRVOPENCLLOWERING_H

#include "Builtins/SPIRVBuiltinName.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVTypes.h"

namespace llvm::SPIRV {

#define GET_BuiltinFamily_DECL
#include "Spec/SPIRVGenRecords.inc"

/// A row of SPIRVBuiltins.td.
struct OpenCLBuiltin {
  StringLiteral Name;
  BuiltinFamily Family;
  unsigned ForSigned, ForUnsigned, ForFloat, ForImage;
  std::optional<Word> Scope, GroupOperation;
  Word Variant;
};

/// For a geometric function, a shuffle or a select on vectors of a length that
/// OpenCL.std does not have. Returns null for any other, and for wrong
/// operands.
Value *expandForAnyLength(BuiltinBuilder &B, unsigned Opcode, Type *Result,
                          ArrayRef<Value *> Operands);

/// Inserts or extracts a bit field with shifts. The last arguments are its
/// offset and its length, which may be 0 or the whole width.
Value *expandBitField(BuiltinBuilder &B, unsigned Opcode, Type *Result,
                      ArrayRef<Value *> Args);

/// Builds the replacement of one call. Nothing is known to be right about the
/// arguments, so a step that finds them wrong fails and returns poison.
class OpenCLLowering {
public:
  OpenCLLowering(BuiltinBuilder &B, CallInst &Call, const BuiltinName &Callee,
                 const OpenCLBuiltin &Row, Type *Result);

  Value *lower();
  /// For a call of __spirv_<Name><Suffixes>.
  Value *lowerInstruction(StringRef Suffixes);

private:
  // SPIRVOpenCLLowering.cpp
  Value *fail(const Twine &Reason = "the arguments fit none of its overloads");
  bool hasArguments(unsigned Min, unsigned Max) const {
    return Args.size() >= Min && Args.size() <= Max;
  }
  bool hasIntegers(unsigned First) const;
  bool givesTwoHalves() const;
  bool isUnsigned() const { return Callee.getParameter(0).IsUnsigned; }
  unsigned pickOpcode() const;
  /// Like createOp, but bridges the ways in which OpenCL C differs: it has
  /// integers for bools, scalars for vectors and, in old IR, pointers for
  /// handles.
  Value *adapt(unsigned Opcode, Type *Ty, SmallVector<Value *, 8> Operands);
  Value *adaptOperand(const OperandInfo &Info, Value *V, Type *Ty);
  Value *takeValuesFromMemory(const InstrInfo &Instr);
  Value *lowerDirect();
  Value *lowerWorkItem();
  Value *lowerBroadcast();
  Value *lowerAddressCast();
  Value *lowerAsyncCopy();
  void declareCountedType(CallInst &Op, const InstrInfo &Instr);

  // SPIRVLowerArithmetic.cpp
  Value *lowerAnyAll();
  Value *lowerBitField();
  Value *lowerDot();
  Value *lowerIntegerDot(unsigned Opcode);
  Value *lowerConvert();
  Value *convertInteger(bool ToSigned, bool IsSaturated);
  Value *lowerVectorAccess();
  void decorateConversion(Value *V, StringRef Suffixes);

  // SPIRVLowerAtomics.cpp
  Value *mapConstants(Value *Key, ArrayRef<std::pair<Word, Word>> Table);
  Value *getScope(unsigned Index, Word Default);
  Value *getOrder(unsigned Index, Word Default);
  Value *getSemantics(unsigned OrderIndex);
  void restrictAtomic(unsigned Opcode, MutableArrayRef<Value *> Operands);
  Value *getFenceMemory();
  Value *createAtomic(unsigned Opcode, Value *Scope, Value *Semantics,
                      ArrayRef<Value *> Rest);
  Value *lowerLegacyAtomic();
  Value *lowerAtomic();
  Value *lowerCompareExchange();
  Value *lowerBarrier();
  Value *lowerFence();

  // SPIRVLowerImages.cpp
  std::optional<ImageType> getImage() const;
  Value *createSampler(Value *Bits);
  void markUnsignedTexel(unsigned Opcode, SmallVectorImpl<Value *> &Operands);
  Value *accessImage(unsigned Opcode, Type *Ty,
                     SmallVectorImpl<Value *> &Operands);
  Value *lowerReadImage();
  Value *lowerWriteImage();
  Value *lowerImageSize();

  // SPIRVLowerToIR.cpp
  Value *lowerToIR(unsigned Opcode);
  Type *findChainBase() const;
  bool mayPointToMatrix() const;
  Value *lowerAccessChain(unsigned Opcode);
  Value *lowerCompositeAccess(unsigned Opcode);
  Value *lowerShuffle();

  // SPIRVLowerEnqueue.cpp
  bool appendBlock(SmallVectorImpl<Value *> &Operands, unsigned Index);

  Value *lowerNDRange();
  Value *lowerEnqueue();
  Value *lowerKernelQuery();

  BuiltinBuilder &B;
  CallInst &Call;
  const BuiltinName &Callee;
  const OpenCLBuiltin &Row;
  Type *Result;
  SmallVector<Value *, 8> Args;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_BUILTINS_SPIRVOPENCLLOWERING_H
