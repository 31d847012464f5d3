//===- SPIRVContraction.cpp - Kernels that must not fuse ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Without ContractionOff, a driver may fuse any product with any sum. IR allows
// that only if both have the flag 'contract'. The driver inlines and forwards
// stores first, so any product that a kernel reaches may meet any of its sums:
//
//   define float @scale(%x) { fmul contract float %x, 3.0 }
//   define spir_kernel @k() { fadd float (call @scale), 1.0 }
//
// Here @k needs the mode, since its sum has no flag. Each function gets a set
// of what it has, and hands that on to its callers.
//
//===----------------------------------------------------------------------===//

#include "Module/SPIRVContraction.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Module/SPIRVGlobalRegistry.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
enum Arithmetic : uint8_t {
  HasProduct = 1,
  HasSum = 2,
  /// One of those, without the flag.
  HasExact = 4,
  ForbidsContraction = HasProduct | HasSum | HasExact
};
} // namespace

static unsigned classifyArithmetic(const Instruction &I) {
  unsigned Kind = 0;
  if (I.getOpcode() == Instruction::FMul) {
    Kind = HasProduct;
  } else if (I.getOpcode() == Instruction::FAdd ||
             I.getOpcode() == Instruction::FSub) {
    Kind = HasSum;
  } else if (const InstrInfo *Instr = getBuiltinInstr(I)) {
    if (is_contained({OpFMul, OpVectorTimesScalar}, Instr->Opcode))
      Kind = HasProduct;
    else if (is_contained({OpFAdd, OpFSub}, Instr->Opcode))
      Kind = HasSum;
  } else if (const auto *Call = dyn_cast<CallInst>(&I)) {
    // The mode also holds for the code that this module cannot see.
    const Function *Callee = Call->getCalledFunction();
    bool IsUnseen = Callee ? Callee->isDeclaration() && !Callee->isIntrinsic()
                           : !Call->isInlineAsm();
    return IsUnseen ? ForbidsContraction : 0;
  }
  if (Kind && (!isa<FPMathOperator>(I) || !I.hasAllowContract() ||
               findDecoration(I, Decoration::NoContraction)))
    Kind |= HasExact;
  return Kind;
}

static DenseMap<const Function *, unsigned> findArithmetic(const Module &M) {
  DenseMap<const Function *, unsigned> Reached;
  SmallVector<const Function *> Changed;
  // Much of a module may be a library that no kernel calls.
  SetVector<const Function *> Called;
  for (const Function &F : make_filter_range(M, isEntryPoint))
    Called.insert(&F);
  for (size_t Next = 0; Next < Called.size(); ++Next) {
    const Function *F = Called[Next];
    unsigned Own = 0;
    for (const Instruction &I : instructions(F)) {
      if ((Own |= classifyArithmetic(I)) == ForbidsContraction)
        break;
      if (isa<CallInst>(I))
        for (const Value *Operand : I.operand_values())
          if (const auto *Callee = dyn_cast<Function>(Operand))
            Called.insert(Callee);
    }
    if (Own) {
      Reached[F] = Own;
      Changed.push_back(F);
    }
  }
  // A set grows at most three times, so this is linear.
  while (!Changed.empty()) {
    const Function *Callee = Changed.pop_back_val();
    unsigned Added = Reached.lookup(Callee);
    for (const User *U : Callee->users())
      if (const auto *Call = dyn_cast<CallInst>(U))
        if (unsigned &Own = Reached[Call->getFunction()]; Added & ~Own) {
          Own |= Added;
          Changed.push_back(Call->getFunction());
        }
  }
  return Reached;
}

/// Spares the walk for a module of integers that calls no other module.
static bool mayHaveArithmetic(const GlobalRegistry &Registry) {
  const Module &M = Registry.getModule();
  LLVMContext &Context = M.getContext();
  return any_of(
             ArrayRef({Type::getHalfTy(Context), Type::getBFloatTy(Context),
                       Type::getFloatTy(Context), Type::getDoubleTy(Context)}),
             [&](Type *Ty) { return Registry.hasType(Ty); }) ||
         Registry.getFeatures().has(Ability::FunctionPointers) ||
         Registry.getSize(ModuleBuilder::Declarations);
}

DenseSet<const Function *>
SPIRV::findUncontractedKernels(const GlobalRegistry &Registry) {
  const ModuleContext &Ctx = Registry.getContext();
  Contraction Contracts = Ctx.Opts.Contracts;
  if (Contracts == Contraction::AsInIR &&
      Ctx.M.getNamedMetadata("opencl.enable.FP_CONTRACT"))
    Contracts = Contraction::Always;
  if (Contracts == Contraction::Always || Ctx.Modes.empty() ||
      !Ctx.Target.has(ExecutionModeOperand, ExecutionMode::ContractionOff))
    return {};
  DenseMap<const Function *, unsigned> Reached;
  if (mayHaveArithmetic(Registry))
    Reached = findArithmetic(Ctx.M);
  DenseSet<const Function *> Kernels;
  for (const Function &F : make_filter_range(Ctx.M, isEntryPoint))
    if (Contracts == Contraction::Never ||
        Reached.lookup(&F) == ForbidsContraction)
      Kernels.insert(&F);
  return Kernels;
}
