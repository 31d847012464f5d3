//===- SPIRVInterpolate.cpp -----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// HLSL evaluates an input anew by its value, and SPIR-V by its variable. So
// each lane of the value is traced back to where it was loaded:
//
//   %v = load <4 x float>, @in
//   interpolate.centroid(%v.zw)     =>   InterpolateAtCentroid(@in).zw
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Interface/SPIRVInterpolate.h"
#include "Utils/SPIRVLanewise.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Returns the load that \p Lane of \p V comes from, or null, and its lane
/// there.
static std::pair<LoadInst *, unsigned> traceLane(Value *V, unsigned Lane) {
  auto GetIndex = [](Instruction &I) {
    auto *Known = dyn_cast<ConstantInt>(I.getOperand(I.getNumOperands() - 1));
    return Known ? Known->getLimitedValue(UINT_MAX) : UINT_MAX;
  };
  while (Lane < getLanes(V->getType()) && !isa<LoadInst>(V)) {
    if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(V)) {
      unsigned Width = getLanes(Shuffle->getOperand(0)->getType());
      Lane = Shuffle->getMaskValue(Lane);
      V = Shuffle->getOperand(Lane >= Width);
      Lane -= Lane >= Width ? Width : 0;
    } else if (auto *Extract = dyn_cast<ExtractElementInst>(V)) {
      V = Extract->getVectorOperand();
      Lane = GetIndex(*Extract);
    } else if (auto *Insert = dyn_cast<InsertElementInst>(V);
               Insert && GetIndex(*Insert) != UINT_MAX) {
      V = Insert->getOperand(GetIndex(*Insert) == Lane);
      Lane = GetIndex(*Insert) == Lane ? 0 : Lane;
    } else {
      break;
    }
  }
  return {Lane < getLanes(V->getType()) ? dyn_cast<LoadInst>(V) : nullptr,
          Lane};
}

Value *SPIRV::interpolateInput(CallInst &Call, unsigned Opcode,
                               BuiltinBuilder &B) {
  Type *Ty = Call.getType();
  if (!Ty->isFPOrFPVectorTy() || Call.arg_empty() ||
      Call.getArgOperand(0)->getType() != Ty)
    return nullptr;
  SmallDenseMap<LoadInst *, Value *> Evaluated;
  return buildByLanes(
      B, Ty, {}, [&](ArrayRef<Value *>, unsigned Lane) -> Value * {
        auto [Load, Own] = traceLane(Call.getArgOperand(0), Lane);
        if (!Load || Load->getPointerAddressSpace() != InputSpace) {
          B.fail(
              "its argument has to be an input of the shader, as it was given");
          return PoisonValue::get(Ty->getScalarType());
        }
        Value *&Whole = Evaluated[Load];
        if (!Whole) {
          SmallVector<Value *> Operands(Call.args());
          Operands.front() = Load->getPointerOperand();
          Whole = B.createOp(Opcode, Load->getType(), Operands);
        }
        return Whole->getType()->isVectorTy()
                   ? B.CreateExtractElement(Whole, B.getInt32(Own))
                   : Whole;
      });
}
