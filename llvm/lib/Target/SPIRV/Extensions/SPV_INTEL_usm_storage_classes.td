//===- SPV_INTEL_usm_storage_classes.td --------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_usm_storage_classes : Extension<OpenCLEnv,
    "Tell device from host allocations in global memory">,
    Registered<"1", "final draft", "SPV_ALTERA_usm_storage_classes"> {
  let Alias = "SPV_ALTERA_usm_storage_classes";
  let WhenOff = "lowered to core";
}

def : Capability<"USMStorageClassesINTEL", 5935>, Altera,
      From<SPV_INTEL_usm_storage_classes>;

let Capabilities = ["USMStorageClassesINTEL"], FirstVersion = NoVersion in {
  def : StorageClass<"DeviceOnlyINTEL", 5936>, Altera;
  def : StorageClass<"HostOnlyINTEL", 5937>, Altera;
  def OpPtrCastToCrossWorkgroupINTEL : ValueOp<5934, [Id]>;
  def OpCrossWorkgroupCastToPtrINTEL : ValueOp<5938, [Id]>;
}
