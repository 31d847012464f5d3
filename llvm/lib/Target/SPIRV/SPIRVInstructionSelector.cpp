//===- SPIRVInstructionSelector.cpp - Select blocks and values ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVInstructionSelector.h"
#include "Extensions/SPIRVBFloat.h"
#include "Extensions/SPIRVFloatControls.h"
#include "SPIRVMetadata.h"
#include "SPIRVPasses.h"
#include "SPIRVSubtarget.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr unsigned MaxSwitchCases = 16383;

MachineOperand Operand::toMachineOperand(const MachineFunction &MF) const {
  if (isRegister())
    return MachineOperand::CreateReg(Value, /*isDef=*/false);
  if (isGlobal())
    return MachineOperand::CreateTargetIndex(0, Value);
  if (Kind == MachineOperand::MO_MachineBasicBlock)
    return MachineOperand::CreateMBB(MF.getBlockNumbered(Value));
  return MachineOperand::CreateImm(Value);
}

FunctionSelector::FunctionSelector(MachineFunction &MF,
                                   GlobalRegistry &Registry)
    : MF(MF), F(MF.getFunction()), Registry(Registry),
      Target(Registry.getFeatures()), TII(*MF.getSubtarget().getInstrInfo()),
      DecorationsKindID(F.getContext().getMDKindID(DecorationsKind)),
      HasWrapDecorations(
          Target.has(DecorationOperand, Decoration::NoSignedWrap)) {}

MachineInstr &FunctionSelector::build(unsigned Opcode, Register Result,
                                      ArrayRef<Operand> Ops) {
  MachineInstr *MI = MF.CreateMachineInstr(TII.get(Opcode), Location);
  if (Result)
    MI->addOperand(MF, MachineOperand::CreateReg(Result, /*isDef=*/true));
  for (const Operand &Op : Ops)
    MI->addOperand(MF, Op.toMachineOperand(MF));
  MBB->insert(InsertPoint, MI);
  return *MI;
}

Register FunctionSelector::emitValue(unsigned Opcode, Type *Ty,
                                     ArrayRef<Operand> Ops) {
  requireForValue(Registry.getRequirements(), Ty, Registry.getSite());
  Operands All = {Operand::global(Registry.getType(Ty))};
  append_range(All, Ops);
  Register Result = MF.getRegInfo().createVirtualRegister(&IDRegClass);
  build(Opcode, Result, All);
  return Result;
}

void FunctionSelector::define(const Instruction &I, unsigned Opcode,
                              ArrayRef<Operand> Ops, Type *Ty) {
  Ty = Ty ? Ty : getDeducedType(I);
  Register Result = emitValue(Opcode, Ty, Ops);
  Values[&I] = {Result, Ty};
  annotate(I, Opcode, Result);
  if (Target.has(Extension::SPV_INTEL_bfloat16_arithmetic) &&
      isBFloatArithmetic(I, Target))
    Registry.getRequirements().add(Capability::BFloat16ArithmeticINTEL,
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
  Register &Cast = Casts[{V, Ty}];
  if (!Cast)
    Cast = emitValue(OpBitcast, Ty, Own.Id);
  return Cast;
}

Operand FunctionSelector::usePointerTo(const Value *Pointer, Type *Pointee) {
  if (getPointee(getTypeOf(Pointer)) == Pointee)
    return use(Pointer);
  return use(
      Pointer,
      getPointerTo(Pointee, Pointer->getType()->getPointerAddressSpace()));
}

void FunctionSelector::decorate(Register Result, ArrayRef<Word> Decoration) {
  Operands Ops = {Result};
  append_range(Ops, map_range(Decoration, Operand::literal));
  emit(OpDecorate, Ops);
}

void FunctionSelector::annotate(const Instruction &I, unsigned Opcode,
                                Register Result) {
  if (I.hasName()) {
    SmallVector<Word> Name;
    appendString(Name, I.getName());
    Operands Ops = {Result};
    append_range(Ops, map_range(Name, Operand::literal));
    emit(OpName, Ops);
  }
  bool HasControls = Target.has(Extension::SPV_KHR_float_controls2);
  if (I.hasMetadataOtherThanDebugLoc()) {
    decorateAliasing(I, Opcode, Result);
    if (const MDNode *List = I.getMetadata(DecorationsKindID))
      for (const MDOperand &Node : List->operands()) {
        SmallVector<Word> Words;
        Registry.appendEnumerant(Words, DecorationOperand, *cast<MDNode>(Node));
        // These two go into the mask below.
        if (Words[0] != Decoration::FPFastMathMode &&
            !(HasControls && Words[0] == Decoration::NoContraction))
          decorate(Result, Words);
      }
  }
  if (isa<OverflowingBinaryOperator>(I) && isa<BinaryOperator>(I) &&
      HasWrapDecorations) {
    if (I.hasNoSignedWrap())
      decorate(Result, Decoration::NoSignedWrap);
    if (I.hasNoUnsignedWrap())
      decorate(Result, Decoration::NoUnsignedWrap);
  } else if (isa<FPMathOperator>(I) && Opcode != OpFunctionCall) {
    if (std::optional<Word> Mode = getFastMathMode(I, Target)) {
      if (HasControls)
        Registry.getRequirements().add(Capability::FloatControls2, "fast math",
                                       I);
      decorate(Result, {Decoration::FPFastMathMode, *Mode});
    }
  }
}

/// A block must follow its dominators. That holds if it follows one of its
/// predecessors, so the others keep the order that they have in IR.
SmallVector<BasicBlock *> FunctionSelector::createBlocks() {
  SmallVector<BasicBlock *> Order, Ready;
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
      MF.push_back(Blocks[BB] = MF.CreateMachineBasicBlock(BB));
      for (BasicBlock *Successor : successors(BB))
        if (Waiting.erase(Successor))
          Ready.push_back(Successor);
    }
  }
  return Order;
}

