//===- SPIRVStructurize.cpp -----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each block is placed by the dominator tree. One that leaves loops follows the
// outermost of them. One where paths meet follows its dominator's branch. Any
// other stands inside the one branch that leads to it:
//
//   a: br %b, %e        scope(z) {
//   b: br %t, %e          scope(e) { if (a) { if (b) { t; break z } } }
//   t: br %z       =>     e
//   e: br %z            }
//   z:                  z
//
// So lanes meet again as soon as their paths do. A jump to the block that comes
// next anyway only falls through the ends of its constructs, which keeps a
// plain `if` plain. Only a scope that something breaks out of is a construct: a
// switch with nothing but a default. SPIR-V breaks out of one construct at a
// time. A longer jump sets a goal, which the end of each construct on its way
// tests.
//
// No block is copied, and a construct has at most two such tests, so the result
// is linear in the input. Values go through variables while the edges change.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "ControlFlow/SPIRVCheckStructure.h"
#include "ControlFlow/SPIRVControlFlowSteps.h"
#include "ControlFlow/SPIRVLoopHints.h"
#include "ControlFlow/SPIRVMakeReducible.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"
#include <deque>

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
/// What a jump can leave, or for a loop, continue.
struct FlowScope {
  enum KindType : uint8_t { BeforeFollower, LoopBody, SwitchBody } Kind;
  FlowScope *Parent;
  /// What comes after Merge: a follower's scope, or a loop's to go round again.
  FlowScope *Next;
  BasicBlock *Header, *Merge, *Continue = nullptr;
  unsigned Id;
  bool IsConstruct;
  /// What a goal may ask for at Merge.
  bool IsArrivedAt = false, IsPassed = false, IsContinuedFrom = false;
};

/// Where the next piece of code goes.
struct FlowPlace {
  FlowScope *Innermost = nullptr, *Next = nullptr;
  /// The block on the way to Next.
  BasicBlock *Exit = nullptr;
  unsigned Depth = 0;
};

/// An edge that does not fall through.
struct FlowJump {
  BranchInst *Branch;
  unsigned Successor;
  FlowScope *From, *To;
};

struct FlowMerge {
  /// The terminator of the header, which stays as blocks are split and joined.
  Instruction *Branch;
  BasicBlock *Merge, *Continue;
  LoopHints Control;
};

class Structurizer {
public:
  Structurizer(Function &F, ModuleContext &Ctx) : F(F), Ctx(Ctx), B(Ctx) {}
  void run();

private:
  void findFollowers();
  BasicBlock *createBlock(const Twine &Name, BasicBlock *Next);
  FlowScope &openScope(FlowScope::KindType Kind, BasicBlock *Header,
                       FlowPlace &Place);
  BasicBlock *openFollowers(ArrayRef<BasicBlock *> Blocks, BasicBlock *Last,
                            FlowPlace &Place);
  void place(BasicBlock *Block, BasicBlock *Last, FlowPlace Place);
  FlowScope *findTarget(BasicBlock *From, BasicBlock *To) const;
  void addJump(BranchInst *Branch, unsigned Successor, FlowScope *To,
               const FlowPlace &Place);
  BasicBlock *createArm(BasicBlock *From, BasicBlock *To,
                        const FlowPlace &Place);
  void placeBranch(BasicBlock *From, BranchInst &Branch, FlowPlace Place);
  void placeSwitch(BasicBlock *From, SwitchInst &Switch, FlowPlace Place);
  void resolve(const FlowJump &Jump);
  void addGoalTests(FlowScope &Scope);
  void removeDeadEnds();
  void restoreDominance();
  void writeMerges();

