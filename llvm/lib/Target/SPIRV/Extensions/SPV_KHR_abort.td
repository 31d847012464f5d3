//===- SPV_KHR_abort.td ------------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_abort : Extension<AnyEnv,
    "Stop the whole kernel, with a message for the host">,
    Registered<"1"> {
  let IsReadByTranslator = false;
  let DefaultForAMD = false;
  let WhenOff = "a trap ends one work-item; the builtin is an error";
}
def : Capability<"AbortKHR", 5120>, Provides<Aborts>,
      From<SPV_KHR_abort>;

def OpAbortKHR : VoidBuiltinOp<5121, [AnyTypeOf, AnyValue]>, Terminator,
                 Under<"AbortKHR">;
