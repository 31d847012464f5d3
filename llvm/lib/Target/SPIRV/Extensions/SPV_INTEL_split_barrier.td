//===- SPV_INTEL_split_barrier.td --------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_split_barrier : Extension<OpenCLEnv,
    "Arrive at a barrier, and wait for the others later">,
    Registered<"1"> {
  let Alias = "SPV_EXT_split_barrier";
  let OpenCLName = "cl_intel_split_work_group_barrier";
}

def : Capability<"SplitBarrierINTEL", 6141>, AlsoBy<"EXT">,
      From<SPV_INTEL_split_barrier>;

foreach i = 0...1 in {
  defvar name = "ControlBarrier" # ["Arrive", "Wait"][i];
  def Op # name # INTEL
      : VoidBuiltinOp<!add(6142, i), [ScopeId, ScopeId, MemorySemanticsId]>,
        AlsoBy<"EXT">, Under<"SplitBarrierINTEL">;
  def : Direct<"__spirv_" # name # "EXT", !cast<Op>("Op" # name # "INTEL")>;
}
def : OpenCLBuiltin<"intel_work_group_barrier_arrive", BarrierFamily,
                    OpControlBarrierArriveINTEL>,
      InScope<WorkgroupScope>, Variant<"MemorySemantics::Release">;
def : OpenCLBuiltin<"intel_work_group_barrier_wait", BarrierFamily,
                    OpControlBarrierWaitINTEL>,
      InScope<WorkgroupScope>, Variant<"MemorySemantics::Acquire">;
