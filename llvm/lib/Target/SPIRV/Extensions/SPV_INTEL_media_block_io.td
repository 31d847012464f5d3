//===- SPV_INTEL_media_block_io.td -------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_media_block_io : Extension<OpenCLEnv,
    "A subgroup reads or writes a rectangle of an image">,
    Registered<"1", "final draft"> {
  let OpenCLName = "cl_intel_spirv_media_block_io";
}
def : Capability<"SubgroupImageMediaBlockIOINTEL", 5579>,
      From<SPV_INTEL_media_block_io>;

// The image, the corner, the width and the height.
defvar MediaBlock = [AnImage, Typed<[IntegerClass], Lanes<[2]>.Set>,
                     OneInteger, OneInteger];
let Capabilities = ["SubgroupImageMediaBlockIOINTEL"],
    FirstVersion = NoVersion in {
  def OpSubgroupImageMediaBlockReadINTEL
      : BuiltinOp<5580, Numbers, MediaBlock>;
  def OpSubgroupImageMediaBlockWriteINTEL
      : VoidBuiltinOp<5581, MediaBlock # [Numbers]>;
}

foreach type = ["uc", "us", "ui"] in
  foreach lanes = ["", "2", "4", "8", "16"] in {
    def : OpenCLBuiltin<"intel_sub_group_media_block_read_" # type # lanes,
                        ImageLastFamily, OpSubgroupImageMediaBlockReadINTEL>;
    def : OpenCLBuiltin<"intel_sub_group_media_block_write_" # type # lanes,
                        ImageLastFamily, OpSubgroupImageMediaBlockWriteINTEL>;
  }
