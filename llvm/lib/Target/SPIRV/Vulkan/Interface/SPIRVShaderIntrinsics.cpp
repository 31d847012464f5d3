//===- SPIRVShaderIntrinsics.cpp ------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Steps/SPIRVRewriter.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVMetadata.h"
#include "Utils/SPIRVLanewise.h"
#include "Vulkan/Interface/SPIRVInterfaceSteps.h"
#include "Vulkan/Interface/SPIRVInterpolate.h"
#include "Vulkan/Interface/SPIRVResources.h"
#include "llvm/Analysis/ValueTracking.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
/// A row of SPIRVIntrinsics.td.
struct ShaderIntrinsic {
  StringLiteral Name;
  unsigned ForInteger, ForFloat;
  std::optional<Word> Variable;
};

#define GET_ShaderIntrinsics_IMPL
#include "Spec/SPIRVGenRecords.inc"
} // namespace

static Value *lowerToInstruction(CallInst &Call, const ShaderIntrinsic &Row,
                                 BuiltinBuilder &B) {
  const InstrInfo &Instr = getInstr(
      Call.getType()->isFPOrFPVectorTy() ? Row.ForFloat : Row.ForInteger);
  SmallVector<Value *> Operands;
  if (Instr.Scopes)
    Operands.push_back(B.getInt32(Scope::Subgroup));
  if (Row.Name.starts_with("wave.reduce"))
    Operands.push_back(B.getInt32(GroupOperation::Reduce));
  append_range(Operands, Call.args());
  return inheritFrom(
      Call, createLanewiseOp(B, Instr.Opcode, Call.getType(), Operands));
}

/// Gives -1 where there is no such bit.
static Value *findFirstBit(StringRef Which, Value *X, Type *Ty,
                           BuiltinBuilder &B) {
  unsigned Width = X->getType()->getScalarSizeInBits();
  if (Width <= 32)
    return createLanewiseOp(B,
                            Which == "low"     ? glsl_FindILsb
                            : Which == "shigh" ? glsl_FindSMsb
                                               : glsl_FindUMsb,
                            Ty, B.CreateIntCast(X, Ty, Which == "shigh"));
  if (Which == "shigh")
    X = B.CreateXor(X, B.CreateAShr(X, Width - 1));
  if (Which == "low")
    X = B.CreateAnd(X, B.CreateNeg(X));
  return B.CreateSub(
      ConstantInt::get(Ty, Width - 1),
      B.CreateTrunc(B.CreateBinaryIntrinsic(Intrinsic::ctlz, X, B.getFalse()),
                    Ty));
}

/// The first argument is what the four products are added to.
static Value *addPackedProducts(ArrayRef<Value *> Args, bool IsSigned,
                                BuiltinBuilder &B) {
  Value *Sum = Args[0];
  for (unsigned Shift : {0, 8, 16, 24}) {
    Value *Factors[2];
    for (unsigned Index : {0, 1})
      Factors[Index] =
          B.CreateBinOp(IsSigned ? Instruction::AShr : Instruction::LShr,
                        B.CreateShl(Args[Index + 1], Shift), B.getInt32(24));
    Sum = B.CreateAdd(Sum, B.CreateMul(Factors[0], Factors[1]));
  }
  return Sum;
}

static Value *lowerArithmetic(StringRef Name, ArrayRef<Value *> Args, Type *Ty,
                              BuiltinBuilder &B) {
  Type *First = Args.empty() ? Ty : Args[0]->getType();
  auto Has = [&](size_t Count, bool OfFloats) {
    return Args.size() == Count &&
           all_of(Args, [&](Value *V) { return V->getType() == First; }) &&
           getTypeClass(First) == (OfFloats ? FloatClass : IntegerClass);
  };
  bool GivesInt32s = Ty == withLanesOf(B.getInt32Ty(), First);
  if (Name == "saturate" && Has(1, true))
    return createLanewiseOp(
        B, glsl_NClamp, Ty,
        {Args[0], ConstantFP::get(First, 0), ConstantFP::get(First, 1)});
  if (Name == "sign" && Has(1, true) && GivesInt32s)
    return B.CreateFPToSI(createLanewiseOp(B, glsl_FSign, First, Args), Ty);
  if (Name == "sign" && Has(1, false) && GivesInt32s)
    return B.CreateSExtOrTrunc(createLanewiseOp(B, glsl_SSign, First, Args),
                               Ty);
  if (Name == "fdot" && Has(2, true) && First->isVectorTy() &&
      Ty == First->getScalarType())
    return isSplit(First, B.Target)
               ? B.CreateFAddReduce(ConstantFP::getNegativeZero(Ty),
                                    B.CreateFMul(Args[0], Args[1]))
               : B.createOp(OpDot, Ty, Args);
  if ((Name == "sdot" || Name == "udot") && Has(2, false) &&
      First->isVectorTy() && Ty == First->getScalarType())
    return B.CreateAddReduce(B.CreateMul(Args[0], Args[1]));
  if (Name.starts_with("dot4add") && Has(3, false) && Ty == First &&
      Ty->isIntegerTy(32))
    return addPackedProducts(Args, Name.contains("i8"), B);
  if (Name.consume_front("firstbit") && Has(1, false) && GivesInt32s)
    return findFirstBit(Name, Args[0], Ty, B);
  if (Name == "unpackhalf2x16" && Ty->isFloatTy())
    return B.CreateExtractElement(
        B.createOp(glsl_UnpackHalf2x16, FixedVectorType::get(Ty, 2), Args),
        B.getInt32(0));
  return Name == "unpackhalf2x16" ? B.createOp(glsl_UnpackHalf2x16, Ty, Args)
                                  : nullptr;
}

