//===- SPV_INTEL_float4.td ---------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_float4 : Extension<OpenCLEnv,
    "Convert from and to floats of 4 bits, as Intel first had them">,
    Unregistered</*inGrammar=*/false> {
  let WhenOff = "converted with integer arithmetic";
  let IsReadByTranslator = false;
  let DefaultForAMD = false;
}
def : Capability<"Float4E2M1INTEL", 6212>,
      From<SPV_INTEL_float4>;
def : Capability<"Float4E2M1CooperativeMatrixINTEL", 6213>,
      Needs<["Float4E2M1INTEL", "CooperativeMatrixKHR"]>,
      From<SPV_INTEL_float4>;

def : SmallFloat<"Float4E2M1INTEL", 6214, "Float4E2M1INTEL", 2, 1> {
  let NeedsShortFloat = true;
  let ForMatrix = "Capability::Float4E2M1CooperativeMatrixINTEL";
}
