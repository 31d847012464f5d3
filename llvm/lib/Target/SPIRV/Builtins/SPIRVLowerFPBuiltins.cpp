//===- SPIRVLowerFPBuiltins.cpp - DPC++'s llvm.fpbuiltin.* ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// DPC++ writes an operation as llvm.fpbuiltin.NAME if it has a largest error,
// in the attribute "fpbuiltin-max-error". That becomes !fpmath, which LLVM has
// for the same.
//
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVBuiltinsSteps.h"
#include "Calls/SPIRVInstructionCall.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/MDBuilder.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Value *lowerFPBuiltin(CallInst &Call, StringRef Name,
                             BuiltinBuilder &B) {
  SmallVector<Value *, 3> Args(Call.args());
  // It has two results in memory, where OpenCL returns the sine.
  if (Name == "sincos" && Args.size() == 3 &&
      Args[1]->getType()->isPointerTy() && Call.getType()->isVoidTy())
    return B.CreateStore(
        B.createOp(ocl_sincos, Args[0]->getType(), {Args[0], Args[2]}),
        Args[1]);
  auto Opcode = StringSwitch<std::optional<Instruction::BinaryOps>>(Name)
                    .Case("fadd", Instruction::FAdd)
                    .Case("fsub", Instruction::FSub)
                    .Case("fmul", Instruction::FMul)
                    .Case("fdiv", Instruction::FDiv)
                    .Case("frem", Instruction::FRem)
                    .Default(std::nullopt);
  Type *Ty = Call.getType();
  if (Opcode && Ty->isFPOrFPVectorTy() &&
      Call.getFunctionType()->params() == ArrayRef<Type *>{Ty, Ty})
    return inheritFrom(
        Call, B.Insert(BinaryOperator::Create(*Opcode, Args[0], Args[1])));
  if (const InstrInfo *Instr = findInstr(("ocl_" + Name).str()))
    return inheritFrom(Call, B.createOp(Instr->Opcode, Ty, Args));
  B.fail("it is no operation on these types");
  return nullptr;
}

bool SPIRV::lowerFPBuiltins(Function &F, BuiltinBuilder &B) {
  StringRef Name = F.getName();
  if (!Name.consume_front("llvm.fpbuiltin."))
    return false;
  for (User *U : make_early_inc_range(F.users())) {
    auto &Call = *cast<CallInst>(U);
    B.SetInsertPoint(&Call);
    double Ulps = 0;
    Call.getFnAttr("fpbuiltin-max-error").getValueAsString().getAsDouble(Ulps);
    if (Ulps > 0 && Call.getType()->isFPOrFPVectorTy())
      Call.setMetadata(LLVMContext::MD_fpmath,
                       MDBuilder(Call.getContext()).createFPMath(Ulps));
    Value *New = lowerFPBuiltin(Call, Name.split('.').first, B);
    if (std::string Failure = B.takeFailure(); !Failure.empty())
      B.Ctx.error(Call, "cannot lower '" + F.getName() + "': " + Failure);
    else
      replaceInstruction(Call, New);
  }
  return true;
}
