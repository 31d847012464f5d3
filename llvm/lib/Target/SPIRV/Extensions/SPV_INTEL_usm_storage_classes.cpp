//===- SPV_INTEL_usm_storage_classes.cpp ----------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Without the extension, both address spaces are plain global memory.
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVContext.h"

using namespace llvm;
using namespace llvm::SPIRV;

static std::optional<StorageClass::StorageClass>
mapSharedMemory(unsigned Space) {
  if (Space == DeviceSpace)
    return StorageClass::DeviceOnlyINTEL;
  if (Space == HostSpace)
    return StorageClass::HostOnlyINTEL;
  return std::nullopt;
}

static std::optional<unsigned> castSharedMemory(Word From, Word To) {
  auto IsShared = [](Word Class) {
    return Class == StorageClass::DeviceOnlyINTEL ||
           Class == StorageClass::HostOnlyINTEL;
  };
  if (IsShared(From) && To == StorageClass::CrossWorkgroup)
    return OpPtrCastToCrossWorkgroupINTEL;
  if (From == StorageClass::CrossWorkgroup && IsShared(To))
    return OpCrossWorkgroupCastToPtrINTEL;
  return std::nullopt;
}

SPIRV_PLUGIN(SPV_INTEL_usm_storage_classes) = {[](ModuleContext &Ctx) {
  if (!Ctx.Target.has(Extension::SPV_INTEL_usm_storage_classes))
    return;
  Ctx.Hooks.MapAddressSpace.push_back(mapSharedMemory);
  Ctx.Hooks.FindAddressCast.push_back(castSharedMemory);
}};