  Function &F;
  ModuleContext &Ctx;
  BuiltinBuilder B;
  DominatorTree Tree;
  LoopInfo Loops;
  /// For a block, and for a loop by its header, in the order of the flow.
  DenseMap<BasicBlock *, SmallVector<BasicBlock *, 2>> AfterBranch, AfterLoop;
  DenseMap<BasicBlock *, FlowScope *> ScopeOfFollower, ScopeOfLoop;
  DenseMap<BasicBlock *, LoopHints> HintsOfLoop;
  std::deque<FlowScope> Scopes;
  SmallVector<std::tuple<BasicBlock *, BasicBlock *, FlowPlace>> Pending;
  SmallVector<FlowJump> Jumps;
  SmallVector<FlowMerge, 0> Merges;
  SmallVector<AllocaInst *> Variables;
  AllocaInst *Goal = nullptr;
};
} // namespace

/// SPIR-V's limit. Long before that, a guard breaks out in place of nesting.
static constexpr unsigned MaxFlowDepth = 1023, MaxGuardDepth = 32;

void Structurizer::findFollowers() {
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F)) {
    if (Block->isEntryBlock())
      continue;
    BasicBlock *Dominator = Tree.getNode(Block)->getIDom()->getBlock();
    Loop *Left = nullptr;
    for (Loop *L = Loops.getLoopFor(Dominator); L && !L->contains(Block);
         L = L->getParentLoop())
      Left = L;
    bool IsJoin = false;
    for (BasicBlock *From : predecessors(Block)) {
      if (!Tree.dominates(Block, From)) {
        IsJoin |= From != Dominator;
        continue;
      }
      LoopHints Hints =
          takeLoopHints(*From->getTerminator(), /*IsStrict=*/false, Ctx);
      if (!Hints.empty())
        HintsOfLoop.insert({Block, Hints});
    }
    if (Left)
      AfterLoop[Left->getHeader()].push_back(Block);
    else if (IsJoin)
      AfterBranch[Dominator].push_back(Block);
  }
}

/// Without \p Next, nothing follows.
BasicBlock *Structurizer::createBlock(const Twine &Name, BasicBlock *Next) {
  auto *Block = BasicBlock::Create(F.getContext(),
                                   F.front().hasName() ? Name : Twine(), &F);
  IRBuilder<> Builder(Block);
  if (Next)
    Builder.CreateBr(Next);
  else
    Builder.CreateUnreachable();
  return Block;
}

static void leadTo(BasicBlock *From, BasicBlock *To) {
  ReplaceInstWithInst(From->getTerminator(), BranchInst::Create(To));
}

FlowScope &Structurizer::openScope(FlowScope::KindType Kind, BasicBlock *Header,
                                   FlowPlace &Place) {
  FlowScope &Scope = Scopes.emplace_back(FlowScope{
      Kind, Place.Innermost, Place.Next, Header,
      createBlock("merge", Place.Exit), nullptr, unsigned(Scopes.size() + 1),
      Kind != FlowScope::BeforeFollower});
  Place.Innermost = &Scope;
  Place.Exit = Scope.Merge;
  return Scope;
}

/// Opens a scope for each of \p Blocks after \p Last, and returns the block
/// inside them all.
BasicBlock *Structurizer::openFollowers(ArrayRef<BasicBlock *> Blocks,
                                        BasicBlock *Last, FlowPlace &Place) {
  for (BasicBlock *Follower : reverse(Blocks)) {
    FlowPlace Outside = Place;
    FlowScope &Scope = openScope(FlowScope::BeforeFollower, Last, Place);
    Pending.push_back({Follower, Scope.Merge, Outside});
    Place.Next = Scope.Next = ScopeOfFollower[Follower] = &Scope;
    Last = createBlock("scope", nullptr);
    leadTo(Scope.Header, Last);
  }
  return Last;
}

