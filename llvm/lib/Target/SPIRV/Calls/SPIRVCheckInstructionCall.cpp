//===- SPIRVCheckInstructionCall.cpp --------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Applies the type rules of the records, then the few rules that they cannot
// state.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVDiagnostics.h"
#include "Support/SPIRVMemoryModel.h"
#include "Support/SPIRVTypes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
class CallChecker {
public:
  CallChecker(const InstrInfo &Instr, Type *Result, ArrayRef<Value *> Arguments,
              const ModuleContext &Ctx)
      : Instr(Instr), Result(Result), Arguments(Arguments),
        DL(Ctx.M.getDataLayout()), Hooks(Ctx.Hooks),
        IsOnElements(Instr.IsElementwise &&
                     Hooks.AppliesToElements.ask(Result, Arguments)) {}

  /// Each check returns what is wrong, or nothing.
  std::string check(SmallVectorImpl<Type *> &Pointees);

private:
  Type *getType(unsigned Position) const {
    Type *Ty = Position ? Arguments[Position - 1]->getType() : Result;
    return IsOnElements ? Ty->getContainedType(0) : Ty;
  }
  unsigned getWidth(const TypeRule &Rule) const {
    return Rule.Width == TypeRule::SizeWidth ? DL.getPointerSizeInBits()
                                             : Rule.Width;
  }
  std::optional<uint64_t> getNumber(unsigned Index) const {
    const auto *Number = dyn_cast<ConstantInt>(Arguments[Index]);
    return Number ? std::optional(Number->getLimitedValue()) : std::nullopt;
  }

  bool isNegativeLiteral(const OperandInfo &Info, unsigned Index) const {
    const APInt &Number = cast<ConstantInt>(Arguments[Index])->getValue();
    return Number.getBitWidth() >= 32 && Number.isNegative() &&
           Number.sge(Info.Min);
  }

  std::string checkType(const TypeRule &Rule, Type *Ty) const;
  std::string checkRelation(const TypeRule &Rule, Type *Ty) const;
  std::string checkArgument(const OperandInfo &Info, unsigned Index) const;
  Type *getPointeeFor(const TypeRule &Rule) const;
  std::string checkComposite() const;
  std::string checkImage() const;
  std::string checkParticulars() const;

  const InstrInfo &Instr;
  Type *Result;
  ArrayRef<Value *> Arguments;
  const DataLayout &DL;
  const HookTable &Hooks;
  /// The rules are about the elements of composite handles.
  bool IsOnElements;
};
} // namespace

static std::string describePosition(unsigned Position) {
  return Position ? "operand " + utostr(Position) : "the result";
}

static bool isSpecConstant(const Value *V) {
  const auto *Call = dyn_cast<CallInst>(V);
  return Call && getBuiltinInstr(*Call) == &getInstr(OpSpecConstant);
}

std::string CallChecker::checkRelation(const TypeRule &Rule, Type *Ty) const {
  Type *Other = getType(Rule.Of);
  bool HasLanes = getLanes(Ty) == getLanes(Other) &&
                  Ty->isVectorTy() == Other->isVectorTy();
  unsigned Width = Ty->getScalarSizeInBits();
  unsigned OtherWidth = Other->getScalarSizeInBits();
  auto Expect = [&](bool Holds, StringRef What) {
    return Holds
               ? ""
               : (What + " " + describePosition(Rule.Of) + ", " + quote(Other))
                     .str();
  };
  if (is_contained(
          {TypeRule::None, TypeRule::IsConstant, TypeRule::IsClusterSize},
          Rule.Relation))
    return "";
  if (Rule.Relation == TypeRule::SameType)
    return Expect(Ty == Other, "have the type of");
  if (Rule.Relation == TypeRule::SameElement)
    return Expect(Ty->getScalarType() == Other->getScalarType(),
                  "have the element type of");
  if (!HasLanes)
    return Expect(false, "have the same number of components as");
  if (Rule.Relation == TypeRule::SameSize)
    return Expect(Width == OtherWidth, "have the width of");
  if (Rule.Relation == TypeRule::OtherWidth)
    return Expect(Ty != Other, "differ in width from");
  return Expect(Rule.Relation != TypeRule::HalfWidth || 2 * Width == OtherWidth,
                "have half the width of");
}

std::string CallChecker::checkType(const TypeRule &Rule, Type *Ty) const {
  std::optional<TypeClass> Class = getTypeClass(Ty);
  if (!Class ||
      (Rule.Classes ? !Rule.allowsClass(*Class) : Class == VoidClass)) {
    SmallVector<StringRef> Names;
    for (unsigned Set = Rule.Classes; Set; Set &= Set - 1)
      Names.push_back(getTypeClassName(TypeClass(countr_zero(Set))));
    return Names.empty() ? "be a SPIR-V value"
                         : "be of " + join(Names, " or ") + " type";
  }
  if (Rule.Width && Ty->getScalarSizeInBits() != getWidth(Rule))
    return "be " + utostr(getWidth(Rule)) + " bits wide";
  if (Ty->isVectorTy() ? !Rule.allowsVector(getLanes(Ty))
                       : !Rule.allowsScalar())
    return Rule.allowsOnlyScalar() ? "be a scalar"
                                   : "have another number of components";
  return checkRelation(Rule, Ty);
}

