//===- SPIRVRuntimeStrings.cpp --------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The functions of string.h that need no state. Each is a search for the first
// byte of some kind, or a copy of as many bytes as a search has counted. None
// reads a byte beyond the one that ends its search.
//
//===----------------------------------------------------------------------===//

#include "Runtime/SPIRVRuntime.h"
#include "Utils/SPIRVBuildIf.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
class StringBuilder {
public:
  explicit StringBuilder(const RuntimeCall &C)
      : C(C), B(C.B),
        SizeTy(B.getIntPtrTy(B.GetInsertBlock()->getDataLayout())) {}

  Value *length() { return toResult(measure(C[0], getLimit(1))); }
  Value *compare();
  Value *findByte();
  Value *findLastByte();
  Value *span();
  Value *findString();
  Value *copyString();

private:
  /// Returns null if the function has no parameter \p Index.
  Value *getLimit(unsigned Index) {
    return Index < C.Arguments.size() ? B.CreateZExtOrTrunc(C[Index], SizeTy)
                                      : nullptr;
  }
  Value *toResult(Value *Size) { return B.CreateZExtOrTrunc(Size, C.Result); }
  Value *read(Value *Text, Value *Index) {
    return B.CreateLoad(B.getInt8Ty(), B.CreatePtrAdd(Text, Index));
  }
  Value *addressIf(Value *IsFound, Value *Index);
  /// Returns the first index at which \p Ends holds, or else \p Limit.
  Value *search(Value *Limit, function_ref<Value *(Value *)> Ends);
  Value *measure(Value *Text, Value *Limit = nullptr);
  Value *searchUpToEnd(Value *Text, function_ref<Value *(Value *Byte)> Ends);

  const RuntimeCall &C;
  IRBuilder<> &B;
  Type *SizeTy;
};
} // namespace

Value *StringBuilder::addressIf(Value *IsFound, Value *Index) {
  return B.CreateSelect(IsFound, B.CreatePtrAdd(C[0], Index),
                        Constant::getNullValue(C[0]->getType()));
}

Value *StringBuilder::search(Value *Limit,
                             function_ref<Value *(Value *)> Ends) {
  Value *Last = nullptr;
  buildRepeat(B, ConstantInt::get(SizeTy, 0), [&](Value *Index) {
    Last = Index;
    Value *IsDone =
        buildIf(B, Limit ? B.CreateICmpULT(Index, Limit) : B.getTrue(),
                B.getTrue(), [&] { return Ends(Index); });
    return std::pair(IsDone, B.CreateAdd(Index, ConstantInt::get(SizeTy, 1)));
  });
  return Last;
}

Value *StringBuilder::measure(Value *Text, Value *Limit) {
  // Intel's CPU runtime crashes as it turns an unlimited loop back into strlen.
  if (!Limit)
    Limit = B.getInt(APInt::getSignedMaxValue(SizeTy->getIntegerBitWidth()));
  return search(
      Limit, [&](Value *Index) { return B.CreateIsNull(read(Text, Index)); });
}

Value *StringBuilder::searchUpToEnd(Value *Text,
                                    function_ref<Value *(Value *)> Ends) {
  return search(/*Limit=*/nullptr, [&](Value *Index) {
    Value *Byte = read(Text, Index);
    Value *IsWanted = Ends(Byte);
    return B.CreateOr(IsWanted, B.CreateIsNull(Byte));
  });
}

Value *StringBuilder::compare() {
  Value *Limit = getLimit(2);
  auto Subtract = [&](Value *Index) {
    Value *Left = B.CreateZExt(read(C[0], Index), C.Result);
    return B.CreateSub(Left, B.CreateZExt(read(C[1], Index), C.Result));
  };
  Value *End = search(Limit, [&](Value *Index) {
    Value *Differs = B.CreateIsNotNull(Subtract(Index));
    return C.Name.starts_with("str")
               ? B.CreateOr(Differs, B.CreateIsNull(read(C[0], Index)))
               : Differs;
  });
  return buildIf(B, Limit ? B.CreateICmpULT(End, Limit) : B.getTrue(),
                 ConstantInt::get(C.Result, 0), [&] { return Subtract(End); });
}

Value *StringBuilder::findByte() {
  Value *Wanted = B.CreateTrunc(C[1], B.getInt8Ty());
  auto IsWanted = [&](Value *Byte) { return B.CreateICmpEQ(Byte, Wanted); };
  if (Value *Limit = getLimit(2)) {
    Value *End = search(
        Limit, [&](Value *Index) { return IsWanted(read(C[0], Index)); });
    return addressIf(B.CreateICmpULT(End, Limit), End);
  }
  Value *End = searchUpToEnd(C[0], IsWanted);
  return addressIf(IsWanted(read(C[0], End)), End);
}

