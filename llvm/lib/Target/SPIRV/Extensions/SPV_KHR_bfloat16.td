//===- SPV_KHR_bfloat16.td ---------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_bfloat16 : Extension<AnyEnv, "The bfloat type">,
    Registered<"1"> {
  let IsReadByTranslator = false;
  let WhenOff = "held in 16-bit integers";
}

def : Capability<"BFloat16TypeKHR", 5116>, From<SPV_KHR_bfloat16>,
      Provides<BFloatType>;
def : Capability<"BFloat16DotProductKHR", 5117>, From<SPV_KHR_bfloat16>,
      Needs<["BFloat16TypeKHR"]>;
def : Capability<"BFloat16CooperativeMatrixKHR", 5118>, From<SPV_KHR_bfloat16>,
      Needs<["BFloat16TypeKHR", "CooperativeMatrixKHR"]>;

def : FPEncoding<"BFloat16KHR", 0>, Under<"BFloat16TypeKHR">;
