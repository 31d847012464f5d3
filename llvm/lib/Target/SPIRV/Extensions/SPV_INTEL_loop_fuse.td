//===- SPV_INTEL_loop_fuse.td ------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_loop_fuse : Extension<OpenCLEnv,
    "Ask for the loops of an FPGA function to be fused">,
    Registered<"1", "final draft", "SPV_ALTERA_loop_fuse"> {
  let Alias = "SPV_ALTERA_loop_fuse";
  let WhenOff = "dropped, with a warning";
}

def : Capability<"LoopFuseINTEL", 5906>, Altera, From<SPV_INTEL_loop_fuse>;

// The nesting depth, and whether the loops are independent.
def FuseLoops : FPGAFunctionHint<"FuseLoopsInFunctionINTEL", 5907,
                                 "LoopFuseINTEL", [Count<>, Count<0, 1>]>;
def FuseLoopsRule : MetadataRule<"loop_fuse", FuseLoops>;
def : SourceAttribute<"loop_fuse", FuseLoopsRule>;
