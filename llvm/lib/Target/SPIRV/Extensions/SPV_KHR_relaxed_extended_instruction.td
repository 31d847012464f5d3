//===- SPV_KHR_relaxed_extended_instruction.td -------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_relaxed_extended_instruction : Extension<AnyEnv,
    "Debug information for types that refer to themselves">,
    Registered<"4"> {
  let IsReadByTranslator = false;
  let WhenOff = "the cycle is cut at the pointer";
}

def OpExtInstWithForwardRefsKHR : ValueOp<4433, [Id, ExtendedInstr]>,
                                  From<SPV_KHR_relaxed_extended_instruction>;
