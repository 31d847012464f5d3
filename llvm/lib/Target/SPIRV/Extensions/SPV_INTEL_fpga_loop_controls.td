//===- SPV_INTEL_fpga_loop_controls.td ---------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_fpga_loop_controls : Extension<OpenCLEnv,
    "How an FPGA pipelines a loop">,
    Registered<"J", "final draft", "SPV_ALTERA_fpga_loop_controls"> {
  let Alias = "SPV_ALTERA_fpga_loop_controls";
  let WhenOff = "dropped, with a warning";
}
def : Capability<"FPGALoopControlsINTEL", 5888>, Altera,
      From<SPV_INTEL_fpga_loop_controls>;

multiclass FPGALoopControl<string hint, string name, int bit_,
                           list<OperandSpec> parameters = [Literal]> {
  def : LoopControl<name # "INTEL", !shl(1, bit_), parameters>, Altera,
        Under<"FPGALoopControlsINTEL">;
  def : LoopHintRule<hint, name # "INTEL">;
}
defm : FPGALoopControl<"ii.count", "InitiationInterval", 16>;
defm : FPGALoopControl<"max_concurrency.count", "MaxConcurrency", 17>;
defm : FPGALoopControl<"parallel_access_indices", "DependencyArray", 18,
                       [PairCount]>;
defm : FPGALoopControl<"intel.pipelining.enable", "PipelineEnable", 19>;
defm : FPGALoopControl<"coalesce.count", "LoopCoalesce", 20>;
defm : FPGALoopControl<"max_interleaving.count", "MaxInterleaving", 21>;
defm : FPGALoopControl<"intel.speculated.iterations.count",
                       "SpeculatedIterations", 22>;
defm : FPGALoopControl<"fusion.disable", "NoFusion", 23, []>;
defm : FPGALoopControl<"intel.loopcount_min", "LoopCount", 24,
                       !listsplat(Literal, 6)>;
defm : FPGALoopControl<"intel.max_reinvocation_delay.count",
                       "MaxReinvocationDelay", 25>;

let StandsForZero = true in {
  def : LoopHintRule<"coalesce.enable", "LoopCoalesceINTEL">;
  def : LoopHintRule<"intel.pipelining.disable", "PipelineEnableINTEL">;
}
// DPC++ has had two spellings of these.
def : LoopHintRule<"intel.loopcount_minimum", "LoopCountINTEL">;
let Part = 1 in foreach name = ["max", "maximum"] in
  def : LoopHintRule<"intel.loopcount_" # name, "LoopCountINTEL">;
let Part = 2 in foreach name = ["avg", "average"] in
  def : LoopHintRule<"intel.loopcount_" # name, "LoopCountINTEL">;