/// Puts \p Block, with all that it dominates, after \p Last.
void Structurizer::place(BasicBlock *Block, BasicBlock *Last, FlowPlace Place) {
  if (Loops.isLoopHeader(Block)) {
    BasicBlock *Before = createBlock("before", nullptr);
    leadTo(Last, Before);
    Last = openFollowers(AfterLoop.lookup(Block), Before, Place);
    BasicBlock *Header = createBlock("loop", nullptr);
    leadTo(Last, Header);
    FlowScope &Scope = openScope(FlowScope::LoopBody, Last = Header, Place);
    Place.Exit = Scope.Continue = createBlock("continue", Header);
    Place.Next = ScopeOfLoop[Block] = &Scope;
    leadTo(std::exchange(Last, nullptr), Block);
    Merges.push_back({Header->getTerminator(), Scope.Merge, Scope.Continue,
                      HintsOfLoop.lookup(Block)});
  }
  if (Last)
    leadTo(Last, Block);
  Instruction *Branch = Block->getTerminator();
  if (!Branch->getNumSuccessors())
    return;
  Branch->removeFromParent();
  new UnreachableInst(F.getContext(), Block);
  ReplaceInstWithInst(
      openFollowers(AfterBranch.lookup(Block), Block, Place)->getTerminator(),
      Branch);
  Branch->setMetadata(LLVMContext::MD_loop, nullptr);
  if (auto *Switch = dyn_cast<SwitchInst>(Branch))
    placeSwitch(Block, *Switch, Place);
  else
    placeBranch(Block, *cast<BranchInst>(Branch), Place);
}

/// Returns null if \p To stands inside the branch.
FlowScope *Structurizer::findTarget(BasicBlock *From, BasicBlock *To) const {
  return Tree.dominates(To, From) ? ScopeOfLoop.lookup(To)
                                  : ScopeOfFollower.lookup(To);
}

void Structurizer::addJump(BranchInst *Branch, unsigned Successor,
                           FlowScope *To, const FlowPlace &Place) {
  Jumps.push_back({Branch, Successor, Place.Innermost, To});
  // A loop or a switch that ends where the scope does may stand in for it.
  for (FlowScope *Scope = Place.Innermost; Scope != To; Scope = Scope->Parent)
    if (Scope->Next == To)
      return;
  To->IsConstruct = true;
}

BasicBlock *Structurizer::createArm(BasicBlock *From, BasicBlock *To,
                                    const FlowPlace &Place) {
  FlowScope *Target = findTarget(From, To);
  if (Target && Target == Place.Next)
    return Place.Exit;
  BasicBlock *Arm = createBlock("arm", Place.Exit ? Place.Exit : To);
  if (Target)
    addJump(cast<BranchInst>(Arm->getTerminator()), 0, Target, Place);
  else
    Pending.push_back({To, Arm, Place});
  return Arm;
}

static Word getSelectionControl(const Instruction &Branch) {
  constexpr uint64_t HLSLBranch = 1, HLSLFlatten = 2;
  const MDNode *Hint = Branch.getMetadata("hlsl.controlflow.hint");
  const auto *Kind =
      Hint && Hint->getNumOperands() == 2
          ? mdconst::dyn_extract_or_null<ConstantInt>(Hint->getOperand(1))
          : nullptr;
  if (Kind && Kind->equalsInt(HLSLBranch))
    return SelectionControl::DontFlatten;
  return Kind && Kind->equalsInt(HLSLFlatten) ? SelectionControl::Flatten
                                              : SelectionControl::None;
}

