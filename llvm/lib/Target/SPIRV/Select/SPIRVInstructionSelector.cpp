//===- SPIRVInstructionSelector.cpp - Select blocks and values ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Select/SPIRVInstructionSelector.h"
#include "Calls/SPIRVBFloatOperations.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Calls/SPIRVTypeRequirements.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr unsigned MaxSwitchCases = 16383;

FunctionSelector::FunctionSelector(Function &F, GlobalRegistry &Registry)
    : F(F), Registry(Registry), Ctx(Registry.getContext()), Target(Ctx.Target),
      DecorationsKindID(F.getContext().getMDKindID(DecorationsKind)),
      HasWrapDecorations(
          Target.has(DecorationOperand, Decoration::NoSignedWrap)),
      Code(F) {}

Operand FunctionSelector::emitValue(unsigned Opcode, Type *Ty,
                                    ArrayRef<Operand> Ops) {
  assert(getInstr(Opcode).HasType && "emit() is for the other instructions");
  requireForValue(Registry.getRequirements(), Ty, Registry.getSite());
  Operand Result = Code.newResult();
  Operands All = {Operand::global(Registry.getType(Ty)), Result};
  append_range(All, Ops);
  emit(Opcode, All);
  return Result;
}

void FunctionSelector::define(const Instruction &I, unsigned Opcode,
                              ArrayRef<Operand> Ops, Type *Ty) {
  Ty = Ty ? Ty : Ctx.getDeducedType(I);
  Operand Result = emitValue(Opcode, Ty, Ops);
  Values[&I] = {Result, Ty};
  annotate(I, Opcode, Result);
  if (Target.has(Ability::BFloatArithmetic) && isBFloatArithmetic(I, Target))
    Registry.getRequirements().add(Ability::BFloatArithmetic,
                                   "arithmetic on 'bfloat'", I);
}

void FunctionSelector::alias(const Instruction &I, const Value *V, Type *Ty) {
  Operand Id = use(V);
  Values[&I] = {Id, Ty};
}

Type *FunctionSelector::getTypeOf(const Value *V) {
  // A constant aggregate has to agree with the other values of its type.
  if (const auto *C = dyn_cast<Constant>(V))
    return C->getType()->isPointerTy() ? Registry.getTypeOf(C) : C->getType();
  return Values.at(V).Ty;
}

Operand FunctionSelector::use(const Value *V, Type *Ty) {
  if (isa<ConstantData, ConstantAggregate>(V))
    return Operand::global(Registry.getConstant(cast<Constant>(V), Ty));
  const auto *C = dyn_cast<Constant>(V);
  Selected Own = C ? Selected{Operand::global(Registry.getConstant(C)),
                              Registry.getTypeOf(C)}
                   : Values.at(V);
  if (Own.Ty == Ty || Registry.getType(Own.Ty) == Registry.getType(Ty))
    return Own.Id;

  if (!getPointee(Own.Ty) || !getPointee(toTyped(Ty))) {
    auto Describe = [](Type *T) {
      return getPointee(toTyped(T)) ? "a pointer" : quote(T);
    };
    Registry.fail("a value is used both as " + Describe(Own.Ty) + " and as " +
                  Describe(Ty));
    return Own.Id;
  }
  if (!Ctx.Env.HasAddresses)
    Registry.fail(Ctx.Env.Name + " cannot cast a pointer to " +
                  quote(getPointee(Own.Ty)) + " into one to " +
                  quote(getPointee(toTyped(Ty))));
  Operand &Cast = Casts[{V, Ty}];
  if (!Cast.isResult()) {
    Cast = emitValue(OpBitcast, Ty, Own.Id);
    passOnAccessHints(*V, Cast);
  }
  return Cast;
}

Operand FunctionSelector::usePointerTo(const Value *Pointer, Type *Pointee) {
  if (getPointee(getTypeOf(Pointer)) == Pointee)
    return use(Pointer);
  return use(
      Pointer,
      getPointerTo(Pointee, Pointer->getType()->getPointerAddressSpace()));
}

