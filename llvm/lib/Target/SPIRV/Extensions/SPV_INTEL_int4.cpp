//===- SPV_INTEL_int4.cpp -------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The extension has no arithmetic, and no single i4 outside private memory. A
// module that needs either has its i4s as it would without the extension.
//
//===----------------------------------------------------------------------===//

#include "Extensions/SPV_KHR_cooperative_matrix.h"
#include "Module/SPIRVGlobalRegistry.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool isInt4(Type *Ty) { return Ty->isIntOrIntVectorTy(4); }
static bool holdsInt4(Type *Ty) { return containsType(Ty, isInt4); }

/// Other memory holds only pairs of them.
static bool mayBeStored(Type *Ty, unsigned Space) {
  return Space == PrivateSpace || !containsType(Ty, [](Type *Part) {
           return isInt4(Part) && getLanes(Part) % 2;
         });
}

static bool fitsInt4Rules(const Instruction &I) {
  if (const auto *GEP = dyn_cast<GetElementPtrInst>(&I);
      GEP && !mayBeStored(GEP->getSourceElementType(), GEP->getAddressSpace()))
    return false;
  auto Holds = [](const Value *V) { return holdsInt4(V->getType()); };
  if (!Holds(&I) && none_of(I.operand_values(), Holds))
    return true;
  if (const Value *Pointer = getLoadStorePointerOperand(&I))
    return !I.isAtomic() &&
           mayBeStored(isa<LoadInst>(I) ? I.getType()
                                        : I.getOperand(0)->getType(),
                       Pointer->getType()->getPointerAddressSpace());
  // A bool is converted with arithmetic, and so is a long vector taken apart.
  auto IsPlain = [](const Value *V) {
    return !V->getType()->isIntOrIntVectorTy(1) &&
           is_contained({1U, 2U, 3U, 4U, 8U, 16U}, getLanes(V->getType()));
  };
  if (I.isCast())
    return IsPlain(&I) && IsPlain(I.getOperand(0));
  if (isa<ExtractElementInst, InsertElementInst>(I))
    return !Holds(I.getOperand(I.getNumOperands() - 1));
  return isa<CallInst, ExtractValueInst, InsertValueInst, PHINode, ReturnInst,
             SelectInst, ShuffleVectorInst>(I) &&
         !isa<IntrinsicInst>(I);
}

static void fitInt4ToModule(const Module &M, Options &Opts) {
  if (!Opts.Extensions.mayEnable(Extension::SPV_INTEL_int4))
    return;
  if (!all_of(M.globals(),
              [](const GlobalVariable &Variable) {
                return mayBeStored(Variable.getValueType(), GlobalSpace);
              }) ||
      !all_of(M, [](const Function &F) {
        return all_of(instructions(F), fitsInt4Rules);
      }))
    Opts.IdleProviders.push_back(Capability::Int4TypeINTEL);
}

/// Runs before the hook that builds the matrix's type, and leaves that to it.
static Word requireForInt4Matrix(GlobalRegistry &Registry, Type *Ty) {
  if (std::optional<MatrixType> Matrix = MatrixType::get(Ty);
      Matrix && isInt4(Matrix->Element))
    Registry.getRequirements().add(Capability::Int4CooperativeMatrixINTEL,
                                   "a matrix of 'i4'", Registry.getSite());
  return 0;
}

SPIRV_PLUGIN(SPV_INTEL_int4) = {[](ModuleContext &Ctx) {
                                  if (Ctx.Target.has(Ability::FourBitIntegers))
                                    Ctx.Hooks.BuildType.push_back(
                                        requireForInt4Matrix);
                                },
                                /*Steps=*/{}, /*Flags=*/{}, fitInt4ToModule};