void Structurizer::placeBranch(BasicBlock *From, BranchInst &Branch,
                               FlowPlace Place) {
  if (Branch.isUnconditional() ||
      Branch.getSuccessor(0) == Branch.getSuccessor(1))
    return leadTo(Branch.getParent(),
                  createArm(From, Branch.getSuccessor(0), Place));
  // An arm that only leaves needs no construct, and the other goes on after it.
  Word Control = getSelectionControl(Branch);
  for (unsigned Leaving : {0, 1})
    if (FlowScope *Target = findTarget(From, Branch.getSuccessor(Leaving));
        Target && !Control &&
        (Target != Place.Next || Place.Depth > MaxGuardDepth)) {
      addJump(&Branch, Leaving, Target, Place);
      return Branch.setSuccessor(
          1 - Leaving,
          createArm(From, Branch.getSuccessor(1 - Leaving), Place));
    }
  FlowPlace Inside = Place;
  Inside.Exit = createBlock("merge", Place.Exit);
  ++Inside.Depth;
  Merges.push_back({&Branch, Inside.Exit, nullptr, {B.getInt32(Control)}});
  for (unsigned Arm : {0, 1}) {
    // So does one that only returns.
    BasicBlock *Other = Branch.getSuccessor(1 - Arm);
    if (Place.Depth > MaxGuardDepth && succ_empty(Other) &&
        !findTarget(From, Other) &&
        !findTarget(From, Branch.getSuccessor(Arm))) {
      Pending.push_back({Branch.getSuccessor(Arm), Inside.Exit, Place});
      Branch.setSuccessor(Arm, Inside.Exit);
      return Branch.setSuccessor(1 - Arm, createArm(From, Other, Inside));
    }
  }
  for (unsigned Arm : {0, 1})
    Branch.setSuccessor(Arm, createArm(From, Branch.getSuccessor(Arm), Inside));
}

void Structurizer::placeSwitch(BasicBlock *From, SwitchInst &Switch,
                               FlowPlace Place) {
  FlowScope &Scope =
      openScope(FlowScope::SwitchBody, Switch.getParent(), Place);
  Merges.push_back({&Switch,
                    Scope.Merge,
                    nullptr,
                    {B.getInt32(getSelectionControl(Switch))}});
  SmallDenseMap<BasicBlock *, BasicBlock *> Arms;
  for (unsigned Index : seq(Switch.getNumSuccessors())) {
    BasicBlock *To = Switch.getSuccessor(Index), *&Arm = Arms[To];
    Switch.setSuccessor(Index, Arm = Arm ? Arm : createArm(From, To, Place));
  }
}

static FlowScope *findConstruct(FlowScope *Scope) {
  while (Scope && !Scope->IsConstruct)
    Scope = Scope->Parent;
  return Scope;
}

static FlowScope *findLoop(FlowScope *Scope) {
  while (Scope && Scope->Kind != FlowScope::LoopBody)
    Scope = Scope->Parent;
  return Scope;
}

void Structurizer::resolve(const FlowJump &Jump) {
  auto [Branch, Successor, From, To] = Jump;
  // SPIR-V leaves the innermost loop even from within switches. It could also
  // continue it from there, but Mesa then takes the wrong way.
  FlowScope *Loop = findLoop(From), *Scope = findConstruct(From);
  if (Loop == To && Scope == Loop)
    return Branch->setSuccessor(Successor, Loop->Continue);
  if (Scope->Next != To && Loop && Loop->Next == To)
    Scope = Loop;
  Branch->setSuccessor(Successor, Scope->Merge);
  if (Scope->Next == To)
    return;

  if (!Goal) {
    B.SetInsertPoint(&F.front(), F.front().begin());
    Variables.push_back(Goal = B.CreateAlloca(B.getInt32Ty(), nullptr, "goal"));
    B.CreateStore(B.getInt32(0), Goal);
  }
  B.SetInsertPoint(Branch);
  Value *Id = B.getInt32(To->Id), *NoGoal = B.getInt32(0);
  B.CreateStore(Branch->isUnconditional()
                    ? Id
                    : B.CreateSelect(Branch->getCondition(),
                                     Successor ? NoGoal : Id,
                                     Successor ? Id : NoGoal),
                Goal);
  for (; Scope->Next != To; Scope = findConstruct(Scope->Parent)) {
    if (To->Kind == FlowScope::LoopBody && findConstruct(Scope->Parent) == To) {
      Scope->IsContinuedFrom = true;
      return;
    }
    Scope->IsPassed = true;
  }
  Scope->IsArrivedAt = true;
}

