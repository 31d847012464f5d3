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
// Here %i leaves two loops at once, so it sets a goal that the end of the inner
// one tests:
//
//   o: br %i               loop {
//   i: br %z, %n             loop { if (i) { goal = z; break }
//   n: br %i, %o     =>             if (!n) break }
//   z:                       if (goal) break
//                          }
//                          goal = 0; z
//
// The work has three stages. The first places the blocks, opens the scopes and
// notes the jumps. Only then is it known which scopes are constructs, so the
// second leads each jump out of them. The third mends the values, and writes
// the merge instructions.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "ControlFlow/SPIRVCheckStructure.h"
#include "ControlFlow/SPIRVControlFlowSteps.h"
#include "ControlFlow/SPIRVLoopHints.h"
#include "ControlFlow/SPIRVMakeReducible.h"
#include "Utils/SPIRVValues.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/Printable.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include <deque>

using namespace llvm;
using namespace llvm::SPIRV;

#define DEBUG_TYPE "spirv-structurize"

namespace {
/// What a jump can leave, or for a loop, continue. A block that is placed after
/// a branch or a loop, and not inside it, is a follower. Its scope ends where
/// it begins, so a jump to it is a break.
struct FlowScope {
  enum KindType : uint8_t { BeforeFollower, LoopBody, SwitchBody } Kind;
  /// What a goal calls it. Never 0.
  unsigned Id;
  /// The scope directly around it.
  FlowScope *Parent;
  /// The jump that it equals to fall through Merge: to the scope of a follower,
  /// which may be this one, or to that of a loop, to go round again.
  FlowScope *Next;
  /// The block before its inside, and the one where its inside ends.
  BasicBlock *Header;
  BasicBlock *Merge;
  /// The block with the back edge of a loop.
  BasicBlock *Continue = nullptr;
  /// Whether the module has it. That of a follower is only needed for a break.
  bool IsConstruct = Kind != BeforeFollower;

  /// At Merge, a goal may be reached,
  bool IsArrivedAt = false;
  /// or lie beyond the next construct too,
  bool IsPassed = false;
  /// or be to continue the loop that is the next construct.
  bool IsContinuedFrom = false;
};

/// Where the next piece of code goes.
struct FlowPlace {
  FlowScope *Innermost = nullptr;
  /// The jump that it equals to fall through the end of this code.
  FlowScope *Next = nullptr;
  /// The first block on the way to Next.
  BasicBlock *Exit = nullptr;
  /// The number of selections around it.
  unsigned Depth = 0;
};

/// A block that is still to be placed, with all that it dominates.
struct PendingBlock {
  BasicBlock *Block;
  /// The block that is to lead to it. Null for the entry.
  BasicBlock *Last;
  FlowPlace Place;
};

/// An edge that does not fall through.
struct FlowJump {
  BranchInst *Branch;
  unsigned Successor;
  /// The innermost scope at Branch, and the one that it leaves or continues.
  FlowScope *From;
  FlowScope *To;
};

/// An OpSelectionMerge or OpLoopMerge that is still to be written.
struct FlowMerge {
  /// The terminator of the header, which stays as blocks are split and joined.
  Instruction *Branch;
  BasicBlock *Merge;
  /// Null for a selection.
  BasicBlock *Continue;
  LoopHints Control;
};

class Structurizer {
public:
  Structurizer(Function &F, ModuleContext &Ctx) : F(F), Ctx(Ctx), B(Ctx) {}
  void run();

private:
  // Placing the blocks.
  void prepareValues();
  void findFollowers();
  void keepExitsInside();
  void placeBlocks();
  BasicBlock *createBlock(const Twine &Name, BasicBlock *Next);
  FlowScope &openScope(FlowScope::KindType Kind, BasicBlock *Header,
                       FlowPlace &Place);
  BasicBlock *openFollowers(ArrayRef<BasicBlock *> Blocks, BasicBlock *Last,
                            FlowPlace &Place);
  void openLoop(BasicBlock *First, BasicBlock *Last, FlowPlace &Place);
  void place(BasicBlock *Block, BasicBlock *Last, FlowPlace Place);
  FlowScope *findTarget(BasicBlock *From, BasicBlock *To) const;
  void addJump(BranchInst *Branch, unsigned Successor, FlowScope *To,
               const FlowPlace &Place);
  BasicBlock *createArm(BasicBlock *From, BasicBlock *To,
                        const FlowPlace &Place);
  bool placeGuard(BasicBlock *From, BranchInst &Branch, const FlowPlace &Place);
  void placeSelection(BasicBlock *From, BranchInst &Branch,
                      const FlowPlace &Place);
  void placeSwitch(BasicBlock *From, SwitchInst &Switch, FlowPlace Place);

