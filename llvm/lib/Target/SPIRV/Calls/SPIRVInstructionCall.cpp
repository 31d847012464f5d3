//===- SPIRVInstructionCall.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVOpcodes.h"
#include "Support/SPIRVTypes.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr StringLiteral Reinterpret = "reinterpret";

static StringRef getOpName(const Value *V) {
  const auto *Call = dyn_cast<CallInst>(V);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  if (!Callee || !Callee->isIntrinsic() || Callee->getIntrinsicID())
    return "";
  StringRef Name = Callee->getName();
  return Name.consume_front(InstructionCallPrefix) ? Name.split('.').first : "";
}

const InstrInfo *SPIRV::getBuiltinInstr(const Instruction &I) {
  StringRef Name = getOpName(&I);
  return Name.empty() ? nullptr : findInstr(Name);
}

SmallVector<CallInst *> SPIRV::findBuiltinCalls(Module &M, unsigned Opcode) {
  SmallVector<CallInst *> Calls;
  for (Function &F : M)
    if (F.isIntrinsic() && !F.use_empty() &&
        getOpName(F.user_back()) == getInstr(Opcode).Name)
      for (User *U : F.users())
        Calls.push_back(cast<CallInst>(U));
  return Calls;
}

void SPIRV::endBlocksAt(Module &M, unsigned Opcode) {
  SmallVector<WeakVH> Ends;
  append_range(Ends, findBuiltinCalls(M, Opcode));
  SmallPtrSet<Function *, 4> Changed;
  for (Value *V : Ends)
    if (auto *End = cast_if_present<Instruction>(V)) {
      changeToUnreachable(End->getNextNode());
      Changed.insert(End->getFunction());
    }
  for (Function *F : Changed)
    EliminateUnreachableBlocks(*F);
}

Value *SPIRV::getReinterpreted(const Value *V) {
  return getOpName(V) == Reinterpret ? cast<CallInst>(V)->getArgOperand(0)
                                     : nullptr;
}

const EnumerantInfo *SPIRV::findBuiltInVariable(StringRef Name) {
  return Name.consume_front("__spirv_BuiltIn")
             ? findEnumerant(BuiltInOperand, Name)
             : nullptr;
}

bool SPIRV::hasMipmapOperands(const InstrInfo &Instr, const CallBase &Call) {
  ArrayRef<OperandInfo> Operands = Instr.Operands;
  if (Operands.empty() || Operands.back().Kind != ImageOperandsOperand ||
      Call.arg_size() <= Operands.size())
    return false;
  uint64_t Mask = cast<ConstantInt>(Call.getArgOperand(Operands.size() - 1))
                      ->getZExtValue();
  const auto *Level = dyn_cast<Constant>(Call.getArgOperand(Operands.size()));
  return (Mask & ImageOperands::Grad) ||
         ((Mask & ImageOperands::Lod) && !(Level && Level->isZeroValue()));
}

bool SPIRV::isDivideOrSqrt(const Instruction &I) {
  const InstrInfo *Instr = getBuiltinInstr(I);
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return !I.getType()->getScalarType()->isBFloatTy() &&
         (I.getOpcode() == Instruction::FDiv ||
          (Call && Call->getIntrinsicID() == Intrinsic::sqrt) ||
          (Instr && is_contained({OpFDiv, ocl_sqrt}, Instr->Opcode)));
}

void BuiltinBuilder::fail(const Twine &Reason) {
  if (Failure.empty())
    Failure = Reason.str();
}

bool BuiltinBuilder::isWithinBudget(const Site &Expanded) {
  if (Ctx.NumBuilt > MaxIds && !Ctx.hasErrors())
    Ctx.error(Expanded, "the operations that SPIR-V lacks expand to more "
                        "instructions than the limit of " +
                            Twine(MaxIds) +
                            "; use shorter vectors or narrower integers");
  return Ctx.NumBuilt <= MaxIds;
}

