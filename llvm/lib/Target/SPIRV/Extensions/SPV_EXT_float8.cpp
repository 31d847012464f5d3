//===- SPV_EXT_float8.cpp -------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Lowers
// __builtin_spirv_[Clamp]{Convert,StochasticRound}<From>To<To>{EXT,INTEL}, for
// all extensions that have small floats. A small number is first decoded to a
// float of IR, and that is encoded. Each half is an instruction if the target
// has the format, and else arithmetic.
//
//===----------------------------------------------------------------------===//

#include "Extensions/SPV_EXT_float8.h"
#include "Builtins/SPIRVBuiltinName.h"
#include "Extensions/SPV_KHR_cooperative_matrix.h"
#include "Support/SPIRVCarriers.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
/// What a builtin converts from, or to: a type of IR, a small float, or an i4.
struct NumberFormat {
  Type *Plain = nullptr;
  const SmallFloat *Small = nullptr;

  bool isInt4() const { return !Plain && !Small; }
  bool needsShortFloat() const { return Small && Small->NeedsShortFloat; }
  unsigned getWidth() const { return Small ? Small->Width : 4; }
};

class SmallConversion {
public:
  SmallConversion(CallInst &Call, BuiltinBuilder &B) : Call(Call), B(B) {}
  bool parse(StringRef Name);
  Value *lower();

private:
  std::optional<NumberFormat> findFormat(StringRef Name,
                                         StringRef Vendor) const;
  unsigned countLanes(const NumberFormat &Format, Type *Ty) const;
  bool isNative(const NumberFormat &Format, Type *Shape) const;
  Type *getPackedType(const NumberFormat &Format, Type *Shape);
  Value *resize(Value *V, unsigned Lanes);
  Value *decode(Value *V, Type *Ty);
  Value *encode(Value *V);
  Value *encodeNatively(Value *V);
  bool isEncodedNatively(Type *Ty) const;

  CallInst &Call;
  BuiltinBuilder &B;
  NumberFormat From, To;
  bool Clamps = false, IsRandom = false;
};
} // namespace

/// Of two encodings of one format, it takes one that the target has.
std::optional<NumberFormat>
SmallConversion::findFormat(StringRef Name, StringRef Vendor) const {
  if (Name == "Int4")
    return NumberFormat();
  if (Type *Plain = StringSwitch<Type *>(Name)
                        .Case("FP16", B.getHalfTy())
                        .Case("BF16", B.getBFloatTy())
                        .Case("FP32", B.getFloatTy())
                        .Case("Int8", B.getInt8Ty())
                        .Default(nullptr))
    return NumberFormat{Plain};
  auto GetRank = [&](const SmallFloat &Each) {
    return std::tuple(Each.Format == Name,
                      B.Target.has(FPEncodingOperand, Each.Value),
                      Each.Name.ends_with(Vendor));
  };
  const SmallFloat *Best = max_element(
      getSmallFloats(), [&](const SmallFloat &X, const SmallFloat &Y) {
        return GetRank(X) < GetRank(Y);
      });
  return Best->Format == Name ? std::optional(NumberFormat{nullptr, Best})
                              : std::nullopt;
}

bool SmallConversion::parse(StringRef Name) {
  if (!Name.consume_front("__builtin_spirv_"))
    return false;
  Clamps = Name.consume_front("Clamp");
  IsRandom = Name.consume_front("StochasticRound");
  StringRef Vendor = Name.ends_with("EXT") ? "EXT" : "INTEL";
  if ((!IsRandom && !Name.consume_front("Convert")) ||
      !Name.consume_back(Vendor))
    return false;
  std::optional<NumberFormat> Source =
      findFormat(Name.split("To").first, Vendor);
  std::optional<NumberFormat> Target =
      findFormat(Name.split("To").second, Vendor);
  if (!Source || !Target)
    return false;
  From = *Source;
  To = *Target;
  // A byte is only what an Int4 is widened to.
  if (Name.contains("Int8"))
    return Name == "Int4ToInt8" && !IsRandom;
  return !From.Plain || !To.Plain ||
         (IsRandom && !Clamps && Name == "FP32ToFP16");
}

static Type *getElementType(Type *Ty) {
  std::optional<MatrixType> Matrix = MatrixType::get(Ty);
  return Matrix ? Matrix->Element : Ty->getScalarType();
}

static Type *withShapeOf(Type *Element, Type *Shape) {
  auto *Matrix = dyn_cast<TargetExtType>(Shape);
  return Matrix ? TargetExtType::get(Shape->getContext(), Matrix->getName(),
                                     Element, Matrix->int_params())
                : withLanesOf(Element, Shape);
}