  // Leading the jumps out.
  void resolve(const FlowJump &Jump);
  void setGoal(const FlowJump &Jump);
  void makeBreakable(const FlowScope &Scope);
  void addGoalTests(FlowScope &Scope);

  // Finishing.
  void removeDeadEnds();
  void restoreDominance();
  void writeMerges();

  Function &F;
  ModuleContext &Ctx;
  BuiltinBuilder B;
  /// Both describe the input. They are not updated while its edges change.
  DominatorTree Tree;
  LoopInfo Loops;
  /// The followers of a block's branch, in the order of the flow.
  DenseMap<BasicBlock *, SmallVector<BasicBlock *, 2>> AfterBranch;
  /// The same for a loop. Here and below, a loop goes by its header.
  DenseMap<BasicBlock *, SmallVector<BasicBlock *, 2>> AfterLoop;
  DenseMap<BasicBlock *, FlowScope *> ScopeOfFollower;
  DenseMap<BasicBlock *, FlowScope *> ScopeOfLoop;
  DenseMap<BasicBlock *, LoopHints> HintsOfLoop;
  std::deque<FlowScope> Scopes;
  SmallVector<PendingBlock> Pending;
  SmallVector<FlowJump> Jumps;
  SmallVector<FlowMerge, 0> Merges;
  /// What becomes values again at the end. May hold null.
  SmallVector<AllocaInst *> Variables;
  /// Holds the Id of the scope that a long jump is on its way to, or else 0.
  AllocaInst *Goal = nullptr;
};
} // namespace

/// SPIR-V's limit.
static constexpr unsigned MaxFlowDepth = 1023;
/// From here on, a branch breaks out in place of nesting.
static constexpr unsigned MaxGuardDepth = 32;

[[maybe_unused]] static bool encloses(const FlowScope *Outer,
                                      const FlowScope *Inner) {
  while (Inner && Inner != Outer)
    Inner = Inner->Parent;
  return Inner == Outer;
}

[[maybe_unused]] static Printable nameOf(const BasicBlock *Block) {
  return Printable([Block](raw_ostream &OS) {
    Block->printAsOperand(OS, /*PrintType=*/false);
  });
}

void Structurizer::prepareValues() {
  for (BasicBlock &Block : F)
    while (auto *Phi = dyn_cast<PHINode>(&Block.front())) {
      std::string Name = Phi->getName().str();
      AllocaInst *Slot = DemotePHIToStack(Phi);
      if (!Slot)
        continue;
      Slot->setName(Name);
      Variables.push_back(Slot);
      // No earlier value comes through the dominator, not even on a new path.
      BasicBlock *Dominator = Tree.getNode(&Block)->getIDom()->getBlock();
      if (!Dominator->isEntryBlock())
        new StoreInst(PoisonValue::get(Slot->getAllocatedType()), Slot,
                      Dominator->getFirstInsertionPt());
    }
  // A variable has to be there wherever its name is.
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (auto *Alloca = dyn_cast<AllocaInst>(&I);
        Alloca && !I.getParent()->isEntryBlock() &&
        isa<Constant>(Alloca->getArraySize()))
      Alloca->moveBefore(F.front(), F.front().begin());
}