/// The goal is 0, except on the way to one.
void Structurizer::addGoalTests(FlowScope &Scope) {
  if (!Scope.IsArrivedAt && !Scope.IsPassed && !Scope.IsContinuedFrom)
    return;
  B.SetInsertPoint(Scope.Merge->getTerminator());
  Value *Wanted = B.CreateLoad(B.getInt32Ty(), Goal), *NoGoal = B.getInt32(0);
  auto LeaveIf = [&](Value *Condition, BasicBlock *To) {
    BasicBlock *Test = B.GetInsertBlock(),
               *Rest = Test->splitBasicBlock(B.GetInsertPoint());
    ReplaceInstWithInst(Test->getTerminator(),
                        BranchInst::Create(To, Rest, Condition));
    B.SetInsertPoint(Rest->getTerminator());
  };
  if (Scope.IsContinuedFrom) {
    FlowScope *Loop = findLoop(Scope.Parent);
    Value *Continues = B.CreateICmpEQ(Wanted, B.getInt32(Loop->Id));
    B.CreateStore(B.CreateSelect(Continues, NoGoal, Wanted), Goal);
    LeaveIf(Continues, Loop->Continue);
  }
  if (Scope.IsPassed) {
    Value *GoesOn = B.CreateIsNotNull(Wanted);
    if (Scope.IsArrivedAt)
      GoesOn = B.CreateAnd(GoesOn,
                           B.CreateICmpNE(Wanted, B.getInt32(Scope.Next->Id)));
    LeaveIf(GoesOn, findConstruct(Scope.Parent)->Merge);
  }
  B.CreateStore(NoGoal, Goal);
}

/// The end of a construct has to stay, even if nothing gets there.
void Structurizer::removeDeadEnds() {
  df_iterator_default_set<BasicBlock *> Reached;
  for ([[maybe_unused]] BasicBlock *Block : depth_first_ext(&F, Reached))
    ;
  SmallPtrSet<Value *, 16> Named;
  for (const FlowMerge &Each : Merges)
    Named.insert({Each.Branch, Each.Merge, Each.Continue});
  SmallVector<BasicBlock *> Dead;
  copy_if(make_pointer_range(F), std::back_inserter(Dead),
          [&](BasicBlock *Block) { return !Reached.contains(Block); });
  detachDeadBlocks(Dead, nullptr);
  for (BasicBlock *Block : Dead)
    if (!Named.contains(Block))
      Block->eraseFromParent();

  // A header has to keep its branch, and the other named blocks their labels.
  for (BasicBlock *Block : to_vector(depth_first(&F))) {
    BasicBlock *Before = Block->getSinglePredecessor();
    if (Before && !Named.contains(Block) &&
        !Named.contains(Before->getTerminator()) &&
        isa<BranchInst>(Before->getTerminator()) &&
        Before->getSingleSuccessor())
      MergeBlockIntoPredecessor(Block);
  }
}

/// No phi can hold a pointer, so an address is computed again where it is used.
void Structurizer::restoreDominance() {
  Tree.recalculate(F);
  SmallVector<Instruction *> Users(make_pointer_range(instructions(F)));
  SetVector<Instruction *> Broken;
  while (!Users.empty()) {
    Instruction *User = Users.pop_back_val();
    for (Use &Operand : User->operands()) {
      auto *Source = dyn_cast<Instruction>(Operand);
      if (!Source || Source->getParent() == User->getParent() ||
          Tree.dominates(Source, Operand))
        continue;
      if (!isa<GetElementPtrInst>(Source)) {
        Broken.insert(Source);
        continue;
      }
      Operand = Users.emplace_back(IRBuilder<>(User).Insert(Source->clone()));
    }
  }
  for (Instruction *I : Broken)
    Variables.push_back(DemoteRegToStack(*I));
  erase(Variables, nullptr);
  PromoteMemToReg(Variables, Tree);
  if (Goal)
    for (BasicBlock &Block : F)
      DeleteDeadPHIs(&Block);
}

