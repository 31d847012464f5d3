//===- SPIRVResolveIndirectCalls.cpp --------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Core SPIR-V has no pointers to functions. But in a whole program all of them
// are known. So the address of each becomes a number, and a call through a
// pointer becomes a switch:
//
//   store ptr @twice, ptr %p   =>  store ptr inttoptr (i32 16 to ptr), ptr %p
//   call i32 %f(i32 %x)        =>  call i32 @spirv.dispatch(i32 %x, %f as i32)
//
// Calls that can reach the same functions share their switch.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Globals/SPIRVGlobalsSteps.h"
#include "Globals/SPIRVPossibleCallees.h"
#include "Globals/SPIRVPrepareGlobals.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/Target/SPIRV/WholeProgram.h"
#include "llvm/Transforms/Utils/ValueMapper.h"
#include <map>

using namespace llvm;
using namespace llvm::SPIRV;

/// C++ and some programs keep flags in the lowest bits of such an address.
static constexpr unsigned DistanceOfFunctions = 16;

namespace {
class CallResolver final : ValueMaterializer {
public:
  CallResolver(Module &M, ArrayRef<Function *> Taken);
  void resolve(CallInst &Call, std::vector<Function *> Callees);
  void replaceAddresses();

private:
  Value *materialize(Value *V) override;
  Function *createDispatcher(CallInst &Call, ArrayRef<Function *> Callees);

  Module &M;
  DenseMap<const Value *, ConstantInt *> Numbers;
  std::map<std::pair<FunctionType *, std::vector<Function *>>, Function *>
      Dispatchers;
};
} // namespace

CallResolver::CallResolver(Module &M, ArrayRef<Function *> Taken) : M(M) {
  for (auto [Index, F] : enumerate(Taken))
    Numbers[F] = ConstantInt::get(Type::getInt32Ty(M.getContext()),
                                  (Index + 1) * DistanceOfFunctions);
}

/// A cast goes too, since SPIR-V has none into the memory of virtual tables.
Value *CallResolver::materialize(Value *V) {
  ConstantInt *Number = Numbers.lookup(V->stripPointerCastsAndAliases());
  return Number ? ConstantExpr::getIntToPtr(Number, V->getType()) : nullptr;
}

/// Whether \p U has to go on naming its function. A builtin that takes one,
/// such as enqueue_kernel, is no call through a pointer.
static bool needsFunction(const Use &U) {
  const auto *Call = dyn_cast<CallBase>(U.getUser());
  return Call &&
         (Call->isCallee(&U) || (Call->getCalledFunction() &&
                                 Call->getCalledFunction()->isDeclaration() &&
                                 !Call->getIntrinsicID()));
}

void CallResolver::replaceAddresses() {
  ValueToValueMapTy Map;
  auto Replace = [&](Use &U) {
    if (isa<Constant>(U) && !isa<ConstantData>(U) && !needsFunction(U))
      U = MapValue(U, Map, RF_NoModuleLevelChanges, nullptr, this);
  };
  for (GlobalVariable &Variable : M.globals())
    if (Variable.hasInitializer() && !Variable.hasAppendingLinkage())
      Replace(Variable.getOperandUse(0));
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      for_each(I.operands(), Replace);
}

