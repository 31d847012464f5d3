//===- SPV_INTEL_subgroup_buffer_prefetch.td ---------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_subgroup_buffer_prefetch
    : Extension<OpenCLEnv, "Block prefetches by a whole subgroup">,
    Registered<"1"> {
  let OpenCLName = "cl_intel_subgroup_buffer_prefetch";
  let IsReadByTranslator = false;
  let WhenOff = "dropped, with a warning";
}

def : Capability<"SubgroupBufferPrefetchINTEL", 6220>,
      From<SPV_INTEL_subgroup_buffer_prefetch>;

def OpSubgroupBlockPrefetchINTEL
    : VoidBuiltinOp<6221, [PointerToBytes<GlobalSpace>, ConstantInt32<>],
                    [MemoryAccess]>,
      Under<"SubgroupBufferPrefetchINTEL">, Hint;

// The name says how many bytes each work-item fetches.
foreach i = 0...3 in
  foreach lanes = [1, 2, 4, 8, 16] in
    def : OpenCLBuiltin<"intel_sub_group_block_prefetch_"
                            # ["uc", "us", "ui", "ul"][i]
                            # !if(!eq(lanes, 1), "", !cast<string>(lanes)),
                        SizedFamily, OpSubgroupBlockPrefetchINTEL>,
          Variant<!cast<string>(!shl(lanes, i))>;
