//===- SPIRVOpenCLLowering.cpp - Lower one call of a builtin -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVOpenCLLowering.h"
#include "Support/SPIRVCarriers.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

OpenCLLowering::OpenCLLowering(BuiltinBuilder &B, CallInst &Call,
                               const BuiltinName &Callee,
                               const OpenCLBuiltin &Row, Type *Result)
    : B(B), Call(Call), Callee(Callee), Row(Row), Result(Result),
      Args(Call.args()) {
  B.SetInsertPoint(&Call);
  // Before target types, handles were pointers.
  for (auto [Index, Arg] : enumerate(Args))
    if (BuiltinName::Parameter P = Callee.getParameter(Index);
        Arg->getType()->isPointerTy() && P.Ty && P.Ty->isTargetExtTy() &&
        !P.IsPointer)
      Arg = B.createReinterpret(Arg, P.Ty);
}

Value *OpenCLLowering::fail(const Twine &Reason) {
  B.fail(Reason);
  return PoisonValue::get(Result);
}

bool OpenCLLowering::hasIntegers(unsigned First) const {
  return all_of(drop_begin(Args, First),
                [](Value *V) { return V->getType()->isIntegerTy(32); });
}

unsigned OpenCLLowering::pickOpcode() const {
  if (!Args.empty() && Args[0]->getType()->isFPOrFPVectorTy())
    return Row.ForFloat;
  if (getImage())
    return Row.ForImage;
  return isUnsigned() ? Row.ForUnsigned : Row.ForSigned;
}

static Type *getOnlyHandle(const TypeRule &Rule, LLVMContext &Context) {
  return isPowerOf2_32(Rule.Classes) && !Rule.AddressSpaces
             ? getHandleType(TypeClass(Log2_32(Rule.Classes)), Context)
             : nullptr;
}

Value *OpenCLLowering::adaptOperand(const OperandInfo &Info, Value *V,
                                    Type *Ty) {
  const TypeRule &Rule = Info.Rule;
  if (Rule.AddressSpaces && Rule.isOnly(AggregateClass) &&
      V->getType()->isStructTy()) {
    AllocaInst *Slot = B.createVariable(V->getType());
    B.CreateStore(V, Slot);
    return Slot;
  }
  if (Info.Form != OperandForm::Id || Rule.AddressSpaces)
    return V;
  bool IsLikeResult = Rule.Relation == TypeRule::SameType && Rule.Of == 0;
  if (Type *Handle = IsLikeResult && Ty->isTargetExtTy()
                         ? Ty
                         : getOnlyHandle(Rule, B.getContext());
      Handle && V->getType()->isPointerTy())
    return B.createReinterpret(V, Handle);
  if (Rule.isOnly(SamplerClass) && V->getType()->isIntegerTy())
    return createSampler(V);
  if (Value *Handle = getReinterpreted(V);
      Handle && Handle->getType()->isTargetExtTy())
    return Handle;

  if ((Rule.isOnly(BoolClass) || (IsLikeResult && Ty->isIntOrIntVectorTy(1))) &&
      getTypeClass(V->getType()) == IntegerClass)
    V = B.CreateIsNotNull(V);
  if ((IsLikeResult ||
       (Rule.Relation == TypeRule::SameLanes && Rule.Of == 0)) &&
      isa<FixedVectorType>(Ty) && VectorType::isValidElementType(V->getType()))
    return B.CreateVectorSplat(getLanes(Ty), V);
  // C++ may give an enum any width.
  if (auto *Known = dyn_cast<ConstantInt>(V);
      Known && Info.Kind != IdOperand && Rule.Width == 32 &&
      V->getType()->isIntegerTy() && Known->getValue().isIntN(32))
    return B.getInt32(Known->getZExtValue());
  if (Rule.Width == TypeRule::SizeWidth && V->getType()->isIntegerTy())
    return B.CreateZExtOrTrunc(V, B.getIntPtrTy(B.M.getDataLayout()));
  return V;
}