std::string CallChecker::checkArgument(const OperandInfo &Info,
                                       unsigned Index) const {
  Type *Ty = getType(Index + 1);
  std::optional<uint64_t> Number = getNumber(Index);
  SmallVector<const EnumerantInfo *> Held;
  if (Info.Form != OperandForm::Id) {
    if (!Number)
      return "be an integer constant";
    if (Info.isSymbolic()
            ? !isUInt<32>(*Number) || !decodeEnumerants(Info, *Number, Held)
            : *Number > uint64_t(Info.Max) && !isNegativeLiteral(Info, Index))
      return "be a valid " + getOperandKindName(Info.Kind).str() + ", which " +
             utostr(*Number) + " is not";
    if (Info.Rule.Relation == TypeRule::SameLanes &&
        *Number != getLanes(getType(Info.Rule.Of)))
      return "be the number of components";
    if (Info.Rule.Relation == TypeRule::Mantissa &&
        *Number >= getType(Info.Rule.Of)->getScalarSizeInBits())
      return "be a mantissa width below the width of " +
             describePosition(Info.Rule.Of);
    const char *Wrong = Hooks.CheckLiteral.ask(Instr, Info, *Number);
    return Wrong ? Wrong : "";
  }

  if (Info.Rule.AddressSpaces) {
    if (!Ty->isPointerTy())
      return "be a pointer";
    unsigned Space = Ty->getPointerAddressSpace();
    return Info.Rule.allowsSpace(Space) ? ""
                                        : "point into another address space";
  }
  if (Info.Rule.Relation == TypeRule::IsConstant &&
      (!Number || *Number < uint64_t(Info.Min) || *Number > uint64_t(Info.Max)))
    return "be a constant from " + itostr(Info.Min) + " to " + itostr(Info.Max);
  if (Info.Rule.Relation == TypeRule::IsClusterSize && Ty->isIntegerTy() &&
      !isPowerOf2_64(Number.value_or(0)) && !isSpecConstant(Arguments[Index]))
    return "be a constant power of two, as the size of a cluster";
  if (Info.Kind == FunctionIdOperand && !isa<Function>(Arguments[Index]))
    return "be a function";
  if (Number && Info.Kind == ScopeIdOperand && *Number > Scope::Invocation)
    return "be a scope from 0 to 4";
  if (Number && Info.Kind == MemorySemanticsIdOperand) {

    constexpr Word Memories =
        MemorySemantics::UniformMemory | MemorySemantics::SubgroupMemory |
        MemorySemantics::WorkgroupMemory |
        MemorySemantics::CrossWorkgroupMemory | MemorySemantics::ImageMemory;
    if (*Number & ~uint64_t(OrderBits | Memories) ||
        popcount(*Number & OrderBits) > 1)
      return "be memory semantics with at most one order";
  }
  return checkType(Info.Rule, Ty);
}

Type *CallChecker::getPointeeFor(const TypeRule &Rule) const {
  LLVMContext &Context = Result->getContext();
  Type *Other = getType(Rule.Of);
  if (Rule.Relation == TypeRule::SameType)
    return Other;
  if (Rule.Relation == TypeRule::SameElement)
    return Other->getScalarType();
  if (!Rule.Classes)
    return nullptr;
  Type *Element =
      Rule.isOnly(IntegerClass) ? Type::getIntNTy(Context, Rule.Width)
      : Rule.isOnly(FloatClass)
          ? Type::getHalfTy(Context)
          : getHandleType(TypeClass(countr_zero(Rule.Classes)), Context);
  return Rule.Relation == TypeRule::SameLanes ? withLanesOf(Element, Other)
                                              : Element;
}

std::string CallChecker::checkComposite() const {
  SmallVector<Type *> Members;
  if (isCompositeHandle(Result))
    append_range(Members, cast<TargetExtType>(Result)->type_params());
  else if (Result->isStructTy())
    append_range(Members, Result->subtypes());
  else if (Result->isVectorTy() || Result->isArrayTy())
    Members.assign(std::min<uint64_t>(Arguments.size() + 1,
                                      Result->isVectorTy()
                                          ? getLanes(Result)
                                          : Result->getArrayNumElements()),
                   Result->getContainedType(0));
  else
    return "the result must be a composite";
  if (!equal(Members, map_range(Arguments, std::mem_fn(&Value::getType))))
    return "the operands must be the members of " + quote(Result);
  return "";
}