/// An integer may hold several small numbers, the first in its lowest bits.
/// One of 6 bits takes a byte. Returns 0 if \p Ty does not fit.
unsigned SmallConversion::countLanes(const NumberFormat &Format,
                                     Type *Ty) const {
  Type *Element = getElementType(Ty);
  if (Format.Plain)
    return Element == Format.Plain ? getLanes(Ty) : 0;
  unsigned Slot = bit_ceil(Format.getWidth());
  if (!Element->isIntegerTy() || Element->getIntegerBitWidth() % Slot)
    return 0;
  return getLanes(Ty) * Element->getIntegerBitWidth() / Slot;
}

bool SmallConversion::isNative(const NumberFormat &Format, Type *Shape) const {
  // Nothing else can be done with a matrix.
  return Format.Small &&
         (Shape->isTargetExtTy() ||
          (B.Target.has(FPEncodingOperand, Format.Small->Value) &&
           !isLongVector(Shape, B.Target)));
}

/// Adds zeros or drops lanes.
Value *SmallConversion::resize(Value *V, unsigned Lanes) {
  unsigned Own = getLanes(V->getType());
  if (Own == Lanes || V->getType()->isTargetExtTy())
    return V;
  if (Lanes == 1)
    return B.CreateExtractElement(V, uint64_t(0));
  if (Own == 1)
    return B.CreateVectorSplat(Lanes, V);
  SmallVector<int> Mask;
  for (unsigned Lane : seq(Lanes))
    Mask.push_back(std::min(Lane, Own));
  return B.CreateShuffleVector(V, Constant::getNullValue(V->getType()), Mask);
}

/// An integer of core SPIR-V with the bits of so many small numbers.
Type *SmallConversion::getPackedType(const NumberFormat &Format, Type *Shape) {
  if (Format.getWidth() == 4 && !Shape->isTargetExtTy())
    return B.getIntNTy(4 * getLanes(Shape));
  return withShapeOf(B.getIntNTy(bit_ceil(Format.getWidth())), Shape);
}

/// Two numbers of 4 bits are the fewest that core SPIR-V has an integer for.
static unsigned getPackedLanes(const NumberFormat &Format, Type *Shape) {
  return Format.getWidth() == 4 && !Shape->isTargetExtTy()
             ? bit_ceil(std::max(2U, getLanes(Shape)))
             : getLanes(Shape);
}

/// \p V has a lane for each number. Returns them as \p Ty, which is exact.
Value *SmallConversion::decode(Value *V, Type *Ty) {
  if (From.isInt4() && getElementType(Ty)->isIntegerTy())
    return Ty->isTargetExtTy() ? B.createOp(OpSConvert, Ty, V)
                               : B.CreateSExt(V, Ty);
  if (From.isInt4())
    return Ty->isTargetExtTy() ? B.createOp(OpConvertSToF, Ty, V)
                               : B.CreateSIToFP(V, Ty);
  if (!isNative(From, Ty))
    return B.CreateFPTrunc(
        decodeInCore(B, *From.Small,
                     B.CreateZExt(V, withLanesOf(B.getInt32Ty(), Ty))),
        Ty);
  V = resize(V, getPackedLanes(From, Ty));
  Type *Shape = V->getType();
  Type *Encoded = getEncodedType(From.Small, Shape);
  V = B.CreateBitCast(V, getPackedType(From, Shape));
  V = isPowerOf2_32(From.getWidth())
          ? B.createUncheckedOp(OpBitcast, Encoded, V)
          : B.createUncheckedOp(OpBitcastExtractEXT, Encoded,
                                {V, B.getInt32(0)});
  Type *Element = isCarried(Ty, B.Target) ? B.getFloatTy() : getElementType(Ty);
  if (From.needsShortFloat() && Element->isFloatTy())
    V = B.createUncheckedOp(OpFConvert, withShapeOf(B.getHalfTy(), Shape), V);
  V = B.createUncheckedOp(OpFConvert, withShapeOf(Element, Shape), V);
  return B.CreateFPTrunc(resize(V, getLanes(Ty)), Ty);
}

Value *SmallConversion::encodeNatively(Value *V) {
  unsigned Lanes = getLanes(V->getType());
  if (isCarried(V->getType(), B.Target))
    V = B.CreateFPExt(V, withLanesOf(B.getFloatTy(), V->getType()));
  // Going through a half would round twice.
  if (To.needsShortFloat() && getElementType(V->getType())->isFloatTy())
    B.fail("its instruction takes a half, or a bfloat if the module has that "
           "type");
  SmallVector<Value *, 3> Operands(Call.args());
  Operands.front() = resize(V, getPackedLanes(To, V->getType()));
  Type *Shape = Operands.front()->getType();
  unsigned Random = To.isInt4() ? OpClampStochasticRoundFToSINTEL
                                : OpStochasticRoundFToFINTEL;
  V = B.createUncheckedOp(IsRandom ? Random : unsigned(OpFConvert),
                          getEncodedType(To.Small, Shape), Operands);
  if (Operands.size() == 3)
    cast<CallInst>(V)->addParamAttr(
        2,
        Attribute::get(B.getContext(), Attribute::ElementType, B.getInt32Ty()));
  // The smaller formats have nothing beyond their largest number.
  if (Clamps && To.getWidth() == 8)
    B.decorate(V, Decoration::SaturatedToLargestFloat8NormalConversionEXT);
  V = B.createUncheckedOp(OpBitcast, getPackedType(To, Shape), V);
  return resize(
      B.CreateBitCast(V, withShapeOf(B.getIntNTy(To.getWidth()), Shape)),
      Lanes);
}

