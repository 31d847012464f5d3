//===- SPIRVFunctionAddresses.cpp -----------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Globals/SPIRVPrepareGlobals.h"
#include "Utils/SPIRVForwarders.h"
#include "Utils/SPIRVSymbols.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// A block holds the address of its function, but clang calls that by name and
/// enqueues a kernel around it. So blocks need no function pointers.
static void forgetBlockAddress(Function &F) {
  Type *Generic = PointerType::get(F.getContext(), GenericSpace);
  bool IsClangs = F.getName().starts_with("__") ||
                  (!F.arg_empty() && F.getArg(0)->getType() == Generic);
  if (F.hasLocalLinkage() && IsClangs &&
      F.getName().rtrim("0123456789_.").ends_with("_block_invoke") &&
      all_of(F.uses(), [&](const Use &U) {
        return isCallee(U) || (isa<AddrSpaceCastOperator>(U.getUser()) &&
                               U.getUser()->getType() == Generic);
      }))
    F.replaceUsesWithIf(Constant::getNullValue(F.getType()),
                        [](Use &U) { return !isCallee(U); });
}

/// The type of a function pointer does not say that an argument is copied or
/// extended, and so an indirect call does neither. It reaches a forwarder,
/// whose direct call does.
static void forwardIndirectCalls(Function &F) {
  AttributeMask Conventions;
  for (auto Kind : {Attribute::ByVal, Attribute::SExt, Attribute::ZExt})
    Conventions.addAttribute(Kind);
  AttributeList Plain = F.getAttributes();
  for (unsigned Index : seq<unsigned>(F.arg_size()))
    Plain = Plain.removeParamAttributes(F.getContext(), Index, Conventions);
  F.removeDeadConstantUsers();
  if (Plain == F.getAttributes() || F.isIntrinsic() ||
      all_of(F.uses(), isCallee))
    return;
  Function &Forwarder =
      createFunctionLike(F, F.getFunctionType(), F.getName() + ".indirect");
  Forwarder.setAttributes(Plain);
  Forwarder.removeFnAttr(Attribute::Memory);
  F.replaceUsesWithIf(&Forwarder, [](Use &U) { return !isCallee(U); });
  buildForwarder(Forwarder, F);
}

void SPIRV::prepareFunctionAddress(Function &F, const Features &Target) {
  if (Target.has(Ability::FunctionPointers))
    forwardIndirectCalls(F);
  else
    forgetBlockAddress(F);
}