std::string CallChecker::checkImage() const {
  std::optional<ImageType> Image = ImageType::get(getType(1));
  if (!Image)
    return "operand 1 has the wrong parameters for an image";
  unsigned Coordinates = Image->getNumCoordinates();
  bool HasLevels = Image->Dimension != Dim::DimBuffer && !Image->IsMultisampled;
  switch (Instr.Opcode) {
  case OpSampledImage:
    return cast<TargetExtType>(Result)->int_params() ==
                   cast<TargetExtType>(getType(1))->int_params()
               ? ""
               : "the result must have the parameters of the image";
  case OpImageQuerySize:
  case OpImageQuerySizeLod:
    if (Instr.Opcode == OpImageQuerySizeLod && !HasLevels)
      return "the image has no levels";
    return getLanes(Result) == Coordinates
               ? ""
               : "the result must have one component for each dimension";
  case OpImageQuerySamples:
    return Image->IsMultisampled ? "" : "the image must be multisampled";
  case OpImageSampleExplicitLod:
    if (!(*getNumber(2) & (ImageOperands::Lod | ImageOperands::Grad)))
      return "the image operands must have Lod or Grad";
    if ((*getNumber(2) & ImageOperands::Lod) && !getType(4)->isFloatTy())
      return "the level must be a float";
    if ((*getNumber(2) & ~uint64_t(ImageOperands::ZeroExtend)) ==
            ImageOperands::Grad &&
        (getType(4) != getType(5) ||
         getLanes(getType(4)) !=
             (Image->IsArrayed ? Coordinates - 1 : Coordinates)))
      return "each gradient must have one component for each dimension";
    [[fallthrough]];
  case OpImageRead:
  case OpImageWrite:
    if (getType(2)->getScalarSizeInBits() != 32)
      return "operand 2 must be 32 bits wide";
    return getLanes(getType(2)) >= Coordinates
               ? ""
               : "operand 2 must have a component for each dimension";
  default:
    return "";
  }
}

std::string CallChecker::checkParticulars() const {
  if (Instr.Opcode == OpCompositeConstruct ||
      Instr.Opcode == OpSpecConstantComposite)
    return checkComposite();
  ArrayRef<OperandInfo> Operands = Instr.Operands;
  if (!Operands.empty() && (Operands[0].Rule.isOnly(ImageClass) ||
                            Operands[0].Rule.isOnly(SampledImageClass)))
    return checkImage();

  if (Instr.Scopes && getNumber(0) && !isInSet(*getNumber(0), Instr.Scopes))
    return "operand 1 must be the subgroup scope";
  if (Operands.size() > 2 && Operands[1].Kind == GroupOperationOperand &&
      getNumber(1) == GroupOperation::ClusteredReduce && Arguments.size() != 4)
    return "a clustered reduction takes a cluster size";
  if (Instr.Opcode == OpGroupAsyncCopy &&
      (getType(2)->getPointerAddressSpace() == LocalSpace) ==
          (getType(3)->getPointerAddressSpace() == LocalSpace))
    return "one pointer must be local and the other global";
  if (Instr.Opcode == OpPtrDiff && getType(1) != getType(2))
    return "the pointers must be in one address space";
  const char *Wrong = Hooks.CheckCall.ask(Instr, Result, Arguments);
  return Wrong ? Wrong : "";
}

std::string CallChecker::check(SmallVectorImpl<Type *> &Pointees) {
  if (Arguments.size() < Instr.NumRequired)
    return "at least " + utostr(Instr.NumRequired) +
           " operand(s) are needed, not " + utostr(Arguments.size());
  auto Blame = [&](unsigned Position, const std::string &Expectation) {
    return describePosition(Position) + " is " + quote(getType(Position)) +
           ", but must " + Expectation;
  };
  if (!Instr.HasResult && !Result->isVoidTy())
    return Blame(0, "be void");
  if (std::string Wrong =
          Instr.HasResult ? checkType(Instr.Result.Rule, getType(0)) : "";
      !Wrong.empty())
    return Blame(0, Wrong);

  OperandCursor Cursor(Instr);
  SmallVector<const TypeRule *> Rules;
  for (unsigned Index = 0; Index < Arguments.size(); ++Index) {
    const OperandInfo *Info = Cursor.peek();
    if (!Info)
      return "at most " + utostr(Index) + " operand(s) are taken, not " +
             utostr(Arguments.size());
    if (std::string Wrong = checkArgument(*Info, Index); !Wrong.empty())
      return Blame(Index + 1, Wrong);
    Rules.push_back(&Info->Rule);
    Cursor.advance(getNumber(Index).value_or(0));
    if (Info->Kind == MemoryAccessOperand &&
        *getNumber(Index) & SPIRV::MemoryAccess::Aligned &&
        Index + 1 < Arguments.size() &&
        !isPowerOf2_64(getNumber(Index + 1).value_or(0)))
      return "the alignment must be a power of two";
  }
  if (!Cursor.mayEnd())
    return "the last mask needs more operands";
  for (const TypeRule *Rule : Rules)
    Pointees.push_back(Rule->AddressSpaces ? getPointeeFor(*Rule) : nullptr);
  return checkParticulars();
}

Error SPIRV::checkInstructionCall(const InstrInfo &Instr, Type *Result,
                                  ArrayRef<Value *> Arguments,
                                  const ModuleContext &Ctx,
                                  SmallVectorImpl<Type *> &Pointees) {
  std::string Wrong =
      CallChecker(Instr, Result, Arguments, Ctx).check(Pointees);
  if (Wrong.empty())
    return Error::success();
  return createStringError(
      "for " + (Instr.Set == Core ? "Op" + Instr.Name : Instr.getNameInSet()) +
      ", " + Wrong);
}
