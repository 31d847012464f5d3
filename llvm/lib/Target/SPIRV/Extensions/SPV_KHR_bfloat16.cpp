//===- SPV_KHR_bfloat16.cpp -----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The capability provides Ability::BFloatType, so a bfloat needs no carrier.
//
//===----------------------------------------------------------------------===//

#include "Extensions/SPV_KHR_cooperative_matrix.h"
#include "Module/SPIRVGlobalRegistry.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Word buildBFloat(GlobalRegistry &Registry, Type *Ty) {
  return Ty->isBFloatTy()
             ? Registry.getGlobal(OpTypeFloat, {16, FPEncoding::BFloat16KHR})
             : 0;
}

/// Runs before the hook that builds the matrix's type, and leaves that to it.
static Word requireForBFloatMatrix(GlobalRegistry &Registry, Type *Ty) {
  if (std::optional<MatrixType> Matrix = MatrixType::get(Ty);
      Matrix && Matrix->Element->isBFloatTy())
    Registry.getRequirements().add(Capability::BFloat16CooperativeMatrixKHR,
                                   "a matrix of 'bfloat'", Registry.getSite());
  return 0;
}

static void requireForBFloatDot(RequirementSet &Reqs, const InstrInfo &Instr,
                                const CallBase &Call) {
  if (Instr.Opcode == OpDot && Call.getType()->isBFloatTy())
    Reqs.add(Capability::BFloat16DotProductKHR, "a dot product of 'bfloat'",
             Call);
}

SPIRV_PLUGIN(SPV_KHR_bfloat16) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.BuildType.push_back(buildBFloat);
  Ctx.Hooks.BuildType.push_back(requireForBFloatMatrix);
  Ctx.Hooks.RequireForCall.push_back(requireForBFloatDot);
}};
