//===- SPIRVLowerTraps.cpp ------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Core SPIR-V cannot stop a kernel, and a driver deletes the way to an
// OpUnreachable along with its guard. So a trap returns. A function that may
// trap is given a flag, which it sets first, and each caller then returns too:
//
//   @check(%i) {                 @check(%i, ptr %trapped) {
//     if (%i >= 8) trap            if (%i >= 8) { *%trapped = 1; return }
//   }                      =>    }
//   kernel @k(%i) {              kernel @k(%i) {
//     @check(%i)                   %trapped = 0; @check(%i, &%trapped)
//     ...                          if (%trapped) return
//                                  ...
//
// Other modules and indirect calls know nothing of the flag, so such a function
// is kept from them. If the user allows it, they call a forwarder with the old
// signature, and go on after a trap.
//
//===----------------------------------------------------------------------===//

#include "ControlFlow/SPIRVControlFlowSteps.h"
#include "ControlFlow/SPIRVTrapsBeforeBarriers.h"
#include "ControlFlow/SPIRVUniformity.h"
#include "Support/SPIRVMetadata.h"
#include "Utils/SPIRVForwarders.h"
#include "Utils/SPIRVSymbols.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
class TrapLowering {
public:
  explicit TrapLowering(ModuleContext &Ctx) : Ctx(Ctx), B(Ctx.M.getContext()) {}
  void run();

private:
  std::string explainUnsafe(const Twine &Fault) const;
  void keepFromUnknownCallers(Function &F);
  Function &moveBodyBehindFlag(Function &F);
  Value *createFlag(Function &F);
  void returnAfterCall(CallInst &Call, Function &Callee, Value *Flag);
  void returnAt(Instruction &Position);
  void lowerBody(Function &Body, Argument *CallersFlag);
  void finish(Function &F, Function &Body);

  ModuleContext &Ctx;
  IRBuilder<> B;
  /// For a function that may trap and has callers: the one with the flag.
  DenseMap<Function *, Function *> Flagged;
};
} // namespace

static bool isTrap(const Function *F) {
  return F && is_contained({Intrinsic::trap, Intrinsic::ubsantrap},
                           F->getIntrinsicID());
}

std::string TrapLowering::explainUnsafe(const Twine &Fault) const {
  return (Fault + "; stopping the whole kernel " +
          Ctx.Target.explain(Ctx.Target.findShortfall(Ability::Aborts)) +
          ", or take the risk with --spirv-allow-unsafe-traps")
      .str();
}

/// C++ puts these into the table of an abstract class, where no valid program
/// calls them.
static bool isNeverCalled(const Function &F) {
  StringRef Name = F.getName();
  bool IsDestructor = Name.ends_with("D0Ev") || Name.ends_with("D1Ev");
  return Name == "__cxa_pure_virtual" || Name == "__cxa_deleted_virtual" ||
         (IsDestructor && isa<UnreachableInst>(F.front().getTerminator()));
}

void TrapLowering::keepFromUnknownCallers(Function &F) {
  if (isEntryPoint(F) || isNeverCalled(F) || Ctx.hasErrors())
    return;
  if (F.hasAddressTaken() || F.hasFnAttribute("referenced-indirectly"))
    Ctx.error(F, explainUnsafe(
                     "a caller through a pointer would go on after a trap"));
  else if (!F.hasLocalLinkage())
    withholdExport(F, Ctx,
                   explainUnsafe("a caller in another module would go on after "
                                 "a trap, unless the sources are linked"));
}

Function &TrapLowering::moveBodyBehindFlag(Function &F) {
  SmallVector<Type *> Parameters(F.getFunctionType()->params());
  Parameters.push_back(B.getPtrTy());
  Function &Body = createFunctionLike(
      F, FunctionType::get(F.getReturnType(), Parameters, /*isVarArg=*/false),
      F.getName() + ".trapping");
  Body.splice(Body.end(), &F);
  for (auto [Old, New] : zip(F.args(), Body.args())) {
    New.takeName(&Old);
    Old.replaceAllUsesWith(&New);
  }
  Body.copyMetadata(&F, 0);
  F.setSubprogram(nullptr);
  if (MDNode *Lists = F.getMetadata(ParameterDecorationsKind)) {
    auto Longer = to_vector_of<Metadata *>(Lists->operands());
    Longer.push_back(MDNode::get(F.getContext(), {}));
    Body.setMetadata(ParameterDecorationsKind,
                     MDNode::get(F.getContext(), Longer));
  }
  return Body;
}

Value *TrapLowering::createFlag(Function &F) {
  B.SetInsertPoint(&F.front().front());
  Value *Flag = B.CreateAlloca(B.getInt32Ty(), nullptr, "trapped");
  B.CreateStore(B.getInt32(0), Flag);
  return Flag;
}

