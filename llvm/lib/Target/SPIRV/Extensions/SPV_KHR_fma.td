//===- SPV_KHR_fma.td --------------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_fma : Extension<AnyEnv, "A correctly rounded multiply-add">,
    Registered<"2"> {
  let IsReadByTranslator = false;
  let WhenOff = "the extended instruction";
}

def : Capability<"FMAKHR", 6030>, From<SPV_KHR_fma>;
def OpFmaKHR : BuiltinOp<4427, Floats, [Same<0>, Same<0>, Same<0>]>,
               Under<"FMAKHR">;

def : Replacement<ocl_fma, OpFmaKHR>;
def : Replacement<glsl_Fma, OpFmaKHR>;
