//===- SPV_KHR_float_controls2-Modes.cpp ----------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Extensions/SPV_KHR_float_controls2.h"
#include "Module/SPIRVGlobalRegistry.h"

using namespace llvm;
using namespace llvm::SPIRV;

void SPIRV::useFastMathDefaults(GlobalRegistry &Registry,
                                SmallVectorImpl<const MDNode *> &Modes) {
  auto IsOld = [](const MDNode *Mode) {
    return is_contained({ExecutionMode::ContractionOff,
                         ExecutionMode::SignedZeroInfNanPreserve},
                        getNumber(*Mode, 0));
  };
  // A consumer's own default must not grant what the IR has not.
  if (!Registry.getContext().Env.AssumesFastMath && none_of(Modes, IsOld))
    return;

  SmallPtrSet<Type *, 4> Covered;
  for (const MDNode *Mode : Modes)
    if (getNumber(*Mode, 0) == ExecutionMode::FPFastMathDefault)
      Covered.insert(getTargetType(Mode->getOperand(1)));
  LLVMContext &Context = Registry.getModule().getContext();
  for (Type *Ty : {Type::getHalfTy(Context), Type::getFloatTy(Context),
                   Type::getDoubleTy(Context)})
    if (Registry.hasType(Ty) && Covered.insert(Ty).second)
      Modes.push_back(MDNode::get(
          Context, {getInt32Metadata(Context, ExecutionMode::FPFastMathDefault),
                    ConstantAsMetadata::get(PoisonValue::get(Ty)),
                    getInt32Metadata(Context, 0)}));
  // One default is enough to take every freedom from the other types.
  if (!Covered.empty())
    erase_if(Modes, IsOld);
}
