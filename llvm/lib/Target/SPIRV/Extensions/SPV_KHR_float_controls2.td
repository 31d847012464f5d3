//===- SPV_KHR_float_controls2.td --------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_float_controls2 : Extension<AnyEnv,
    "Fast-math freedoms for each instruction and entry point">,
    Registered<"10"> {
  let IsReadByTranslator = false;
  let MinVersion = 12;
  let DefaultForAMD = false;
  let WhenOff = "only the freedoms of core SPIR-V";
}

def : Capability<"FloatControls2", 6029>, From<SPV_KHR_float_controls2>,
      Provides<ContractionInMasks>;

let Capabilities = ["FloatControls2", "FPFastMathModeINTEL"],
    FirstVersion = NoVersion in {
  def : FPFastMathMode<"AllowContract", 0x10000>;
  def : FPFastMathMode<"AllowReassoc", 0x20000>;
}

let Capabilities = ["FloatControls2"], FirstVersion = NoVersion in {
  def : FPFastMathMode<"AllowTransform", 0x40000>;
  // Without its default, an entry point has no more freedom than with it.
  def : ExecutionMode<"FPFastMathDefault", 6028, [FloatTypeId, CountId<>]>,
        Repeatable, Optional;
}
