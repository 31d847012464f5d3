//===- SPIRVWorkGroupFunctions.cpp ----------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan has collective operations only for subgroups. It does not say which
// work-items share one, and a device need not have their arithmetic. So these
// go through local memory alone.
//
// A scan takes steps of 1, 2, 4 and so on. In each, a work-item combines its
// value with that of the one so far before it:
//
//   a   b    c     d
//   a   ab   bc    cd        after the step of 1
//   a   ab   abc   abcd      after the step of 2
//
// The host chooses the size of a group, but the memory has a fixed length. So a
// larger group is scanned row by row, and the total of each row is carried into
// the next. A reduction is the last total.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Utils/SPIRVBuildIf.h"
#include "Vulkan/Interface/SPIRVInterfaceSteps.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// How many values the memory has. A device has at least 16 KB.
static constexpr unsigned RowLength = 128;

namespace {
/// An operation of IR on two values: an instruction, or else an intrinsic.
struct Combiner {
  unsigned Opcode = 0;
  Intrinsic::ID Intrinsic = Intrinsic::not_intrinsic;

  Value *apply(IRBuilderBase &B, Value *Left, Value *Right) const {
    return Opcode ? B.CreateBinOp(Instruction::BinaryOps(Opcode), Left, Right)
                  : B.CreateBinaryIntrinsic(Intrinsic, Left, Right);
  }
  Constant *getIdentity(Type *Ty) const;
};

class WorkGroupLowering {
public:
  explicit WorkGroupLowering(ModuleContext &Ctx) : B(Ctx) {}
  void lower(CallInst &Call);

private:
  Value *getSlot(Type *Ty, Value *Index);
  void wait();
  void publishIf(Value *Condition, Value *V, Value *Index);
  Value *getOwnIndex();
  Value *getSize(unsigned Axis);
  Value *broadcast(Value *V, Value *Source);
  Value *scanRow(const Combiner &Op, Value *V, Value *Place, Value *Count);
  Value *scan(const Combiner &Op, Word Kind, Value *V);
  Value *callScan(const InstrInfo &Instr, Word Kind, Value *V);

  BuiltinBuilder B;
  DenseMap<Type *, GlobalVariable *> Rows;
  DenseMap<std::tuple<unsigned, Word, Type *>, Function *> Scans;
};
} // namespace

static Combiner getCombiner(const InstrInfo &Instr) {
  StringRef Name = Instr.Name.drop_front(strlen("Group"));
  Name.consume_back("KHR");
  return StringSwitch<Combiner>(Name)
      .Case("IAdd", {Instruction::Add})
      .Case("FAdd", {Instruction::FAdd})
      .Case("IMul", {Instruction::Mul})
      .Case("FMul", {Instruction::FMul})
      .Case("All", {Instruction::And})
      .Case("Any", {Instruction::Or})
      .EndsWith("And", {Instruction::And})
      .EndsWith("Or", {Instruction::Or})
      .EndsWith("Xor", {Instruction::Xor})
      .Case("SMin", {0, Intrinsic::smin})
      .Case("SMax", {0, Intrinsic::smax})
      .Case("UMin", {0, Intrinsic::umin})
      .Case("UMax", {0, Intrinsic::umax})
      .Case("FMin", {0, Intrinsic::minnum})
      .Case("FMax", {0, Intrinsic::maxnum})
      .Default({});
}

Constant *Combiner::getIdentity(Type *Ty) const {
  if (Opcode)
    return ConstantExpr::getBinOpIdentity(
        Opcode, Ty, /*AllowRHSConstant=*/false, /*NSZ=*/true);
  if (Ty->isFPOrFPVectorTy())
    return ConstantFP::getInfinity(Ty, Intrinsic == Intrinsic::maxnum);
  return ConstantExpr::getIntrinsicIdentity(Intrinsic, Ty);
}

static bool isWorkGroupFunction(Instruction &I) {
  const InstrInfo *Instr = getBuiltinInstr(I);
  if (!Instr || !Instr->Name.starts_with("Group") ||
      Instr->Name.starts_with("GroupNonUniform") ||
      I.getOperand(0) !=
          ConstantInt::get(Type::getInt32Ty(I.getContext()), Scope::Workgroup))
    return false;
  Combiner Op = getCombiner(*Instr);
  return Op.Opcode || Op.Intrinsic || Instr->Opcode == OpGroupBroadcast;
}