/// Replaces \p Position and the rest of its block.
void TrapLowering::returnAt(Instruction &Position) {
  BasicBlock &BB = *Position.getParent();
  changeToUnreachable(&Position);
  Type *Ty = BB.getParent()->getReturnType();
  ReplaceInstWithInst(
      BB.getTerminator(),
      ReturnInst::Create(B.getContext(),
                         Ty->isVoidTy() ? nullptr : PoisonValue::get(Ty)));
}

void TrapLowering::returnAfterCall(CallInst &Call, Function &Callee,
                                   Value *Flag) {
  B.SetInsertPoint(&Call);
  auto Arguments = to_vector_of<Value *>(Call.args());
  Arguments.push_back(Flag);
  CallInst *New = B.CreateCall(&Callee, Arguments);
  New->setCallingConv(Callee.getCallingConv());
  New->setAttributes(Call.getAttributes().removeFnAttributes(B.getContext()));
  New->takeName(&Call);
  Call.replaceAllUsesWith(New);
  Call.eraseFromParent();

  Instruction *Next = New->getNextNode();
  if (!isa<UnreachableInst>(Next)) {
    B.SetInsertPoint(Next);
    Next = SplitBlockAndInsertIfThen(
        B.CreateIsNotNull(B.CreateLoad(B.getInt32Ty(), Flag)),
        Next->getIterator(),
        /*Unreachable=*/true);
  }
  returnAt(*Next);
}

void TrapLowering::lowerBody(Function &Body, Argument *CallersFlag) {
  SmallVector<CallInst *> Calls;
  for (Instruction &I : instructions(Body))
    if (auto *Call = dyn_cast<CallInst>(&I))
      if (Function *Callee = Call->getCalledFunction();
          isTrap(Callee) || Flagged.contains(Callee))
        Calls.push_back(Call);
  Value *Flag = CallersFlag;
  // Splitting a block moves what follows, so the last goes first.
  for (CallInst *Call : reverse(Calls)) {
    if (Function *Callee = Flagged.lookup(Call->getCalledFunction())) {
      Flag = Flag ? Flag : createFlag(Body);
      returnAfterCall(*Call, *Callee, Flag);
      continue;
    }
    B.SetInsertPoint(Call);
    if (CallersFlag)
      B.CreateStore(B.getInt32(1), CallersFlag);
    returnAt(*Call);
  }
  EliminateUnreachableBlocks(Body);
}

void TrapLowering::finish(Function &F, Function &Body) {
  if (F.hasLocalLinkage() && F.use_empty()) {
    Body.takeName(&F);
    return F.eraseFromParent();
  }
  CallInst &Call = buildForwarder(F, Body);
  Call.setArgOperand(F.arg_size(), createFlag(F));
}

void TrapLowering::run() {
  SmallVector<const Instruction *> Traps;
  for (const Function &F : Ctx.M)
    if (isTrap(&F))
      append_range(Traps, findCalls(F));
  if (Traps.empty())
    return;
  bool IsChecked = !Ctx.Opts.AllowsUnsafeTraps;
  if (const Instruction *Trap =
          IsChecked ? findTrapBeforeBarrier(Ctx.M, Traps) : nullptr)
    return Ctx.error(
        *Trap, explainUnsafe("a barrier may wait forever for a work-item that "
                             "traps here, unless its whole group does"));

  SetVector<Function *> MayTrap;
  auto AddFunctionOf = [&](const Instruction *I) {
    MayTrap.insert(const_cast<Function *>(I->getFunction()));
  };
  for_each(Traps, AddFunctionOf);
  for (size_t Next = 0; Next < MayTrap.size(); ++Next)
    for_each(findCalls(*MayTrap[Next]), AddFunctionOf);

  for (Function *F : MayTrap) {
    F->removeFnAttr(Attribute::Memory);
    F->removeFnAttr(Attribute::NoReturn);
    F->removeDeadConstantUsers();
    if (IsChecked)
      keepFromUnknownCallers(*F);
    // A variadic function is refused later.
    if (!findCalls(*F).empty() && !F->isVarArg())
      Flagged[F] = &moveBodyBehindFlag(*F);
  }
  for (Function *F : MayTrap)
    if (Function *Body = Flagged.lookup(F))
      lowerBody(*Body, Body->getArg(F->arg_size()));
    else
      lowerBody(*F, nullptr);
  for (Function *F : MayTrap)
    if (Function *Body = Flagged.lookup(F))
      finish(*F, *Body);
}

const Invariant SPIRV::NoTraps = {"there is no trap", [](ModuleContext &Ctx) {
                                    return none_of(
                                        Ctx.M, [](const Function &F) {
                                          return isTrap(&F) && !F.use_empty();
                                        });
                                  }};

const Step SPIRV::LowerTraps = {
    "spirv-lower-traps", "SPIRV lower traps",
    [](ModuleContext &Ctx) { TrapLowering(Ctx).run(); },
    /*Needs=*/{&ResolvedMetadata, &PlainSymbols, &CheckedCalls},
    /*Leaves=*/{&NoTraps}};
