//===- SPV_EXT_shader_subgroup_partitioned.td --------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_EXT_shader_subgroup_partitioned : Extension<VulkanEnv,
    "Reduce and scan within the parts of a subgroup that share a value">,
    Registered<"1"> {
  let Alias = "SPV_NV_shader_subgroup_partitioned";
  let MinVersion = 13;
}
def : Capability<"GroupNonUniformPartitionedEXT", 5297>,
      From<SPV_EXT_shader_subgroup_partitioned>;

let Capabilities = ["GroupNonUniformPartitionedEXT"],
    FirstVersion = NoVersion in {
  def : GroupOperation<"PartitionedReduceEXT", 6>;
  def : GroupOperation<"PartitionedInclusiveScanEXT", 7>;
  def : GroupOperation<"PartitionedExclusiveScanEXT", 8>;
}

def OpGroupNonUniformPartitionEXT : BuiltinOp<5296, BallotMask, [NumbersOrBools]>,
                                    Under<"GroupNonUniformPartitionedEXT">;
def : Direct<"__spirv_GroupNonUniformPartitionNV", OpGroupNonUniformPartitionEXT>;