/// It takes the arguments of \p Call, and then the callee's number. Any other
/// number than those of \p Callees is undefined, so the last needs no test.
Function *CallResolver::createDispatcher(CallInst &Call,
                                         ArrayRef<Function *> Callees) {
  IRBuilder<> B(M.getContext());
  auto Parameters =
      to_vector(map_range(Call.args(), [](Value *V) { return V->getType(); }));
  Parameters.push_back(B.getInt32Ty());
  Function *Dispatcher = Function::Create(
      FunctionType::get(Call.getType(), Parameters, /*isVarArg=*/false),
      GlobalValue::InternalLinkage, DispatcherName, M);
  Dispatcher->setCallingConv(CallingConv::SPIR_FUNC);
  Dispatcher->setConvergent();
  auto Arguments =
      to_vector_of<Value *>(make_pointer_range(Dispatcher->args()));
  B.SetInsertPoint(BasicBlock::Create(M.getContext(), "", Dispatcher));
  auto Blocks = to_vector(map_range(Callees, [&](Function *) {
    return BasicBlock::Create(M.getContext(), "", Dispatcher);
  }));
  SwitchInst *Choice = B.CreateSwitch(Arguments.pop_back_val(), Blocks.back());
  for (auto [Callee, Block] : zip_equal(Callees, Blocks)) {
    if (Block != Blocks.back())
      Choice->addCase(Numbers.at(Callee), Block);
    B.SetInsertPoint(Block);
    CallInst *Direct = B.CreateCall(Callee, Arguments);
    Direct->setCallingConv(Callee->getCallingConv());
    Direct->setAttributes(
        (Callee->isVarArg() ? Call.getAttributes() : Callee->getAttributes())
            .removeFnAttributes(M.getContext()));
    B.CreateRet(Call.getType()->isVoidTy() ? nullptr : Direct);
  }
  return Dispatcher;
}

void CallResolver::resolve(CallInst &Call, std::vector<Function *> Callees) {
  // Such a call never runs, as that of a callback which nothing has set.
  if (Callees.empty())
    return replaceInstruction(Call, PoisonValue::get(Call.getType()));
  Function *&Dispatcher = Dispatchers[{Call.getFunctionType(), Callees}];
  if (!Dispatcher || Call.getFunctionType()->isVarArg())
    Dispatcher = createDispatcher(Call, Callees);
  IRBuilder<> B(&Call);
  auto Arguments = to_vector_of<Value *>(Call.args());
  Arguments.push_back(
      B.CreatePtrToInt(Call.getCalledOperand(), B.getInt32Ty()));
  CallInst *New = B.CreateCall(Dispatcher, Arguments);
  New->setCallingConv(CallingConv::SPIR_FUNC);
  replaceInstruction(Call, New);
}

static bool isCallThroughPointer(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && !isa<Function, InlineAsm>(
                     Call->getCalledOperand()->stripPointerCastsAndAliases());
}

static bool needsSwitches(const ModuleContext &Ctx) {
  return Ctx.isWholeProgram() && !Ctx.Target.has(Ability::FunctionPointers);
}

static void resolveIndirectCalls(ModuleContext &Ctx) {
  if (!needsSwitches(Ctx))
    return;
  SmallVector<Function *> Taken;
  SmallVector<CallInst *> Calls;
  for (Function &F : Ctx.M) {
    if (!isEntryPoint(F))
      prepareFunctionAddress(F, Ctx.Target);
    F.removeDeadConstantUsers();
    if (!isEntryPoint(F) && !all_of(F.uses(), needsFunction))
      Taken.push_back(&F);
    for (Instruction &I : instructions(F))
      if (isCallThroughPointer(I))
        Calls.push_back(cast<CallInst>(&I));
  }
  if (Taken.empty() && Calls.empty())
    return;
  PossibleCallees Callees(Ctx.M, Taken);
  CallResolver Resolver(Ctx.M, Taken);
  for (CallInst *Call : Calls)
    Resolver.resolve(*Call, Callees.find(*Call));
  Resolver.replaceAddresses();
  // A function that no call can reach is now unused.
  cantFail(reduceToWholeProgram(Ctx.M));
}

const Invariant SPIRV::NoIndirectCalls = {
    "a whole program calls through no pointer, unless the target can",
    [](ModuleContext &Ctx) {
      return !needsSwitches(Ctx) || hasNoInstruction(Ctx, isCallThroughPointer);
    }};

const Step SPIRV::ResolveIndirectCalls = {"spirv-resolve-indirect-calls",
                                          "SPIRV resolve indirect calls",
                                          resolveIndirectCalls,
                                          /*Needs=*/{},
                                          /*Leaves=*/{&NoIndirectCalls}};
