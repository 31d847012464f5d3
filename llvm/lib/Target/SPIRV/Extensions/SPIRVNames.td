//===- SPIRVNames.td ---------------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// No IR asks for these extensions. Toolchains pass their names, so the flags
// take them.
//
//===----------------------------------------------------------------------===//

class OnlyAName<int environments, string summary>
    : Extension<environments, summary> {
  let IsOnlyAName = true;
}

def SPV_INTEL_complex_float_mul_div
    : OnlyAName<OpenCLEnv, "Products and quotients of complex numbers">;
def SPV_INTEL_fast_composite
    : OnlyAName<OpenCLEnv, "A kind of kernel that Intel has withdrawn">;
def SPV_INTEL_function_variants
    : OnlyAName<OpenCLEnv, "One module with code for several devices">;
def SPV_INTEL_optimization_hints
    : OnlyAName<OpenCLEnv, "An early draft of assumptions and expectations">;
def SPV_INTEL_token_type : OnlyAName<OpenCLEnv, "LLVM's type token">;
