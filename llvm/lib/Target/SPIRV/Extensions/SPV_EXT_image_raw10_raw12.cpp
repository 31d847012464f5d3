//===- SPV_EXT_image_raw10_raw12.cpp --------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVContext.h"
#include "Support/SPIRVRequirements.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// \p V is the data type of an image's channels, plus \p Offset.
static bool isComparedWithRawType(const Value &V, uint64_t Offset) {
  constexpr uint64_t Raw10 = 19;
  constexpr uint64_t Raw12 = 20;
  return any_of(V.users(), [&](const User *U) {
    if (isa<ZExtInst, SExtInst>(U))
      return isComparedWithRawType(*U, Offset);
    if (const auto *Sum = dyn_cast<AddOperator>(U))
      if (const auto *Added = dyn_cast<ConstantInt>(Sum->getOperand(1)))
        return isComparedWithRawType(*U, Offset + Added->getLimitedValue());
    auto IsRaw = [&](const Value *Other) {
      const auto *Number = dyn_cast<ConstantInt>(Other);
      return Number &&
             is_contained({Raw10, Raw12}, Number->getLimitedValue() - Offset);
    };
    if (const auto *Switch = dyn_cast<SwitchInst>(U))
      return any_of(Switch->cases(), [&](const auto &Case) {
        return IsRaw(Case.getCaseValue());
      });
    return isa<ICmpInst>(U) && any_of(U->operand_values(), IsRaw);
  });
}

static void requireForRawType(RequirementSet &Reqs, const InstrInfo &Instr,
                              const CallBase &Call) {
  if (Instr.Opcode == OpImageQueryFormat && isComparedWithRawType(Call, 0))
    Reqs.add(Extension::SPV_EXT_image_raw10_raw12, "a raw image", Call);
}

SPIRV_PLUGIN(SPV_EXT_image_raw10_raw12) = {[](ModuleContext &Ctx) {
  if (!Ctx.Target.has(Extension::SPV_EXT_image_raw10_raw12))
    return;
  Ctx.Hooks.RequireForCall.push_back(requireForRawType);
}};