/// The zero that ends a string can be found too.
Value *StringBuilder::findLastByte() {
  Value *Wanted = B.CreateTrunc(C[1], B.getInt8Ty());
  Value *Length = measure(C[0]);
  Value *Limit = B.CreateAdd(Length, ConstantInt::get(SizeTy, 1));
  Value *Steps = search(Limit, [&](Value *Index) {
    return B.CreateICmpEQ(read(C[0], B.CreateSub(Length, Index)), Wanted);
  });
  Value *IsFound = B.CreateICmpULT(Steps, Limit);
  return addressIf(IsFound, B.CreateSub(Length, Steps));
}

Value *StringBuilder::span() {
  Value *End = searchUpToEnd(C[0], [&](Value *Byte) {
    Value *InSet = searchUpToEnd(
        C[1], [&](Value *Member) { return B.CreateICmpEQ(Member, Byte); });
    Value *Member = read(C[1], InSet);
    return C.Name == "strspn" ? B.CreateIsNull(Member)
                              : B.CreateIsNotNull(Member);
  });
  return C.Result->isPointerTy()
             ? addressIf(B.CreateIsNotNull(read(C[0], End)), End)
             : toResult(End);
}

Value *StringBuilder::findString() {
  Value *Length = measure(C[1]);
  Value *IsFound = nullptr;
  Value *End = search(/*Limit=*/nullptr, [&](Value *Start) {
    Value *Agreed = search(Length, [&](Value *Index) {
      Value *Byte = read(C[0], B.CreateAdd(Start, Index));
      return B.CreateICmpNE(Byte, read(C[1], Index));
    });
    IsFound = B.CreateICmpEQ(Agreed, Length);
    return B.CreateOr(IsFound, B.CreateIsNull(read(C[0], Start)));
  });
  return addressIf(IsFound, End);
}

/// With a limit, a copy fills the rest with zeros, and may have none. All other
/// functions end the string with one.
Value *StringBuilder::copyString() {
  bool Appends = C.Name.ends_with("cat");
  Value *To = Appends ? B.CreatePtrAdd(C[0], measure(C[0])) : C[0];
  Value *Limit = getLimit(2);
  Value *Length = measure(C[1], Limit);
  B.CreateMemCpy(To, Align(), C[1], Align(), Length);
  Value *End = B.CreatePtrAdd(To, Length);
  if (Limit && !Appends)
    B.CreateMemSet(End, B.getInt8(0), B.CreateSub(Limit, Length), Align());
  else
    B.CreateStore(B.getInt8(0), End);
  return C.Name.starts_with("stp") ? End : C[0];
}

template <Value *(StringBuilder::*Build)()>
static Value *onStrings(const RuntimeCall &C) {
  return (StringBuilder(C).*Build)();
}

static Value *copyBytes(const RuntimeCall &C) {
  if (C.Name == "memmove")
    C.B.CreateMemMove(C[0], Align(), C[1], Align(), C[2]);
  else
    C.B.CreateMemCpy(C[0], Align(), C[1], Align(), C[2]);
  return C.Name == "mempcpy" ? C.B.CreatePtrAdd(C[0], C[2]) : C[0];
}

static Value *setBytes(const RuntimeCall &C) {
  C.B.CreateMemSet(C[0], C.B.CreateTrunc(C[1], C.B.getInt8Ty()), C[2], Align());
  return C[0];
}

static constexpr RuntimeFunction StringFunctions[] = {
    {"bcmp memcmp strncmp", "ippn", onStrings<&StringBuilder::compare>},
    {"strcmp", "ipp", onStrings<&StringBuilder::compare>},
    {"memchr", "ppin", onStrings<&StringBuilder::findByte>},
    {"strchr", "ppi", onStrings<&StringBuilder::findByte>},
    {"strrchr", "ppi", onStrings<&StringBuilder::findLastByte>},
    {"strstr", "ppp", onStrings<&StringBuilder::findString>},
    {"strlen", "np", onStrings<&StringBuilder::length>},
    {"strnlen", "npn", onStrings<&StringBuilder::length>},
    {"strcspn strspn", "npp", onStrings<&StringBuilder::span>},
    {"strpbrk", "ppp", onStrings<&StringBuilder::span>},
    {"stpcpy strcat strcpy", "ppp", onStrings<&StringBuilder::copyString>},
    {"stpncpy strncat strncpy", "pppn", onStrings<&StringBuilder::copyString>},
    {"memcpy memmove mempcpy", "pppn", copyBytes},
    {"memset", "ppin", setBytes}};

ArrayRef<RuntimeFunction> SPIRV::getStringFunctions() {
  return StringFunctions;
}