void Structurizer::findFollowers() {
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F)) {
    if (Block->isEntryBlock())
      continue;
    BasicBlock *Dominator = Tree.getNode(Block)->getIDom()->getBlock();
    // The outermost loop that ends between the two.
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
      assert(Loops.isLoopHeader(Block) && "A back edge without a loop");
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

/// Whether it matters which lanes run \p I together.
static bool involvesOtherLanes(const Instruction &I) {
  if (const InstrInfo *Instr = getBuiltinInstr(I))
    return Instr->Set == Core &&
           !is_contained({OpAccessChain, OpCompositeConstruct}, Instr->Opcode);
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && (Call->isConvergent() || !Call->doesNotAccessMemory());
}

/// Each follower of a loop nests it one deeper. Where there are many, those
/// that one branch leads to stand inside that, unless their lanes have to meet.
void Structurizer::keepExitsInside() {
  auto IsCrowded = [](const auto &Each) {
    return Each.second.size() > MaxGuardDepth;
  };
  if (none_of(AfterLoop, IsCrowded))
    return;
  SmallPtrSet<const DomTreeNode *, 32> Meeting;
  for (const DomTreeNode *Node : post_order(Tree.getRootNode()))
    if (Meeting.contains(Node) || any_of(*Node->getBlock(), involvesOtherLanes))
      Meeting.insert({Node, Node->getIDom()});
  for (auto &Each : make_filter_range(AfterLoop, IsCrowded))
    erase_if(Each.second, [&](BasicBlock *Exit) {
      return Exit->getUniquePredecessor() &&
             !Meeting.contains(Tree.getNode(Exit));
    });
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

/// Moves \p Place inside the new scope.
FlowScope &Structurizer::openScope(FlowScope::KindType Kind, BasicBlock *Header,
                                   FlowPlace &Place) {
  unsigned Id = Scopes.size() + 1;
  BasicBlock *Merge = createBlock("merge", Place.Exit);
  Scopes.push_back({Kind, Id, Place.Innermost, Place.Next, Header, Merge});
  Place.Innermost = &Scopes.back();
  Place.Exit = Merge;
  return Scopes.back();
}

/// Opens a scope for each of \p Blocks after \p Last, and returns the block
/// inside them all. The last to run has the outermost.
BasicBlock *Structurizer::openFollowers(ArrayRef<BasicBlock *> Blocks,
                                        BasicBlock *Last, FlowPlace &Place) {
  for (BasicBlock *Follower : reverse(Blocks)) {
    assert(!ScopeOfFollower.contains(Follower) && "A block has two places");
    FlowPlace Outside = Place;
    FlowScope &Scope = openScope(FlowScope::BeforeFollower, Last, Place);
    LLVM_DEBUG(dbgs() << "  Scope " << Scope.Id << " ends before "
                      << nameOf(Follower) << '\n');
    Pending.push_back({Follower, Scope.Merge, Outside});
    ScopeOfFollower[Follower] = &Scope;
    Scope.Next = &Scope;
    Place.Next = &Scope;
    Last = createBlock("scope", nullptr);
    leadTo(Scope.Header, Last);
  }
  return Last;
}

/// Puts a loop after \p Last, whose body begins with \p First.
void Structurizer::openLoop(BasicBlock *First, BasicBlock *Last,
                            FlowPlace &Place) {
  BasicBlock *Before = createBlock("before", nullptr);
  leadTo(Last, Before);
  BasicBlock *Inside = openFollowers(AfterLoop.lookup(First), Before, Place);
  // The header is a block of its own, since First may head a selection.
  BasicBlock *Header = createBlock("loop", First);
  leadTo(Inside, Header);
  FlowScope &Scope = openScope(FlowScope::LoopBody, Header, Place);
  LLVM_DEBUG(dbgs() << "  Scope " << Scope.Id << " is the loop of "
                    << nameOf(First) << '\n');
  Scope.Continue = createBlock("continue", Header);
  ScopeOfLoop[First] = &Scope;
  Place.Exit = Scope.Continue;
  Place.Next = &Scope;
  Merges.push_back({Header->getTerminator(), Scope.Merge, Scope.Continue,
                    HintsOfLoop.lookup(First)});
}

/// Puts \p Block after \p Last, and finds places for what it dominates.
void Structurizer::place(BasicBlock *Block, BasicBlock *Last, FlowPlace Place) {
  assert(!Last == Block->isEntryBlock() && "Only the entry follows nothing");
  if (Loops.isLoopHeader(Block))
    openLoop(Block, Last, Place);
  else if (Last)
    leadTo(Last, Block);
  Instruction *Branch = Block->getTerminator();
  if (!Branch->getNumSuccessors())
    return;

  // The branch moves inside the scopes of its followers.
  Branch->removeFromParent();
  new UnreachableInst(F.getContext(), Block);
  BasicBlock *Inside = openFollowers(AfterBranch.lookup(Block), Block, Place);
  ReplaceInstWithInst(Inside->getTerminator(), Branch);
  Branch->setMetadata(LLVMContext::MD_loop, nullptr);

  if (auto *Switch = dyn_cast<SwitchInst>(Branch))
    placeSwitch(Block, *Switch, Place);
  else if (BasicBlock *Only = Inside->getUniqueSuccessor())
    leadTo(Inside, createArm(Block, Only, Place));
  else if (!placeGuard(Block, *cast<BranchInst>(Branch), Place))
    placeSelection(Block, *cast<BranchInst>(Branch), Place);
}

void Structurizer::placeBlocks() {
  Pending.push_back({&F.front(), nullptr, {}});
  while (!Pending.empty()) {
    PendingBlock Next = Pending.pop_back_val();
    place(Next.Block, Next.Last, Next.Place);
  }
}

/// Returns the scope that the input's edge leaves or continues, or null if
/// \p To stands inside the branch.
FlowScope *Structurizer::findTarget(BasicBlock *From, BasicBlock *To) const {
  return Tree.dominates(To, From) ? ScopeOfLoop.lookup(To)
                                  : ScopeOfFollower.lookup(To);
}

void Structurizer::addJump(BranchInst *Branch, unsigned Successor,
                           FlowScope *To, const FlowPlace &Place) {
  assert(encloses(To, Place.Innermost) && "A jump into a scope");
  Jumps.push_back({Branch, Successor, Place.Innermost, To});
  // A loop or a switch that ends where the scope does may stand in for it.
  for (FlowScope *Scope = Place.Innermost; Scope != To; Scope = Scope->Parent)
    if (Scope->Next == To)
      return;
  To->IsConstruct = true;
}

/// Returns the block to branch to at \p Place, for an edge of the input.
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
  constexpr uint64_t HLSLBranch = 1;
  constexpr uint64_t HLSLFlatten = 2;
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

/// An arm that only leaves needs no construct, and the other goes on after it.
/// Returns false if there is no such arm.
bool Structurizer::placeGuard(BasicBlock *From, BranchInst &Branch,
                              const FlowPlace &Place) {
  if (getSelectionControl(Branch) != SelectionControl::None)
    return false;
  for (unsigned Leaving : {0, 1}) {
    FlowScope *Target = findTarget(From, Branch.getSuccessor(Leaving));
    if (!Target || (Target == Place.Next && Place.Depth <= MaxGuardDepth))
      continue;
    addJump(&Branch, Leaving, Target, Place);
    unsigned Staying = 1 - Leaving;
    Branch.setSuccessor(Staying,
                        createArm(From, Branch.getSuccessor(Staying), Place));
    return true;
  }
  return false;
}

void Structurizer::placeSelection(BasicBlock *From, BranchInst &Branch,
                                  const FlowPlace &Place) {
  FlowPlace Inside = Place;
  Inside.Exit = createBlock("merge", Place.Exit);
  ++Inside.Depth;
  Value *Control = B.getInt32(getSelectionControl(Branch));
  Merges.push_back({&Branch, Inside.Exit, nullptr, {Control}});
  // Deep inside, the longer arm goes after the selection, and the shorter one
  // ends with a break. So a chain of early exits stays flat.
  if (Place.Depth > MaxGuardDepth &&
      none_of(successors(&Branch),
              [&](BasicBlock *To) { return findTarget(From, To); })) {
    auto GetLength = [&](unsigned Arm) {
      const DomTreeNode *Node = Tree.getNode(Branch.getSuccessor(Arm));
      return Node->getDFSNumOut() - Node->getDFSNumIn();
    };
    unsigned Longer = GetLength(0) < GetLength(1);
    Pending.push_back({Branch.getSuccessor(Longer), Inside.Exit, Place});
    Branch.setSuccessor(Longer, Inside.Exit);
    Inside.Next = nullptr;
    Branch.setSuccessor(
        1 - Longer, createArm(From, Branch.getSuccessor(1 - Longer), Inside));
    return;
  }
  for (unsigned Arm : {0, 1})
    Branch.setSuccessor(Arm, createArm(From, Branch.getSuccessor(Arm), Inside));
}

void Structurizer::placeSwitch(BasicBlock *From, SwitchInst &Switch,
                               FlowPlace Place) {
  FlowScope &Scope =
      openScope(FlowScope::SwitchBody, Switch.getParent(), Place);
  LLVM_DEBUG(dbgs() << "  Scope " << Scope.Id << " is the switch of "
                    << nameOf(From) << '\n');
  Value *Control = B.getInt32(getSelectionControl(Switch));
  Merges.push_back({&Switch, Scope.Merge, nullptr, {Control}});
  SmallDenseMap<BasicBlock *, BasicBlock *> Arms;
  for (unsigned Index : seq(Switch.getNumSuccessors())) {
    BasicBlock *To = Switch.getSuccessor(Index);
    BasicBlock *&Arm = Arms[To];
    if (!Arm)
      Arm = createArm(From, To, Place);
    Switch.setSuccessor(Index, Arm);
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

/// Stores the goal before the branch, if that is going to take the jump.
void Structurizer::setGoal(const FlowJump &Jump) {
  Value *NoGoal = B.getInt32(0);
  if (!Goal) {
    B.SetInsertPoint(&F.front(), F.front().begin());
    Goal = B.CreateAlloca(B.getInt32Ty(), nullptr, "goal");
    Variables.push_back(Goal);
    B.CreateStore(NoGoal, Goal);
  }
  B.SetInsertPoint(Jump.Branch);
  Value *Wanted = B.getInt32(Jump.To->Id);
  if (Jump.Branch->isConditional()) {
    Value *Condition = Jump.Branch->getCondition();
    Wanted = Jump.Successor == 0 ? B.CreateSelect(Condition, Wanted, NoGoal)
                                 : B.CreateSelect(Condition, NoGoal, Wanted);
  }
  B.CreateStore(Wanted, Goal);
}

/// Makes \p Jump a continue or a break. If that does not get it there, each
/// construct on its way is marked to test the goal.
void Structurizer::resolve(const FlowJump &Jump) {
  FlowScope *To = Jump.To;
  FlowScope *Loop = findLoop(Jump.From);
  FlowScope *Left = findConstruct(Jump.From);
  assert(Left && "A jump with nothing to break out of");
  // SPIR-V leaves the innermost loop even from within switches. It could also
  // continue it from there, but Mesa then takes the wrong way.
  if (Loop == To && Left == Loop) {
    Jump.Branch->setSuccessor(Jump.Successor, Loop->Continue);
    return;
  }
  if (Left->Next != To && Loop && Loop->Next == To)
    Left = Loop;
  assert(encloses(To, Left) && "A break past its target");
  Jump.Branch->setSuccessor(Jump.Successor, Left->Merge);
  if (Left->Next == To)
    return;

  LLVM_DEBUG(dbgs() << "  A break out of scope " << Left->Id << " has the goal "
                    << To->Id << '\n');
  setGoal(Jump);
  while (Left->Next != To) {
    FlowScope *Outer = findConstruct(Left->Parent);
    assert(Outer && encloses(To, Outer) && "A goal that is never reached");
    if (Outer == To && To->Kind == FlowScope::LoopBody) {
      Left->IsContinuedFrom = true;
      return;
    }
    Left->IsPassed = true;
    Left = Outer;
  }
  Left->IsArrivedAt = true;
}

/// Begins a follower's scope with a switch that has nothing but a default.
void Structurizer::makeBreakable(const FlowScope &Scope) {
  auto *Switch = SwitchInst::Create(
      B.getInt32(0), Scope.Header->getSingleSuccessor(), /*NumCases=*/0);
  ReplaceInstWithInst(Scope.Header->getTerminator(), Switch);
  Merges.push_back({Switch, Scope.Merge, nullptr, {}});
}

/// The goal is 0, except on the way to one.
void Structurizer::addGoalTests(FlowScope &Scope) {
  if (!Scope.IsArrivedAt && !Scope.IsPassed && !Scope.IsContinuedFrom)
    return;
  assert(Scope.IsConstruct && Goal && "Only a break brings a goal");
  B.SetInsertPoint(Scope.Merge->getTerminator());
  Value *Wanted = B.CreateLoad(B.getInt32Ty(), Goal);
  Value *NoGoal = B.getInt32(0);
  auto LeaveIf = [&](Value *Condition, BasicBlock *To) {
    BasicBlock *Test = B.GetInsertBlock();
    BasicBlock *Rest = Test->splitBasicBlock(B.GetInsertPoint());
    ReplaceInstWithInst(Test->getTerminator(),
                        BranchInst::Create(To, Rest, Condition));
    B.SetInsertPoint(Rest->getTerminator());
  };
  FlowScope *Outer = findConstruct(Scope.Parent);
  if (Scope.IsContinuedFrom) {
    assert(Outer->Kind == FlowScope::LoopBody && "Nothing to continue");
    Value *Continues = B.CreateICmpEQ(Wanted, B.getInt32(Outer->Id));
    B.CreateStore(B.CreateSelect(Continues, NoGoal, Wanted), Goal);
    LeaveIf(Continues, Outer->Continue);
  }
  if (Scope.IsPassed) {
    Value *GoesOn = B.CreateIsNotNull(Wanted);
    if (Scope.IsArrivedAt)
      GoesOn = B.CreateAnd(GoesOn,
                           B.CreateICmpNE(Wanted, B.getInt32(Scope.Next->Id)));
    LeaveIf(GoesOn, Outer->Merge);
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

/// The new edges open paths that are never taken, on which a use comes without
/// its definition. Such a value gets phis. No phi can hold a pointer, so an
/// address is computed again where it is used.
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
      Instruction *Copy = IRBuilder<>(User).Insert(Source->clone());
      Operand.set(Copy);
      Users.push_back(Copy);
    }
  }
  for (Instruction *I : Broken)
    Variables.push_back(DemoteRegToStack(*I));
  erase(Variables, nullptr);
  promoteToValues(Variables, Tree);
  eraseUnused(F, [](Instruction &I) { return isa<PHINode>(I); });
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
      ++Depth;
      Deepest = std::max(Deepest, Depth);
    }
    for (BasicBlock *Next : reverse(successors(Block)))
      if (Seen.insert(Next).second)
        Stack.push_back({Next, Depth});
  }
  return Deepest;
}

void Structurizer::run() {
  LLVM_DEBUG(dbgs() << "Structurizing " << F.getName() << '\n');
  Variables = makeReducible(F);
  Tree.recalculate(F);
  Tree.updateDFSNumbers();
  prepareValues();
  Loops.analyze(Tree);
  findFollowers();
  keepExitsInside();
  placeBlocks();

  for (const FlowJump &Jump : Jumps)
    resolve(Jump);
  for (const FlowScope &Scope : Scopes)
    if (Scope.Kind == FlowScope::BeforeFollower && Scope.IsConstruct)
      makeBreakable(Scope);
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

#undef DEBUG_TYPE
