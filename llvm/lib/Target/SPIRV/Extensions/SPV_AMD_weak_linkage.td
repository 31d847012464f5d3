//===- SPV_AMD_weak_linkage.td -----------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_AMD_weak_linkage : Extension<OpenCLEnv,
    "A definition that another module may overrule">,
    Registered<"1"> {
  let DefaultForAMD = false;
  let IsReadByTranslator = false;
  let WhenOff = "exported instead";
}

def : Capability<"WeakLinkageAMD", 5181>, Needs<["Linkage"]>,
      From<SPV_AMD_weak_linkage>;

def : LinkageType<"WeakAMD", 3>, Under<"WeakLinkageAMD">, AskedBy<"weak">;