void Structurizer::writeMerges() {
  for (const FlowMerge &Each : Merges) {
    SmallVector<Value *> Operands = {BlockAddress::get(Each.Merge)};
    if (Each.Continue)
      Operands.push_back(BlockAddress::get(Each.Continue));
    append_range(Operands, Each.Control);
    if (Each.Control.empty())
      Operands.push_back(B.getInt32(0));
    B.SetInsertPoint(Each.Branch);
    B.createUncheckedOp(Each.Continue ? OpLoopMerge : OpSelectionMerge,
                        B.getVoidTy(), Operands);
  }
}

/// Each construct follows its header whole, and its end follows that. Returns
/// how deeply they are nested.
static unsigned orderBlocks(Function &F) {
  SmallPtrSet<BasicBlock *, 32> Seen = {&F.front()};
  SmallVector<std::pair<BasicBlock *, unsigned>> Stack = {{&F.front(), 0}};
  unsigned Deepest = 0;
  while (!Stack.empty()) {
    auto [Block, Depth] = Stack.pop_back_val();
    F.splice(F.end(), &F, Block->getIterator());
    if (CallInst *Merge = findMerge(*Block)) {
      for (Value *Operand : Merge->operand_values())
        if (auto *Named = dyn_cast<BlockAddress>(Operand);
            Named && Seen.insert(Named->getBasicBlock()).second)
          Stack.push_back({Named->getBasicBlock(), Depth});
      Deepest = std::max(Deepest, ++Depth);
    }
    for (BasicBlock *Next : reverse(successors(Block)))
      if (Seen.insert(Next).second)
        Stack.push_back({Next, Depth});
  }
  return Deepest;
}

void Structurizer::run() {
  for (BasicBlock &Block : F)
    while (auto *Phi = dyn_cast<PHINode>(&Block.front())) {
      std::string Name = Phi->getName().str();
      if (AllocaInst *Slot = Variables.emplace_back(DemotePHIToStack(Phi)))
        Slot->setName(Name);
    }
  // A variable has to be there wherever its name is.
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (auto *Alloca = dyn_cast<AllocaInst>(&I);
        Alloca && !I.getParent()->isEntryBlock() &&
        isa<Constant>(Alloca->getArraySize()))
      Alloca->moveBefore(F.front(), F.front().begin());

  Variables.push_back(makeReducible(F));
  Tree.recalculate(F);
  Loops.analyze(Tree);
  findFollowers();
  for (Pending = {{&F.front(), nullptr, {}}}; !Pending.empty();) {
    auto [Block, Last, Place] = Pending.pop_back_val();
    place(Block, Last, Place);
  }
  for (const FlowJump &Jump : Jumps)
    resolve(Jump);
  for (FlowScope &Scope : Scopes) {
    if (Scope.Kind != FlowScope::BeforeFollower || !Scope.IsConstruct)
      continue;
    Instruction *Branch = Scope.Header->getTerminator();
    ReplaceInstWithInst(
        Branch, SwitchInst::Create(B.getInt32(0), Branch->getSuccessor(0), 0));
    Merges.push_back({Scope.Header->getTerminator(), Scope.Merge, nullptr, {}});
  }
  for (FlowScope &Scope : Scopes)
    addGoalTests(Scope);
  removeDeadEnds();
  restoreDominance();
  writeMerges();
  if (orderBlocks(F) > MaxFlowDepth)
    Ctx.error(F, "its control flow is nested deeper than the limit of " +
                     Twine(MaxFlowDepth));
}

static void structurize(ModuleContext &Ctx) {
  for (Function &F : Ctx.M)
    if (needsStructure(F))
      Structurizer(F, Ctx).run();
}

const Step SPIRV::Structurize = {"spirv-structurize",
                                 "SPIRV structurize",
                                 structurize,
                                 /*Needs=*/
                                 {&PlainControlFlow, &LegalOperations,
                                  &ResolvedPointers, &JoinedSwitchEdges},
                                 /*Leaves=*/{&StructuredControlFlow}};
