//===- SPIRVCheckOverloads.cpp --------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The verifier lets some overloaded operands be a vector where only a scalar
// has a meaning, or an integer where only a float has. The expansions rely on
// sense.
//
//===----------------------------------------------------------------------===//

#include "Intrinsics/SPIRVExpandIntrinsics.h"
#include "Support/SPIRVTypes.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::SPIRV;

bool SPIRV::hasSenselessTypes(const IntrinsicInst &I) {
  auto GetType = [&](unsigned Index) {
    return I.getArgOperand(Index)->getType();
  };
  StringRef Name = I.getCalledFunction()->getName();
  if (Name.starts_with("llvm.experimental.vector.histogram."))
    return !GetType(0)->isPtrOrPtrVectorTy() || GetType(1)->isVectorTy();
  if (Name.starts_with("llvm.experimental.memset.pattern."))
    return GetType(2)->isVectorTy();
  if (Name.starts_with("llvm.loop.dependence."))
    return !I.getType()->isIntOrIntVectorTy(1);
  if (Name.contains(".vector.partial.reduce."))
    return !I.getType()->isVectorTy() || !GetType(1)->isVectorTy() ||
           GetType(1)->getScalarType() != I.getType()->getScalarType() ||
           I.getType()->isFPOrFPVectorTy() != Name.contains(".fadd.") ||
           I.getType()->isPtrOrPtrVectorTy() ||
           getLanes(GetType(1)) % getLanes(I.getType());
  switch (I.getIntrinsicID()) {
  case Intrinsic::vector_reduce_fmaximum:
  case Intrinsic::vector_reduce_fminimum:
    return !I.getType()->isFloatingPointTy();
  case Intrinsic::load_relative:
  case Intrinsic::get_active_lane_mask:
    return GetType(1)->isVectorTy();
  case Intrinsic::experimental_cttz_elts:
    return I.getType()->isVectorTy() || !GetType(0)->isIntOrIntVectorTy();
  case Intrinsic::frexp:
    return getLanes(I.getType()->getStructElementType(1)) !=
           getLanes(GetType(0));
  case Intrinsic::fptrunc_round:
    return !CastInst::castIsValid(Instruction::FPTrunc, GetType(0),
                                  I.getType());
  case Intrinsic::convert_from_fp16:
    return !I.getType()->isFloatTy() && !I.getType()->isDoubleTy();
  case Intrinsic::convert_to_fp16:
    return !GetType(0)->isFloatTy() && !GetType(0)->isDoubleTy();
  default:
    return false;
  }
}