CallInst *BuiltinBuilder::createCall(StringRef Name, Type *Result,
                                     ArrayRef<Value *> Arguments) {
  auto *Signature = FunctionType::get(
      Result, to_vector(map_range(Arguments, std::mem_fn(&Value::getType))),
      false);
  Function *&Callee = Declarations[{Name.data(), Signature}];
  if (!Callee)
    Callee = Function::Create(Signature, GlobalValue::ExternalLinkage,
                              InstructionCallPrefix + Name, M);
  return CreateCall(Callee, Arguments);
}

Value *BuiltinBuilder::createUncheckedOp(unsigned Opcode, Type *Result,
                                         ArrayRef<Value *> Arguments) {
  return createCall(getInstr(Opcode).Name, Result, Arguments);
}

Value *BuiltinBuilder::createOp(unsigned Opcode, Type *Result,
                                ArrayRef<Value *> Arguments) {
  const InstrInfo &Instr = getInstr(pickEquivalent(Opcode, Target));
  SmallVector<Type *> Pointees;
  // Where OpenCL.std is missing, a later pass expands it.
  if (!Target.hasSet(Instr.Set) && Instr.Set != OpenCLStd)
    fail(Ctx.Env.Name + " modules cannot use " + getImportName(Instr.Set));
  if (Error E = checkInstructionCall(Instr, Result, Arguments, Ctx, Pointees))
    fail(toString(std::move(E)));
  if (!Failure.empty())
    return PoisonValue::get(Result);

  CallInst *Call = createCall(Instr.Name, Result, Arguments);
  for (auto [Index, Pointee] : enumerate(Pointees))
    if (Pointee)
      Call->addParamAttr(
          Index, Attribute::get(getContext(), Attribute::ElementType, Pointee));
  return Call;
}

void SPIRV::markAsPure(Function &Callee) {
  Callee.setDoesNotAccessMemory();
  Callee.setDoesNotThrow();
  Callee.setWillReturn();
}

Value *BuiltinBuilder::createReinterpret(Value *V, Type *Ty) {
  if (V->getType() == Ty)
    return V;
  if (Value *Source = getReinterpreted(V); Source && Source->getType() == Ty)
    return Source;
  CallInst *Call = createCall(Reinterpret, Ty, V);
  markAsPure(*Call->getCalledFunction());
  return Call;
}

AllocaInst *BuiltinBuilder::createVariable(Type *Ty) {
  return new AllocaInst(Ty, PrivateSpace, "",
                        GetInsertBlock()->getParent()->getEntryBlock().begin());
}

Value *BuiltinBuilder::loadBuiltIn(Word BuiltIn, Type *Ty) {
  std::string Name =
      ("__spirv_BuiltIn" + lookupEnumerant(BuiltInOperand, BuiltIn)->Name)
          .str();
  GlobalVariable *Variable = M.getNamedGlobal(Name);
  // A function may have the name, until its calls are gone.
  if (Function *Namesake = M.getFunction(Name))
    Namesake->setName(Name + ".function");
  if (!Variable)
    Variable = new GlobalVariable(
        M, Ty, /*isConstant=*/true, GlobalValue::ExternalLinkage, nullptr, Name,
        nullptr, GlobalValue::NotThreadLocal, InputSpace);
  Type *Own = Variable->getValueType();
  // Front ends differ in how wide they make the numbers.
  if (Own != Ty && Own->isIntOrIntVectorTy() && Ty->isIntOrIntVectorTy() &&
      getLanes(Own) == getLanes(Ty))
    return CreateZExtOrTrunc(CreateAlignedLoad(Own, Variable, Align()), Ty);
  if (Own != Ty)
    fail("'" + Name + "' has another type elsewhere in the module");
  return CreateAlignedLoad(Ty, Variable, Align());
}

