//===- SPV_EXT_shader_image_int64.td -----------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_EXT_shader_image_int64 : Extension<AnyEnv,
    "Images of 64-bit integers">,
    Registered<"2"> {
  let InDXC = true;
}
def : Capability<"Int64ImageEXT", 5016>, Needs<["Int64"]>,
      From<SPV_EXT_shader_image_int64>;
def : ImageFormat<"R64ui", 40>, Needs<["Int64ImageEXT"]>;
def : ImageFormat<"R64i", 41>, Needs<["Int64ImageEXT"]>;
