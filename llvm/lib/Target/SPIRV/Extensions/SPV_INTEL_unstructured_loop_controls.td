//===- SPV_INTEL_unstructured_loop_controls.td -------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_unstructured_loop_controls : Extension<OpenCLEnv,
    "Pass on #pragma unroll and the other loop hints"> {
  let WhenOff = "dropped";
}

def : Capability<"UnstructuredLoopControlsINTEL", 5886>,
      From<SPV_INTEL_unstructured_loop_controls>;

def LoopControl : MaskKind;
class LoopControl<string name, int value, list<OperandSpec> parameters = []>
    : Enumerant<LoopControl, name, value, parameters>;
def : LoopControl<"None", 0x0>;
def : LoopControl<"Unroll", 0x1>;
def : LoopControl<"DontUnroll", 0x2>;
def : LoopControl<"DependencyInfinite", 0x4>, Since<11>;
def : LoopControl<"DependencyLength", 0x8, [Literal]>, Since<11>;
def : LoopControl<"PartialCount", 0x100, [Literal]>, Since<14>;

// As a terminator, it lets nothing come between itself and the branch.
let isTerminator = true in
def OpLoopControlINTEL : Op<5887, [LoopControl]>,
                         Needs<["UnstructuredLoopControlsINTEL"]>,
                         From<SPV_INTEL_unstructured_loop_controls>;