Value *OpenCLLowering::adapt(unsigned Opcode, Type *Ty,
                             SmallVector<Value *, 8> Operands) {
  if (Value *V = expandForAnyLength(B, Opcode, Ty, Operands))
    return V;
  const InstrInfo &Instr = getInstr(Opcode);
  const TypeRule &Rule = Instr.Result.Rule;
  Type *Own = Ty;
  if (Rule.isOnly(BoolClass) && getTypeClass(Ty) == IntegerClass)
    Own = Ty->getWithNewBitWidth(1);
  // SYCL declares the number of a type's elements as a size_t.
  else if (Ty->isIntegerTy(64) && Instr.Operands.size() == 1 &&
           Instr.Operands.begin()->Kind == TypeOfIdOperand)
    Own = B.getInt32Ty();
  else if (Type *Handle = getOnlyHandle(Rule, B.getContext());
           Handle && Ty->isPointerTy())
    Own = Handle;
  else if (Rule.isOnly(SampledImageClass) &&
           (Ty->isPointerTy() || getTypeClass(Ty) == ImageClass) &&
           getImage()) {
    auto *Image = cast<TargetExtType>(Args[0]->getType());
    Own = TargetExtType::get(B.getContext(), "spirv.SampledImage",
                             Image->type_params(), Image->int_params());
  }

  for (auto [Info, V] : zip(Instr.Operands, Operands))
    V = adaptOperand(Info, V, Own);
  if (Instr.IsAtomic)
    restrictAtomic(Opcode, Operands);
  Value *V = B.createOp(Opcode, Own, Operands);
  if (auto *Op = dyn_cast<CallInst>(V))
    declareCountedType(*Op, Instr);
  if (Own->isTargetExtTy())
    return B.createReinterpret(V, Ty);
  // True is 1 in a scalar and -1 in a vector.
  return Own == Ty ? V : B.CreateIntCast(V, Ty, /*isSigned=*/Ty->isVectorTy());
}

/// The mangled name says what an instruction counts. Where it does not, that
/// is the elements of the matrix, or is left to the selector.
void OpenCLLowering::declareCountedType(CallInst &Op, const InstrInfo &Instr) {
  if (Type *Matrix = Callee.getParameter(0).Ty;
      Instr.Opcode == OpAccessChain && Matrix && isCompositeHandle(Matrix))
    return Op.addParamAttr(
        0, Attribute::get(B.getContext(), Attribute::ElementType, Matrix));
  SmallVector<unsigned, 2> Pointers;
  Type *Counted = nullptr;
  for (auto [Info, Pointer] : zip(Instr.Operands, Op.args())) {
    if (Info.Rule.Relation != TypeRule::Counted)
      continue;
    Pointers.push_back(Pointer.getOperandNo());
    BuiltinName::Parameter Declared = Callee.getParameter(
        find(Call.args(), Pointer.get()) - Call.arg_begin());
    if (!Counted && Declared.IsPointer && Declared.Ty &&
        is_contained({IntegerClass, FloatClass}, getTypeClass(Declared.Ty)))
      Counted = Declared.Ty;
  }
  if (Pointers.empty())
    return;
  // A type of the same size counts alike, and drivers know the matrix's own.
  for (Type *Ty : Op.getFunctionType()->subtypes())
    if (isCompositeHandle(Ty) && Ty->getNumContainedTypes())
      if (Type *Element = Ty->getContainedType(0);
          !Counted || Counted->getPrimitiveSizeInBits() ==
                          Element->getPrimitiveSizeInBits())
        Counted = Element;
  if (Counted)
    for (unsigned Index : Pointers)
      Op.addParamAttr(Index, Attribute::get(B.getContext(),
                                            Attribute::ElementType, Counted));
}

Value *OpenCLLowering::lowerDirect() {
  SmallVector<Value *, 8> Operands;
  for (std::optional<Word> Leading : {Row.Scope, Row.GroupOperation})
    if (Leading)
      Operands.push_back(B.getInt32(*Leading));
  append_range(Operands, Args);
  return adapt(pickOpcode(), Result, Operands);
}

bool OpenCLLowering::givesTwoHalves() const {
  if (Args.empty() || !Result->isStructTy())
    return false;
  Type *Half = Args[0]->getType();
  return Result->subtypes() == ArrayRef<Type *>{Half, Half} &&
         !isCarried(Half, B.Target);
}

