//===- SPV_INTEL_kernel_attributes.td ----------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_kernel_attributes : Extension<OpenCLEnv,
    "Bound the work-groups of a kernel and tune it for an FPGA">,
    Registered<"4", "final draft"> {
  let WhenOff = "dropped, with a warning";
}

let FirstVersion = NoVersion, EnabledBy = ["SPV_INTEL_kernel_attributes"] in {
  def : Capability<"KernelAttributesINTEL", 5892>;
  def : Capability<"FPGAKernelAttributesINTEL", 5897>;
  def : Capability<"FPGAKernelAttributesv2INTEL", 6161>,
        Needs<["FPGAKernelAttributesINTEL"]>;
}

class KernelHint<string name, int value, list<OperandSpec> parameters,
                 string capability = "FPGAKernelAttributesINTEL">
    : ExecutionMode<name, value, parameters>, Under<capability>, Hint;

let EnabledBy = ["SPV_INTEL_kernel_attributes"] in {
  def MaxWorkgroupSize
      : KernelHint<"MaxWorkgroupSizeINTEL", 5893, !listsplat(Count<1>, 3),
                   "KernelAttributesINTEL">;
  def MaxWorkDim : KernelHint<"MaxWorkDimINTEL", 5894, [Count<0, 3>],
                              "KernelAttributesINTEL">;
  def NoGlobalOffset
      : KernelHint<"NoGlobalOffsetINTEL", 5895, [], "KernelAttributesINTEL">;
  def SIMDWidth : KernelHint<"NumSIMDWorkitemsINTEL", 5896, [Count<1>]>;
}
def TargetFmax : KernelHint<"SchedulerTargetFmaxMhzINTEL", 5903, [Count<>]>;
let Group = "interface" in {
  def StreamingInterface
      : KernelHint<"StreamingInterfaceINTEL", 6154, [Count<0, 1>]>;
  def RegisterMapInterface
      : KernelHint<"RegisterMapInterfaceINTEL", 6160, [Count<0, 1>],
                   "FPGAKernelAttributesv2INTEL">;
}

def MaxWorkgroupSizeRule : MetadataRule<"max_work_group_size", MaxWorkgroupSize> {
  let Default = 1;
}
def MaxWorkDimRule : MetadataRule<"max_global_work_dim", MaxWorkDim>;
def NoGlobalOffsetRule : MetadataRule<"no_global_work_offset", NoGlobalOffset>;
def SIMDWidthRule : MetadataRule<"num_simd_work_items", SIMDWidth>;
def TargetFmaxRule : MetadataRule<"scheduler_target_fmax_mhz", TargetFmax>;
def : MetadataRule<"ip_interface", StreamingInterface> {
  let Keyword = "streaming";
  let Option = "stall_free_return";
}
def : MetadataRule<"ip_interface", RegisterMapInterface> {
  let Keyword = "csr";
  let Option = "wait_for_done_write";
}

foreach rule = [MaxWorkgroupSizeRule, MaxWorkDimRule, NoGlobalOffsetRule,
                SIMDWidthRule, TargetFmaxRule] in
  def : SourceAttribute<rule.Name, rule>;