bool SmallConversion::isEncodedNatively(Type *Ty) const {
  // No instruction takes the bits out of a 6-bit float.
  return isNative(To, Ty) && isPowerOf2_32(To.getWidth()) &&
         (!To.needsShortFloat() || Ty->isTargetExtTy() ||
          (Ty->getScalarSizeInBits() == 16 && !isCarried(Ty, B.Target)));
}

/// Returns integers with a lane for each number.
Value *SmallConversion::encode(Value *V) {
  Type *Shape = V->getType();
  if (IsRandom || isEncodedNatively(Shape))
    return encodeNatively(V);
  Type *Ty = withShapeOf(B.getIntNTy(bit_ceil(To.getWidth())), Shape);
  if (Ty->isTargetExtTy()) {
    if (Clamps)
      B.fail("a matrix cannot be clamped to this format");
    return B.createOp(OpConvertFToS, Ty, V);
  }
  V = B.CreateFPExt(V, withLanesOf(B.getFloatTy(), Shape));
  if (To.isInt4())
    return Clamps ? B.CreateIntrinsic(Ty, Intrinsic::fptosi_sat, V)
                  : B.CreateFPToSI(V, Ty);
  return B.CreateTrunc(encodeInCore(B, *To.Small, V, Clamps), Ty);
}

Value *SmallConversion::lower() {
  auto Fail = [&](const Twine &Reason) {
    B.fail(Reason);
    return nullptr;
  };
  if (IsRandom ? !is_contained({2U, 3U}, Call.arg_size()) ||
                     !Call.getArgOperand(1)->getType()->isIntegerTy(32) ||
                     (Call.arg_size() == 3 &&
                      !Call.getArgOperand(2)->getType()->isPointerTy())
               : Call.arg_size() != 1)
    return Fail(IsRandom ? "it takes a value, a 32-bit seed, and maybe a "
                           "pointer for the next seed"
                         : "it takes one value");
  Value *V = Call.getArgOperand(0);
  Type *Result = Call.getType();
  unsigned Lanes = countLanes(From, V->getType());
  bool IsMatrix = Result->isTargetExtTy();
  if (!Lanes || Lanes != countLanes(To, Result) || Lanes > MaxVectorLength ||
      involvesOversizedType(Call) ||
      ((IsMatrix || V->getType()->isTargetExtTy()) &&
       (Lanes != 1 ||
        Result != withShapeOf(getElementType(Result), V->getType()))))
    return Fail("the value and the result must hold as many numbers, of the "
                "formats in its name");
  if (To.Small && !To.Small->isSigned())
    return Fail("no rounding to " + To.Small->Format + " is defined");
  Type *Shape = IsMatrix     ? Result
                : Lanes == 1 ? static_cast<Type *>(B.getInt8Ty())
                             : FixedVectorType::get(B.getInt8Ty(), Lanes);
  if (IsRandom && ((To.Plain && !From.Plain) || To.getWidth() == 6 ||
                   isLongVector(Shape, B.Target)))
    return Fail("no instruction rounds to that at random");
  if (From.Plain && To.Plain)
    return B.createOp(OpStochasticRoundFToFINTEL, Result,
                      to_vector_of<Value *>(Call.args()));
  if (!From.Plain)
    V = decode(
        B.CreateBitCast(
            V, withShapeOf(B.getIntNTy(bit_ceil(From.getWidth())), Shape)),
        withShapeOf(To.Plain ? To.Plain : B.getFloatTy(), Shape));
  return To.Plain ? V : B.CreateBitCast(encode(V), Result);
}

static Value *lowerSmallConversion(CallInst &Call, const BuiltinName &Callee,
                                   BuiltinBuilder &B) {
  SmallConversion Conversion(Call, B);
  return Conversion.parse(Callee.Name) ? Conversion.lower() : nullptr;
}

SPIRV_PLUGIN(SPV_EXT_float8) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.LowerCall.push_back(lowerSmallConversion);
  Ctx.Hooks.BuildType.push_back(buildEncodedType);
}};