void FunctionSelector::select() {
  Registry.setSite(F);
  SmallVector<BasicBlock *> Order = createBlocks();
  // getInstructionCount() would call a filter for each instruction.
  Values.reserve(std::distance(inst_begin(F), inst_end(F)));
  MBB = &MF.front();
  InsertPoint = MBB->end();
  FunctionType *Signature = getSignature(F);
  Registry.getType(Signature);
  for (const Argument &Parameter : F.args()) {
    Type *Ty = toTyped(Signature->getParamType(Parameter.getArgNo()));
    Values[&Parameter] = {emitValue(OpFunctionParameter, Ty, {}), Ty};
    PrologueEnd = &MBB->back();
  }

  bool DescribesVariables =
      F.getSubprogram() && Target.has(Extension::SPV_KHR_non_semantic_info);
  for (BasicBlock *BB : Order) {
    MBB = Blocks[BB];
    InsertPoint = MBB->end();
    Casts.clear();
    for (Instruction &I : *BB) {
      if (DescribesVariables && I.hasDbgRecords())
        selectDebugRecords(I);
      Location = I.getDebugLoc();
      Registry.setSite({F, Location});
      visit(I);
    }
    SmallPtrSet<BasicBlock *, 4> Seen;
    for (BasicBlock *Successor : successors(BB))
      if (Seen.insert(Successor).second)
        MBB->addSuccessorWithoutProb(Blocks[Successor]);
  }
  for (BasicBlock *BB : Order)
    completePhis(*BB);
}

void FunctionSelector::visitInstruction(Instruction &I) {
  Registry.fail("the instruction '" + Twine(I.getOpcodeName()) +
                "' has no SPIR-V equivalent");
  Values[&I] = {Operand(), toTyped(I.getType())};
}

void FunctionSelector::visitPHINode(PHINode &I) { define(I, OpPhi, {}); }

void FunctionSelector::completePhis(BasicBlock &BB) {
  for (const PHINode &Phi : BB.phis()) {
    Selected Result = Values.at(&Phi);
    MachineInstr &MI = *MF.getRegInfo().getVRegDef(Result.Id.getValue());
    // IR lists a predecessor once for each edge, SPIR-V just once.
    SmallPtrSet<const BasicBlock *, 4> Seen;
    for (auto [V, From] : zip(Phi.incoming_values(), Phi.blocks())) {
      if (!Seen.insert(From).second)
        continue;
      MBB = Blocks[From];
      InsertPoint = MBB->getFirstTerminator();
      Location = From->getTerminator()->getDebugLoc();
      Casts.clear();
      // The verifier knows no phi but its own, and would take the value to be
      // read in this block.
      MachineOperand Incoming = use(V, Result.Ty).toMachineOperand(MF);
      if (Incoming.isReg())
        Incoming.setIsUndef();
      MI.addOperand(MF, Incoming);
      MI.addOperand(MF, MachineOperand::CreateMBB(MBB));
    }
  }
}

void FunctionSelector::visitBranchInst(BranchInst &I) {
  Operand First = Blocks[I.getSuccessor(0)];
  if (I.isUnconditional() || I.getSuccessor(0) == I.getSuccessor(1))
    return emit(OpBranch, First);
  emit(OpBranchConditional,
       {use(I.getCondition()), First, Blocks[I.getSuccessor(1)]});
}

void FunctionSelector::visitSwitchInst(SwitchInst &I) {
  Registry.checkLimit(I.getNumCases(), MaxSwitchCases, "cases of a switch");
  Operands Ops = {use(I.getCondition()), Blocks[I.getDefaultDest()]};
  for (const auto &Case : I.cases()) {
    SmallVector<Word, 2> Bits;
    GlobalRegistry::appendBits(Bits, Case.getCaseValue()->getValue());
    append_range(Ops, map_range(Bits, Operand::literal));
    Ops.push_back(Blocks[Case.getCaseSuccessor()]);
  }
  emit(OpSwitch, Ops);
}

void FunctionSelector::visitReturnInst(ReturnInst &I) {
  if (const Value *V = I.getReturnValue())
    return emit(OpReturnValue,
                use(V, toTyped(getSignature(F)->getReturnType())));
  emit(OpReturn, {});
}

namespace {
class SPIRVInstructionSelector : public MachineFunctionPass {
public:
  static char ID;
  SPIRVInstructionSelector() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<GlobalRegistryPass>();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) override {
    // An error of an earlier pass leaves IR that is not fit to select. One in
    // an earlier function does not, and the user should hear of all of them.
    const Module &M = *MF.getFunction().getParent();
    auto &Registry = getAnalysis<GlobalRegistryPass>();
    if (!Registry.hasBegun() && hasErrors(M))
      return false;
    FunctionSelector(MF, Registry.get(M, MF.getSubtarget<SPIRVSubtarget>()))
        .select();
    return true;
  }
};
} // namespace

char SPIRVInstructionSelector::ID = 0;

INITIALIZE_PASS(GlobalRegistryPass, "spirv-global-registry",
                "SPIRV global registry", false, true)
INITIALIZE_PASS(SPIRVInstructionSelector, "spirv-isel",
                "SPIRV instruction selector", false, false)

FunctionPass *llvm::createSPIRVInstructionSelector() {
  return new SPIRVInstructionSelector();
}
