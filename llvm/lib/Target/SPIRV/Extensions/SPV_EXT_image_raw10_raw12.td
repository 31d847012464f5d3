//===- SPV_EXT_image_raw10_raw12.td ------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_EXT_image_raw10_raw12 : Extension<OpenCLEnv,
    "Images of raw 10-bit and 12-bit samples">,
    Registered<"1"> {
  let OpenCLName = "cl_ext_image_raw10_raw12";
  let WhenOff = "the same comparison, undeclared";
}