Value *OpenCLLowering::lowerInstruction(StringRef Suffixes) {
  unsigned Opcode = Row.ForSigned;
  if (Opcode == OpSpecConstant) {
    // SYCL passes the default of a bool as a char.
    if (Args.size() == 2 && Result->isIntegerTy(1) && isa<ConstantInt>(Args[1]))
      Args[1] = B.CreateIsNotNull(Args[1]);
    if (Args.size() != 2 || !isa<ConstantInt>(Args[0]) ||
        !Args[0]->getType()->isIntegerTy(32) ||
        !isa<ConstantInt, ConstantFP>(Args[1]) ||
        Args[1]->getType() != Result || !getTypeClass(Result))
      return fail(
          "it takes a 32-bit constant id and a constant of the result's type");
    return B.createUncheckedOp(Opcode, Result, Args);
  }
  if (is_contained(getInstr(Opcode).Needs.Capabilities, Capability::DotProduct))
    return lowerIntegerDot(Opcode);
  if (Opcode == OpAccessChain && !mayPointToMatrix())
    return lowerToIR(Opcode);
  if (Opcode == OpLessOrGreater && !B.Target.hasInstr(Opcode))
    Opcode = OpFOrdNotEqual;
  if (Opcode == OpAny || Opcode == OpAll)
    return lowerAnyAll();
  if (Opcode == OpAtomicCompareExchangeWeak && !B.Target.hasInstr(Opcode))
    Opcode = OpAtomicCompareExchange;
  if ((Opcode == OpImageRead || Opcode == OpImageSampleExplicitLod) &&
      Suffixes.starts_with("_Ru"))
    markUnsignedTexel(Opcode, Args);
  Value *Destination = takeValuesFromMemory(getInstr(Opcode));
  if (is_contained({OpIAddCarry, OpISubBorrow, OpUMulExtended, OpSMulExtended},
                   Opcode) &&
      !givesTwoHalves())
    return fail("the result must be a struct of two values like the operands, "
                "of a type that the target has");
  B.Ctx.Hooks.AdaptArguments.run(getInstr(Opcode), Args);
  Value *V = adapt(Opcode, Result, Args);
  if (getInstr(Opcode).IsConversion)
    decorateConversion(V, Suffixes);
  return Destination
             ? B.CreateAlignedStore(V, Destination, Call.getParamAlign(0))
             : V;
}

/// Whether a struct could be what \p Instr takes or gives.
static bool mayTakeStruct(const InstrInfo &Instr) {
  auto IsOpen = [](const OperandInfo &Info) {
    const TypeRule &Rule = Info.Rule;
    return Info.Form == OperandForm::Id && !Rule.AddressSpaces &&
           (Rule.Classes ? Rule.allowsClass(AggregateClass)
                         : Rule.Relation == TypeRule::None);
  };
  return (Instr.HasResult && IsOpen(Instr.Result)) ||
         any_of(Instr.Operands, IsOpen);
}

/// The calling convention passes wide integers by pointer, and so the classes
/// around one number, such as SYCL's half. Returns where the result has to go,
/// or null.
Value *OpenCLLowering::takeValuesFromMemory(const InstrInfo &Instr) {
  Type *Element = nullptr;
  for (Type *Ty : Call.getFunctionType()->subtypes())
    if (isCompositeHandle(Ty) && Ty->getNumContainedTypes())
      Element = Ty->getContainedType(0);
  auto Unwrap = [&](Type *Whole) {
    Type *Inner = stripWrappers(Whole);
    if (Inner->isAggregateType() || (!Element && mayTakeStruct(Instr)))
      return Whole;
    // SYCL's bfloat16 holds an integer.
    return Element && CastInst::isBitCastable(Inner, Element) ? Element : Inner;
  };
  for (auto [Index, Arg] : enumerate(Args))
    if (Type *Whole = Call.getParamByValType(Index))
      if (Type *Ty = Unwrap(Whole); Ty != Whole || Ty->isIntOrIntVectorTy())
        Arg = B.CreateAlignedLoad(Ty, Arg, Call.getParamAlign(Index));
  Type *Returned = Args.empty() ? nullptr : Call.getParamStructRetType(0);
  if (!Returned || !Instr.HasResult || !Result->isVoidTy())
    return nullptr;
  Result = Unwrap(Returned);
  Args.erase(Args.begin());
  return Call.getArgOperand(0);
}

Value *OpenCLLowering::lowerWorkItem() {
  if (Args.size() != 1 || !hasIntegers(0) || !Result->isIntegerTy())
    return fail();
  return B.loadBuiltInLane(Row.Variant, Args[0], Result);
}