static Value *lowerResourceAccess(StringRef Name, ArrayRef<Value *> Args,
                                  Type *Ty, BuiltinBuilder &B) {
  if (Name == "nonuniformindex")
    return Args.size() == 1 && Args[0]->getType() == Ty ? Args[0] : nullptr;
  if (Args.size() != (Name.starts_with("store") ? 3 : 2) ||
      !isResourceHandle(Args[0]->getType()) ||
      !Args[1]->getType()->isIntegerTy())
    return nullptr;
  if (Name.starts_with("store"))
    return B.CreateStore(Args[2], createElementAddress(B, Args[0], Args[1]));
  if (Name.starts_with("load"))
    return Ty->isSized()
               ? B.CreateLoad(Ty, createElementAddress(B, Args[0], Args[1]))
               : nullptr;
  if (!Ty->isIntegerTy(32))
    return nullptr;
  // HLSL gives the count before an increment, and that after a decrement.
  Value *Step = B.CreateSExtOrTrunc(Args[1], Ty);
  Value *Old = B.CreateAtomicRMW(
      AtomicRMWInst::Add, createElementAddress(B, Args[0], B.getInt32(0)), Step,
      Align(4), AtomicOrdering::Monotonic);
  return B.CreateAdd(Old,
                     B.CreateSelect(B.CreateIsNeg(Step), Step, B.getInt32(0)));
}

/// A shader's groups have the size that its one entry point gives.
static Value *lowerSizeQuery(StringRef Name, Value *Axis, Type *Ty,
                             BuiltinBuilder &B) {
  if (Name == "global.offset")
    return Constant::getNullValue(Ty);
  Value *Size = ConstantInt::get(Ty, 1);
  if (B.Ctx.Modes.size() != 1)
    B.fail("the module has to have one entry point");
  for (const MDNode *Modes : make_second_range(B.Ctx.Modes))
    for (const MDOperand &Mode : Modes->operands())
      if (EnumerantUse Use =
              EnumerantUse::get(ExecutionModeOperand, *cast<MDNode>(Mode));
          Use.Info->Group == LocalSizeGroup)
        for (unsigned Each : seq(3))
          Size =
              B.CreateSelect(B.CreateICmpEQ(Axis, B.getInt32(Each)),
                             ConstantInt::get(Ty, Use.getNumber(Each)), Size);
  return Name == "global.size"
             ? B.CreateMul(Size,
                           B.loadBuiltInLane(BuiltIn::NumWorkgroups, Axis, Ty))
             : Size;
}

/// The instruction takes its format as an OpString.
static Value *lowerDebugPrintf(MutableArrayRef<Value *> Args,
                               BuiltinBuilder &B) {
  StringRef Format;
  if (!Args[0]->getType()->isPointerTy() ||
      !getConstantStringInfo(Args[0], Format))
    B.fail("its format has to be a literal");
  Args[0] = MetadataAsValue::get(B.getContext(),
                                 MDString::get(B.getContext(), Format));
  for (Value *&Each : drop_begin(Args))
    if (Each->getType()->isIntOrIntVectorTy(1))
      Each = B.CreateZExt(Each, Each->getType()->getWithNewBitWidth(32));
    else if (!is_contained({IntegerClass, FloatClass},
                           getTypeClass(Each->getType())) ||
             getLanes(Each->getType()) > B.Ctx.Env.WidestVector)
      B.fail("it prints only numbers and vectors");
  return B.createUncheckedOp(debug_DebugPrintf, B.getVoidTy(), Args);
}

