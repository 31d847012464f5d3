//===- SPV_INTEL_subgroup_requirements.td ------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_subgroup_requirements : Extension<OpenCLEnv,
    "Ask for the size of subgroup that the device prefers">,
    Unregistered</*inGrammar=*/false>;
def : Capability<"SubgroupRequirementsINTEL", 6445>,
      From<SPV_INTEL_subgroup_requirements>;

def NamedSubgroupSize : EnumKind;
class NamedSubgroupSize<string name, int value>
    : Enumerant<NamedSubgroupSize, name, value>,
      Under<"SubgroupRequirementsINTEL">;
def : NamedSubgroupSize<"PrimarySubgroupSizeINTEL", 0>;

def NamedSubgroupSizeMode
    : ExecutionMode<"NamedSubgroupSizeINTEL", 6446, [NamedSubgroupSize]>,
      Under<"SubgroupRequirementsINTEL">, InGroup<"SubgroupSize">;
def : MetadataRule<"intel_reqd_sub_group_size", NamedSubgroupSizeMode>;
