//===- SPV_INTEL_device_barrier.td -------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_device_barrier : Extension<OpenCLEnv,
    "A barrier for all work-items of a device">,
    Unregistered</*inGrammar=*/false> {
  let IsReadByTranslator = false;
  let DefaultForAMD = false;
}
def : Capability<"DeviceBarrierINTEL", 6185>,
      From<SPV_INTEL_device_barrier>;

def : BuiltIn<"DeviceBarrierValidINTEL", 6186>, Under<"DeviceBarrierINTEL">;
