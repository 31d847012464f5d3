//===- SPV_KHR_linkonce_odr.td -----------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_linkonce_odr : Extension<OpenCLEnv,
    "Linkage for inline functions and templates">,
    Registered<"1"> {
  let OpenCLName = "cl_khr_spirv_linkonce_odr";
  let WhenOff = "exported instead";
}

def : LinkageType<"LinkOnceODR", 2>, Needs<["Linkage"]>,
      From<SPV_KHR_linkonce_odr>, AskedBy<"linkonce_odr">;
