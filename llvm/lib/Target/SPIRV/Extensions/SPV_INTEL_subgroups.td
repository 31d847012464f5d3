//===- SPV_INTEL_subgroups.td ------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_subgroups : Extension<OpenCLEnv,
    "Shuffles and block reads and writes within a subgroup">,
    Registered<"2", "final draft"> {
  let OpenCLName = "cl_intel_spirv_subgroups";
}

let FirstVersion = NoVersion in {
  let EnabledBy = ["SPV_INTEL_subgroups"] in {
    def : Capability<"SubgroupShuffleINTEL", 5568>;
    def : Capability<"SubgroupBufferBlockIOINTEL", 5569>;
    def : Capability<"SubgroupImageBlockIOINTEL", 5570>;
  }
  let Capabilities = ["SubgroupShuffleINTEL"] in {
    defvar one = [Same<0>, OneInt32];
    defvar two = [Same<0>, Same<0>, OneInt32];
    def OpSubgroupShuffleINTEL : BuiltinOp<5571, NumbersOrBools, one>;
    def OpSubgroupShuffleDownINTEL : BuiltinOp<5572, NumbersOrBools, two>;
    def OpSubgroupShuffleUpINTEL : BuiltinOp<5573, NumbersOrBools, two>;
    def OpSubgroupShuffleXorINTEL : BuiltinOp<5574, NumbersOrBools, one>;
  }
  let Capabilities = ["SubgroupBufferBlockIOINTEL"] in {
    def OpSubgroupBlockReadINTEL
        : BuiltinOp<5575, Numbers, [PointerToElementOf<0, AnySpace>]>;
    def OpSubgroupBlockWriteINTEL
        : VoidBuiltinOp<5576, [PointerToElementOf<2, WritableSpaces>, Numbers]>;
  }
  let Capabilities = ["SubgroupImageBlockIOINTEL"] in {
    def OpSubgroupImageBlockReadINTEL
        : BuiltinOp<5577, Numbers, [AnImage, Integers]>;
    def OpSubgroupImageBlockWriteINTEL
        : VoidBuiltinOp<5578, [AnImage, Integers, Numbers]>;
  }
}

def : Direct<"intel_sub_group_shuffle", OpSubgroupShuffleINTEL>;
def : Direct<"intel_sub_group_shuffle_down", OpSubgroupShuffleDownINTEL>;
def : Direct<"intel_sub_group_shuffle_up", OpSubgroupShuffleUpINTEL>;
def : Direct<"intel_sub_group_shuffle_xor", OpSubgroupShuffleXorINTEL>;
foreach type = ["", "_uc", "_us", "_ui", "_ul"] in
  foreach lanes = ["", "2", "4", "8", "16"] in {
    def : Direct<"intel_sub_group_block_read" # type # lanes,
                 OpSubgroupBlockReadINTEL> {
      let ForImage = OpSubgroupImageBlockReadINTEL;
    }
    def : Direct<"intel_sub_group_block_write" # type # lanes,
                 OpSubgroupBlockWriteINTEL> {
      let ForImage = OpSubgroupImageBlockWriteINTEL;
    }
  }

// For chars and shorts, Intel has its own names for the core instructions.
def : OpenCLBuiltin<"intel_sub_group_broadcast", BroadcastFamily>,
      InScope<SubgroupScope>;
defm : Scans<"intel_sub_group_", SubgroupScope, "add", OpGroupIAdd, OpGroupIAdd,
             OpGroupFAdd>;
defm : Scans<"intel_sub_group_", SubgroupScope, "min", OpGroupSMin, OpGroupUMin,
             OpGroupFMin>;
defm : Scans<"intel_sub_group_", SubgroupScope, "max", OpGroupSMax, OpGroupUMax,
             OpGroupFMax>;
