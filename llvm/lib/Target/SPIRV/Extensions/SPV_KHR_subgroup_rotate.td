//===- SPV_KHR_subgroup_rotate.td --------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_subgroup_rotate : Extension<AnyEnv,
    "Rotate values across a subgroup">,
    Registered<"1"> {
  let OpenCLName = "cl_khr_subgroup_rotate";
  let WhenOff = "an error for OpenCL, and a shuffle for Vulkan";
}

def : Capability<"GroupNonUniformRotateKHR", 6026>, Needs<["GroupNonUniform"]>,
      From<SPV_KHR_subgroup_rotate>;

def OpGroupNonUniformRotateKHR
    : BuiltinOp<4431, NumbersOrBools, [ScopeId, Same<0>, OneInteger],
                [ClusterSize<ScalarOnly>]>,
      Under<"GroupNonUniformRotateKHR"> {
  let Scopes = !or(SubgroupOnly, WorkgroupOnly);
}

def : SubGroup<"rotate", OpGroupNonUniformRotateKHR>;
def : SubGroup<"clustered_rotate", OpGroupNonUniformRotateKHR>;
