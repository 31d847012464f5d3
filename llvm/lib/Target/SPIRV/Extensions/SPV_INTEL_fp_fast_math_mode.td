//===- SPV_INTEL_fp_fast_math_mode.td ----------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_fp_fast_math_mode : Extension<OpenCLEnv,
    "Allow one operation to be fused or reassociated">,
    Registered<"2", "draft"> {
  let WhenOff = "only the freedoms of core SPIR-V";
}

// Its two bits are those of SPV_KHR_float_controls2, which goes first.
def : Capability<"FPFastMathModeINTEL", 5837>, Needs<["Kernel"]>,
      From<SPV_INTEL_fp_fast_math_mode>;