Operand FunctionSelector::findResult(const Value *V) const {
  Operand Id = Values.lookup(V).Id;
  return Id.isResult() ? Id : Operand();
}

/// A block must follow its dominators. That holds if it follows one of its
/// predecessors, so the others keep the order that they have in IR. One that
/// comes too early waits for a predecessor: entry, exit, loop becomes entry,
/// loop, exit.
SmallVector<BasicBlock *> FunctionSelector::createBlocks() {
  SmallVector<BasicBlock *> Order;
  SmallVector<BasicBlock *> Ready;
  SmallPtrSet<BasicBlock *, 8> Waiting;
  for (BasicBlock &Next : F) {
    if (!Next.isEntryBlock() &&
        none_of(predecessors(&Next),
                [&](BasicBlock *BB) { return Blocks.contains(BB); })) {
      Waiting.insert(&Next);
      continue;
    }
    for (Ready = {&Next}; !Ready.empty();) {
      BasicBlock *BB = Ready.pop_back_val();
      Order.push_back(BB);
      Blocks[BB] = Code.addBlock(*BB);
      for (BasicBlock *Successor : successors(BB))
        if (Waiting.erase(Successor))
          Ready.push_back(Successor);
    }
  }
  // These are the ends of constructs that nothing gets to.
  for (BasicBlock &BB : F)
    if (Waiting.contains(&BB)) {
      Order.push_back(&BB);
      Blocks[&BB] = Code.addBlock(BB);
    }
  return Order;
}

/// Most accesses have a TBAA tag and no more, and each question about metadata
/// is a search of a large table. So one is asked for all.
static bool hasHints(const Instruction &I) {
  if (!I.hasMetadataOtherThanDebugLoc())
    return false;
  SmallVector<std::pair<unsigned, MDNode *>, 4> Attached;
  I.getAllMetadataOtherThanDebugLoc(Attached);
  return Attached.size() > 1 || Attached.front().first != LLVMContext::MD_tbaa;
}

void FunctionSelector::select() {
  Registry.setSite(F);
  SmallVector<BasicBlock *> Order = createBlocks();
  Values.reserve(Ctx.NumValues.lookup(&F));
  if (isEntryPoint(F))
    requireForKernel(Registry.getRequirements(), F);
  FunctionType *Signature = Ctx.getSignature(F);
  Registry.getType(Signature);
  for (const Argument &Parameter : F.args()) {
    Type *Ty = toTyped(Signature->getParamType(Parameter.getArgNo()));
    requireForValue(Registry.getRequirements(), Ty, Registry.getSite());
    Values[&Parameter] = {FunctionCode::getParameter(Parameter.getArgNo()), Ty};
  }

  FunctionObserver *Observer = Ctx.Hooks.Observe.ask(Ctx, F);
  for (BasicBlock *BB : Order) {
    Where = {Blocks.at(BB)};
    Casts.clear();
    for (Instruction &I : *BB) {
      prefetchBeyond(I);
      if (Observer)
        Observer->willSelect(*this, I);
      Location = I.getDebugLoc();
      Registry.setSite({F, Location});
      HasHints = hasHints(I);
      visit(I);
    }
  }
  for (auto [Phi, Handle] : Phis)
    completePhi(*Phi, Handle);
  Code.write(Registry, Observer);
}

/// Is also where the other visitors send what core SPIR-V cannot do.
void FunctionSelector::visitInstruction(Instruction &I) {
  if (Ctx.Hooks.Select.ask(*this, I))
    return;
  Registry.fail("the instruction '" + Twine(I.getOpcodeName()) +
                "' has no SPIR-V equivalent");
  Values[&I] = {Operand(), toTyped(I.getType())};
}