Value *WorkGroupLowering::getSlot(Type *Ty, Value *Index) {
  Type *RowTy = ArrayType::get(Ty, RowLength);
  GlobalVariable *&Row = Rows[Ty];
  if (!Row)
    Row = new GlobalVariable(B.M, RowTy, /*isConstant=*/false,
                             GlobalValue::InternalLinkage,
                             UndefValue::get(RowTy), "work_group.row", nullptr,
                             GlobalValue::NotThreadLocal, LocalSpace);
  return B.Insert(
      GetElementPtrInst::Create(RowTy, Row, {B.getInt32(0), Index}));
}

void WorkGroupLowering::wait() {
  B.createOp(OpControlBarrier, B.getVoidTy(),
             {B.getInt32(Scope::Workgroup), B.getInt32(Scope::Workgroup),
              B.getInt32(MemorySemantics::AcquireRelease |
                         MemorySemantics::WorkgroupMemory)});
}

/// The first barrier lets all finish reading what was there before.
void WorkGroupLowering::publishIf(Value *Condition, Value *V, Value *Index) {
  wait();
  buildWithBranches(B, [&] {
    buildIf(B, Condition, nullptr,
            [&] { return B.CreateStore(V, getSlot(V->getType(), Index)); });
  });
  wait();
}

Value *WorkGroupLowering::getOwnIndex() {
  return B.loadBuiltIn(BuiltIn::LocalInvocationIndex, B.getInt32Ty());
}

Value *WorkGroupLowering::getSize(unsigned Axis) {
  return B.loadBuiltInLane(BuiltIn::WorkgroupSize, B.getInt32(Axis),
                           B.getInt32Ty());
}

Value *WorkGroupLowering::broadcast(Value *V, Value *Source) {
  Value *Index = B.getInt32(0);
  for (unsigned Axis : reverse(seq(getLanes(Source->getType())))) {
    Value *Id = Source->getType()->isVectorTy()
                    ? B.CreateExtractElement(Source, Axis)
                    : Source;
    Index = B.CreateMul(Index, getSize(Axis));
    Index = B.CreateAdd(Index, B.CreateZExtOrTrunc(Id, B.getInt32Ty()));
  }
  publishIf(B.CreateICmpEQ(getOwnIndex(), Index), V, B.getInt32(0));
  return B.CreateLoad(V->getType(), getSlot(V->getType(), B.getInt32(0)));
}

/// Leaves the inclusive scan of the \p Count values of a row in the memory, and
/// returns their total. The \p Place of any other work-item is not below that.
Value *WorkGroupLowering::scanRow(const Combiner &Op, Value *V, Value *Place,
                                  Value *Count) {
  Type *Ty = V->getType();
  auto Read = [&](Value *Index) {
    return B.CreateLoad(Ty, getSlot(Ty, Index));
  };
  Value *IsInRow = B.CreateICmpULT(Place, Count);
  publishIf(IsInRow, V, Place);
  buildRepeat(B, B.getInt32(1), [&](Value *Step) {
    Value *Joins = B.CreateAnd(IsInRow, B.CreateICmpUGE(Place, Step));
    Value *Joined = buildIf(B, Joins, V, [&] {
      Value *Earlier = Read(B.CreateSub(Place, Step));
      return Op.apply(B, Earlier, Read(Place));
    });
    publishIf(Joins, Joined, Place);
    Value *Following = B.CreateShl(Step, 1);
    return std::pair(B.CreateICmpUGE(Following, Count), Following);
  });
  return Read(B.CreateSub(Count, B.getInt32(1)));
}