Value *OpenCLLowering::lowerBroadcast() {
  if (!hasArguments(2, 4) || !Args[1]->getType()->isIntegerTy() ||
      !all_equal(map_range(drop_begin(Args), std::mem_fn(&Value::getType))))
    return fail();
  Value *Id = Args[1];
  if (Args.size() > 2) {
    Id = PoisonValue::get(FixedVectorType::get(Id->getType(), Args.size() - 1));
    for (auto [Lane, Part] : enumerate(drop_begin(Args)))
      Id = B.CreateInsertElement(Id, Part, Lane);
  }
  return B.createOp(OpGroupBroadcast, Result,
                    {B.getInt32(*Row.Scope), Args[0], Id});
}

Value *OpenCLLowering::lowerAddressCast() {
  if (!hasArguments(1, 2) || !Args[0]->getType()->isPointerTy() ||
      !Result->isPointerTy())
    return fail();
  if (Row.ForSigned == OpGenericCastToPtr)
    return B.CreateAddrSpaceCast(Args[0], Result);
  // Where all plain pointers have become generic, so has this one's result.
  if (Result->getPointerAddressSpace() == GenericSpace &&
      Row.Name.contains_insensitive("private"))
    return B.CreateAddrSpaceCast(
        B.createCheckedCast(Args[0], B.getPtrTy(PrivateSpace)), Result);
  return B.createCheckedCast(Args[0], Result);
}

Value *OpenCLLowering::lowerAsyncCopy() {
  if (!hasArguments(4, 5))
    return fail();
  Value *Stride = Args.size() == 5 ? Args[3] : B.getInt32(1);
  return adapt(OpGroupAsyncCopy, Result,
               {B.getInt32(Scope::Workgroup), Args[0], Args[1], Args[2], Stride,
                Args.back()});
}

Value *OpenCLLowering::lower() {
  switch (Row.Family) {
  case DirectFamily:
    return lowerDirect();
  case SizedFamily:
    Args.push_back(B.getInt32(Row.Variant));
    return lowerDirect();
  case VariableFamily:
    if (!Args.empty() ||
        !is_contained({BoolClass, IntegerClass}, getTypeClass(Result)))
      return fail();
    return B.loadBuiltIn(Row.Variant, Result);
  case AtomicInitFamily:
    return B.createOp(OpStore, Result, Args);
  case FenceOfPointerFamily:
    // From WorkgroupMemory and CrossWorkgroupMemory to OpenCL's fence flags.
    if (!Result->isIntegerTy(32))
      return fail();
    return B.CreateLShr(B.createOp(OpGenericPtrMemSemantics, Result, Args),
                        countr_zero<Word>(MemorySemantics::WorkgroupMemory));
  case ImageChannelFamily:
    if (!Result->isIntegerTy(32))
      return fail();
    return B.CreateAdd(lowerDirect(), B.getInt32(Row.Variant));
  case SamplerFamily:
    if (Args.size() != 1 ||
        (!Result->isPointerTy() && getTypeClass(Result) != SamplerClass))
      return fail();
    return B.createReinterpret(createSampler(Args[0]), Result);
  case AddressCastFamily:
    return lowerAddressCast();
  case AnyAllFamily:
    return lowerAnyAll();
  case AsyncCopyFamily:
    return lowerAsyncCopy();
  case AtomicFamily:
    return lowerAtomic();
  case BarrierFamily:
    return lowerBarrier();
  case BitFieldFamily:
    return lowerBitField();
  case BroadcastFamily:
    return lowerBroadcast();
  case CompareExchangeFamily:
    return lowerCompareExchange();
  case ConvertFamily:
    return lowerConvert();
  case DotFamily:
    return lowerDot();
  case EnqueueFamily:
    return lowerEnqueue();
  case FenceFamily:
    return lowerFence();
  case ImageLastFamily:
    if (Args.empty())
      return fail();
    std::rotate(Args.begin(), Args.end() - 1, Args.end());
    return lowerDirect();
  case InIRFamily:
    return lowerToIR(Row.ForSigned);
  case ImageSizeFamily:
    return lowerImageSize();
  case IntegerDotFamily:
    return lowerIntegerDot(Row.ForSigned);
  case KernelQueryFamily:
    return lowerKernelQuery();
  case LegacyAtomicFamily:
    return lowerLegacyAtomic();
  case NDRangeFamily:
    return lowerNDRange();
  case ReadImageFamily:
    return lowerReadImage();
  case VectorAccessFamily:
    return lowerVectorAccess();
  case WorkItemFamily:
    return lowerWorkItem();
  case WriteImageFamily:
    return lowerWriteImage();
  }
  llvm_unreachable("unknown family");
}