void FunctionSelector::visitPHINode(PHINode &I) {
  Phis.push_back({&I, Code.getNextPhi(Where.Block)});
  define(I, OpPhi, {});
}

void FunctionSelector::completePhi(const PHINode &Phi,
                                   FunctionCode::PhiHandle Handle) {
  Type *Ty = Values.at(&Phi).Ty;
  Operands Incoming;
  // IR lists a predecessor once for each edge, SPIR-V just once.
  SmallPtrSet<const BasicBlock *, 4> Seen;
  for (auto [V, From] : zip(Phi.incoming_values(), Phi.blocks())) {
    if (!Seen.insert(From).second)
      continue;
    // A cast of the value has to be made in the block that it comes from.
    Where = {Blocks.at(From), FunctionCode::Position::BeforeTerminators};
    Location = From->getTerminator()->getDebugLoc();
    Casts.clear();
    Incoming.append({use(V, Ty), useBlock(From)});
  }
  Code.completePhi(Handle, Incoming);
}

void FunctionSelector::visitBranchInst(BranchInst &I) {
  Operand First = useBlock(I.getSuccessor(0));
  if (I.isUnconditional() || I.getSuccessor(0) == I.getSuccessor(1))
    return emit(OpBranch, First);
  emit(OpBranchConditional,
       {use(I.getCondition()), First, useBlock(I.getSuccessor(1))});
}

void FunctionSelector::visitSwitchInst(SwitchInst &I) {
  Registry.checkLimit(I.getNumCases(), MaxSwitchCases, "cases of a switch");
  Operands Ops = {use(I.getCondition()), useBlock(I.getDefaultDest())};
  for (const auto &Case : I.cases()) {
    SmallVector<Word, 2> Bits;
    GlobalRegistry::appendBits(Bits, Case.getCaseValue()->getValue());
    append_range(Ops, map_range(Bits, Operand::literal));
    Ops.push_back(useBlock(Case.getCaseSuccessor()));
  }
  emit(OpSwitch, Ops);
}

void FunctionSelector::visitReturnInst(ReturnInst &I) {
  if (const Value *V = I.getReturnValue())
    return emit(OpReturnValue,
                use(V, toTyped(Ctx.getSignature(F)->getReturnType())));
  emit(OpReturn, {});
}

void FunctionSelector::visitUnreachableInst(UnreachableInst &I) {
  const InstrInfo *Before =
      I.getPrevNode() ? getBuiltinInstr(*I.getPrevNode()) : nullptr;
  if (!Before || !Before->IsTerminator)
    emit(OpUnreachable, {});
}

/// An error in one function does not keep the others from being selected, so
/// the user hears of all of them.
static void selectFunctions(ModuleContext &Ctx) {
  auto &Registry = Ctx.get<GlobalRegistry>();
  for (Function &F : Ctx.M)
    if (!F.isDeclaration())
      FunctionSelector(F, Registry).select();
  // No later pass will run, but what the functions lack is still worth saying.
  if (Ctx.hasErrors())
    Registry.getRequirements().finish();
}

const Invariant SPIRV::SelectedFunctions = {
    "the registry has the words of each function"};

const Step SPIRV::SelectInstructions = {
    "spirv-isel",
    "SPIRV instruction selector",
    selectFunctions,
    /*Needs=*/
    {&PlainControlFlow,      &NoVariadicFunctions, &ResolvedMetadata,
     &PlainSymbols,          &RelocatedGlobals,    &CheckedCalls,
     &LoweredBuiltins,       &FormatsOfOpenCL,     &NoTraps,
     &NoLocalInitializers,   &AcyclicInitializers, &HonouredRounding,
     &NativeAtomics,         &NativeBFloat,        &ExactVariables,
     &LegalOperations,       &FinishedInterface,   &PlacedLoopHints,
     &StructuredControlFlow, &DeducedPointees},
    /*Leaves=*/{&SelectedFunctions}};