Value *WorkGroupLowering::scan(const Combiner &Op, Word Kind, Value *V) {
  Type *Ty = V->getType();
  Value *Size = getSize(0);
  for (unsigned Axis : {1, 2})
    Size = B.CreateMul(Size, getSize(Axis));
  Value *Own = getOwnIndex();
  Value *Carry = B.createVariable(Ty);
  Value *Result = B.createVariable(Ty);
  B.CreateStore(Op.getIdentity(Ty), Carry);
  B.CreateStore(Op.getIdentity(Ty), Result);
  buildRepeat(B, B.getInt32(0), [&](Value *Start) {
    Value *Place = B.CreateSub(Own, Start);
    Value *Count = B.CreateBinaryIntrinsic(
        Intrinsic::umin, B.CreateSub(Size, Start), B.getInt32(RowLength));
    Value *Total = scanRow(Op, V, Place, Count);
    Value *Before = B.CreateLoad(Ty, Carry);
    // The identity must not take part: the minimum of it and NaN is no NaN.
    auto AddCarry = [&](Value *Part) {
      return B.CreateSelect(B.CreateIsNull(Start), Part,
                            Op.apply(B, Before, Part));
    };
    B.CreateStore(AddCarry(Total), Carry);
    if (Kind != GroupOperation::Reduce) {
      // An exclusive scan is the inclusive one of the work-item before.
      Value *Last = Kind == GroupOperation::ExclusiveScan
                        ? B.CreateSub(Place, B.getInt32(1))
                        : Place;
      buildIf(B, B.CreateICmpULT(Last, Count), nullptr, [&] {
        return B.CreateStore(AddCarry(B.CreateLoad(Ty, getSlot(Ty, Last))),
                             Result);
      });
    }
    Value *Following = B.CreateAdd(Start, Count);
    return std::pair(B.CreateICmpUGE(Following, Size), Following);
  });
  return B.CreateLoad(Ty, Kind == GroupOperation::Reduce ? Carry : Result);
}

Value *WorkGroupLowering::callScan(const InstrInfo &Instr, Word Kind,
                                   Value *V) {
  Type *Ty = V->getType();
  Function *&F = Scans[{Instr.Opcode, Kind, Ty}];
  if (!F) {
    F = Function::Create(FunctionType::get(Ty, Ty, /*isVarArg=*/false),
                         GlobalValue::InternalLinkage, "spirv." + Instr.Name,
                         B.M);
    F->setCallingConv(CallingConv::SPIR_FUNC);
    F->setConvergent();
    IRBuilderBase::InsertPointGuard Guard(B);
    B.SetInsertPoint(BasicBlock::Create(B.getContext(), "", F));
    B.SetCurrentDebugLocation(DebugLoc());
    B.CreateRet(scan(getCombiner(Instr), Kind, F->getArg(0)));
  }
  CallInst *Call = B.CreateCall(F, V);
  Call->setCallingConv(F->getCallingConv());
  return Call;
}

void WorkGroupLowering::lower(CallInst &Call) {
  const InstrInfo &Instr = *getBuiltinInstr(Call);
  B.SetInsertPoint(&Call);
  bool HasKind = ArrayRef(Instr.Operands)[1].Kind == GroupOperationOperand;
  Word Kind = HasKind ? cast<ConstantInt>(Call.getArgOperand(1))->getZExtValue()
                      : Word(GroupOperation::Reduce);
  if (Kind > GroupOperation::ExclusiveScan)
    return B.Ctx.error(Call, "a work-group has only reductions and scans");
  Value *V = Call.getArgOperand(HasKind ? 2 : 1);
  Type *Ty = V->getType();
  // A bool has no size in memory.
  if (Ty->isIntOrIntVectorTy(1))
    V = B.CreateZExt(V, Ty->getWithNewBitWidth(32));
  V = Instr.Opcode == OpGroupBroadcast ? broadcast(V, Call.getArgOperand(2))
                                       : callScan(Instr, Kind, V);
  if (std::string Failure = B.takeFailure(); !Failure.empty())
    B.Ctx.error(Call, Failure);
  replaceInstruction(Call, V->getType() == Ty ? V : B.CreateTrunc(V, Ty));
}

static void lowerWorkGroupFunctions(ModuleContext &Ctx) {
  SmallVector<CallInst *> Calls;
  for (Function &F : Ctx.M)
    if (F.isIntrinsic())
      for (User *U : F.users())
        if (auto *Call = dyn_cast<CallInst>(U);
            Call && isWorkGroupFunction(*Call))
          Calls.push_back(Call);
  WorkGroupLowering Lowering(Ctx);
  for (CallInst *Call : Calls)
    Lowering.lower(*Call);
}

const Invariant SPIRV::NoWorkGroupFunctions = {
    "no reduction, scan or broadcast is over a work-group",
    [](ModuleContext &Ctx) {
      return hasNoInstruction(Ctx, isWorkGroupFunction);
    }};

const Step SPIRV::LowerWorkGroupFunctions = {
    "spirv-lower-work-group-functions",
    "SPIRV lower the functions of work-groups", lowerWorkGroupFunctions,
    /*Needs=*/{&LoweredBuiltins, &CheckedCalls},
    /*Leaves=*/{&NoWorkGroupFunctions}};
