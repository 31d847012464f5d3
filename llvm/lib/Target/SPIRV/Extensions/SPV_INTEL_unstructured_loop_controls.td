//===- SPV_INTEL_unstructured_loop_controls.td -------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_unstructured_loop_controls : Extension<OpenCLEnv,
    "Pass on #pragma unroll and the other loop hints">,
    Registered<"1", "final draft"> {
  let WhenOff = "OpLoopMerge, for a loop that has an exit";
}

def : Capability<"UnstructuredLoopControlsINTEL", 5886>,
      From<SPV_INTEL_unstructured_loop_controls>;

// As a terminator, it lets nothing come between itself and the branch.
def OpLoopControlINTEL : Op<5887, [LoopControl]>, Terminator,
                         Needs<["UnstructuredLoopControlsINTEL"]>,
                         From<SPV_INTEL_unstructured_loop_controls> {
  let HasNumericMask = true;
}
