//===- SPV_EXT_relaxed_printf_string_address_space.td ------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_EXT_relaxed_printf_string_address_space : Extension<OpenCLEnv,
    "printf formats outside the constant address space">,
    Registered<"3", "draft"> {
  let DefaultForIntel = true;
}