/// Returns null if the types do not fit.
static Value *lowerShaderCall(CallInst &Call, const ShaderIntrinsic &Row,
                              BuiltinBuilder &B) {
  SmallVector<Value *> Args(Call.args());
  StringRef Name = Row.Name;
  Type *Ty = Call.getType();
  bool TakesAxis = Args.size() == 1 && Args[0]->getType()->isIntegerTy(32) &&
                   Ty->isIntegerTy();
  if (Row.Variable && Args.empty())
    return Ty->isIntegerTy(32) ? B.loadBuiltIn(*Row.Variable, Ty) : nullptr;
  if (Row.Variable)
    return TakesAxis ? B.loadBuiltInLane(*Row.Variable, Args[0], Ty) : nullptr;
  if (Name.starts_with("interpolate."))
    return interpolateInput(Call, Row.ForFloat, B);
  if (Name == "debug.printf")
    return Ty->isVoidTy() && !Args.empty() ? lowerDebugPrintf(Args, B)
                                           : nullptr;
  if (Name == "lane.helper" && !Ty->isIntegerTy(1))
    return nullptr;
  if (Name == "lane.helper")
    return hasPixelShader(B.Ctx) ? B.createUncheckedOp(Row.ForInteger, Ty, {})
                                 : B.getFalse();
  if (Row.ForInteger != OpUndef)
    return lowerToInstruction(Call, Row, B);
  if (Name.consume_front("resource."))
    return lowerResourceAccess(Name, Args, Ty, B);
  if (Name.starts_with("global.") || Name == "workgroup.size")
    return TakesAxis ? lowerSizeQuery(Name, Args[0], Ty, B) : nullptr;
  if (Name == "discard")
    return Ty->isVoidTy() ? B.createUncheckedOp(
                                B.Target.hasInstr(OpDemoteToHelperInvocation)
                                    ? OpDemoteToHelperInvocation
                                    : OpKill,
                                Ty, {})
                          : nullptr;
  if (Name.starts_with("group.memory.barrier"))
    return B.createOp(OpControlBarrier, Ty,
                      {B.getInt32(Scope::Workgroup),
                       B.getInt32(Scope::Workgroup),
                       B.getInt32(MemorySemantics::AcquireRelease |
                                  MemorySemantics::WorkgroupMemory)});
  if (Name != "wave.active.countbits")
    return lowerArithmetic(Name, Args, Ty, B);
  Args.insert(Args.begin(), B.getInt32(Scope::Subgroup));
  return B.createOp(
      OpGroupNonUniformBallotBitCount, Ty,
      {Args[0], B.getInt32(GroupOperation::Reduce),
       B.createOp(OpGroupNonUniformBallot,
                  FixedVectorType::get(B.getInt32Ty(), 4), Args)});
}

/// One name may start with another, as ddx.fine does.
static const ShaderIntrinsic *findShaderIntrinsic(const Function &F) {
  const ShaderIntrinsic *Longest = nullptr;
  if (F.getName().starts_with("llvm.spv.") && !F.use_empty())
    for (const ShaderIntrinsic &Row : ShaderIntrinsics)
      if (callsShaderIntrinsic(F.user_back(), Row.Name) &&
          (!Longest || Longest->Name.size() < Row.Name.size()))
        Longest = &Row;
  return Longest;
}

static bool isOnlyForPixels(const ShaderIntrinsic &Row) {
  return Row.Name.starts_with("dd") || Row.Name == "fwidth" ||
         Row.Name == "discard" || Row.Name.starts_with("interpolate.");
}

static void lowerShaderIntrinsics(ModuleContext &Ctx) {
  BuiltinBuilder B(Ctx);
  bool HasFragments = hasPixelShader(Ctx);
  for (Function &F : Ctx.M)
    if (const ShaderIntrinsic *Row = findShaderIntrinsic(F))
      for (User *U : make_early_inc_range(F.users()))
        rewriteOnce(
            *cast<CallInst>(U), B, [&](Instruction &Call, BuiltinBuilder &) {
              if (!HasFragments && !Ctx.Modes.empty() && isOnlyForPixels(*Row))
                B.fail("only a pixel shader has it");
              Value *New = lowerShaderCall(cast<CallInst>(Call), *Row, B);
              if (!New)
                B.fail("it has the wrong types");
              return New;
            });
  endBlocksAt(Ctx.M, OpKill);
}

const Invariant SPIRV::NoShaderIntrinsics = {
    "no intrinsic of HLSL's functions is left", [](ModuleContext &Ctx) {
      return hasNoInstruction(Ctx, [](Instruction &I) {
        const auto *Call = dyn_cast<CallInst>(&I);
        return Call && Call->getCalledFunction() &&
               findShaderIntrinsic(*Call->getCalledFunction());
      });
    }};

const Step SPIRV::LowerShaderIntrinsics = {
    "spirv-lower-shader-intrinsics", "SPIRV lower the intrinsics of shaders",
    lowerShaderIntrinsics,
    /*Needs=*/{&ResolvedMetadata, &CheckedCalls},
    /*Leaves=*/{&NoShaderIntrinsics}};
