//===- SPIRVAddressSpaces.cpp ---------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The storage class of each address space, and the casts between them.
//
//===----------------------------------------------------------------------===//

#include "Module/SPIRVGlobalRegistry.h"
#include "Support/SPIRVOpcodes.h"

using namespace llvm;
using namespace llvm::SPIRV;

StorageClass::StorageClass
GlobalRegistry::getStorageClass(unsigned AddressSpace) {
  if (auto Class = Ctx.Hooks.MapAddressSpace.ask(AddressSpace))
    return *Class;
  ArrayRef<StorageClass::StorageClass> Classes = Ctx.Env.StorageClasses;
  if (AddressSpace < Classes.size())
    return Classes[AddressSpace];
  fail("address space " + Twine(AddressSpace) +
       " has no SPIR-V storage class; use one from 0 to " +
       Twine(Classes.size() - 1));
  return Classes[GlobalSpace];
}

bool GlobalRegistry::pickUntypedForm(unsigned &Opcode) const {
  if (!Target.has(Ability::UntypedPointers))
    return false;
  Opcode = pickEquivalent(Opcode, Target);
  return true;
}

/// Most casts go to or from the generic class, and others go through it: local
/// to global takes two. What is not in that class goes through an integer.
SmallVector<std::pair<unsigned, Type *>, 2>
GlobalRegistry::getAddressCasts(TypedPointerType *FromTy, unsigned ToSpace) {
  using namespace StorageClass;
  auto From = getStorageClass(FromTy->getAddressSpace());
  auto To = getStorageClass(ToSpace);
  Type *ToTy = getPointerTo(FromTy->getElementType(), ToSpace);
  auto IsInGeneric = [](auto Class) {
    return Class != UniformConstant && Class != Input;
  };

  if (From == To)
    return {};
  if (!IsInGeneric(From) || !IsInGeneric(To))
    return {{OpConvertPtrToU, M.getDataLayout().getIntPtrType(M.getContext())},
            {OpConvertUToPtr, ToTy}};
  if (auto Opcode = Ctx.Hooks.FindAddressCast.ask(From, To))
    return {{*Opcode, ToTy}};
  // A subclass of CrossWorkgroup has casts only to and from that.
  if (Ctx.Hooks.FindAddressCast.ask(From, CrossWorkgroup) ||
      Ctx.Hooks.FindAddressCast.ask(CrossWorkgroup, To)) {
    auto Casts = getAddressCasts(FromTy, GlobalSpace);
    Casts.append(getAddressCasts(
        getPointerTo(FromTy->getElementType(), GlobalSpace), ToSpace));
    return Casts;
  }
  if (To == Generic)
    return {{OpPtrCastToGeneric, ToTy}};
  if (From == Generic)
    return {{OpGenericCastToPtr, ToTy}};
  return {{OpPtrCastToGeneric,
           getPointerTo(FromTy->getElementType(), GenericSpace)},
          {OpGenericCastToPtr, ToTy}};
}