Value *BuiltinBuilder::loadBuiltInLane(Word BuiltIn, Value *Index, Type *Ty) {
  if (!Ty->isIntegerTy()) {
    fail("the result must be one integer");
    return PoisonValue::get(Ty);
  }
  // Past the last dimension, every size is 1 and everything else 0.
  Type *Size = Ctx.Env.HasPointerSizedBuiltIns ? getIntPtrTy(M.getDataLayout())
                                               : getInt32Ty();
  bool IsSize = is_contained<Word>({BuiltIn::GlobalSize, BuiltIn::WorkgroupSize,
                                    BuiltIn::EnqueuedWorkgroupSize,
                                    BuiltIn::NumWorkgroups},
                                   BuiltIn);
  Value *Outside = ConstantInt::get(Size, IsSize ? 1 : 0);
  auto *Dimension = dyn_cast<ConstantInt>(Index);
  if (Dimension && Dimension->uge(3))
    return CreateZExtOrTrunc(Outside, Ty);
  // The lane is kept in range later, as any is that a select may discard.
  Value *V = CreateExtractElement(
      loadBuiltIn(BuiltIn, FixedVectorType::get(Size, 3)), Index);
  if (!Dimension)
    V = CreateSelect(CreateICmpULT(Index, getInt32(3)), V, Outside);
  return CreateZExtOrTrunc(V, Ty);
}

Value *BuiltinBuilder::createCheckedCast(Value *Pointer, Type *Ty) {
  unsigned Space = Ty->getPointerAddressSpace();
  if (Space != PrivateSpace && Space != GlobalSpace && Space != LocalSpace)
    fail("the result must be a private, global or local pointer");
  return createOp(OpGenericCastToPtrExplicit, Ty,
                  {CreateAddrSpaceCast(Pointer, getPtrTy(GenericSpace)),
                   getInt32(Space == GlobalSpace  ? StorageClass::CrossWorkgroup
                            : Space == LocalSpace ? StorageClass::Workgroup
                                                  : StorageClass::Function)});
}

void BuiltinBuilder::decorate(Value *V, ArrayRef<Word> Decoration) {
  auto *I = dyn_cast<Instruction>(V);
  if (!I)
    return;
  SmallVector<Metadata *, 2> Operands;
  for (Word W : Decoration)
    Operands.push_back(getInt32Metadata(getContext(), W));
  addDecorations(*I, MDNode::get(getContext(), Operands));
}

Value *SPIRV::inheritFrom(const Instruction &Old, Value *New) {
  auto *I = dyn_cast<Instruction>(New);
  if (!I)
    return New;
  if (isa<FPMathOperator>(Old) && isa<FPMathOperator>(I))
    I->copyFastMathFlags(&Old);
  if (!Old.hasMetadataOtherThanDebugLoc())
    return New;
  I->copyMetadata(Old, {LLVMContext::MD_alias_scope, LLVMContext::MD_noalias,
                        LLVMContext::MD_nontemporal});
  if (I->getType()->isFPOrFPVectorTy())
    I->copyMetadata(Old, LLVMContext::MD_fpmath);
  I->setMetadata(DecorationsKind,
                 MDNode::concatenate(Old.getMetadata(DecorationsKind),
                                     I->getMetadata(DecorationsKind)));
  return New;
}

void SPIRV::replaceInstruction(Instruction &Old, Value *New) {
  if (!Old.getType()->isVoidTy()) {
    if (isa<Instruction>(New) && !New->hasName())
      New->takeName(&Old);
    Old.replaceAllUsesWith(New);
  }
  Old.eraseFromParent();
}

Value *BuiltinBuilder::CreateBitCast(Value *V, Type *Ty) {
  Value *Cast = IRBuilder::CreateBitCast(V, Ty);
  auto *Unfolded = dyn_cast<ConstantExpr>(Cast);
  return Unfolded ? ConstantFoldConstant(Unfolded, M.getDataLayout()) : Cast;
}
