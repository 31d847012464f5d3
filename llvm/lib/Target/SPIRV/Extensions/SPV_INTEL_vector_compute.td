//===- SPV_INTEL_vector_compute.td -------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_vector_compute : Extension<OpenCLEnv,
    "ESIMD kernels, and vectors of any length">,
    Unregistered</*inGrammar=*/true> {
  let Implies = ["SPV_INTEL_float_controls2"];
  let DefaultForAMD = false;
  let WhenOff = "vectors are split; ESIMD is an error";
}

def : Capability<"VectorAnyINTEL", 5619>, From<SPV_INTEL_vector_compute>,
      Provides<LongVectors>;
def : Capability<"VectorComputeINTEL", 5617>, Needs<["VectorAnyINTEL"]>,
      From<SPV_INTEL_vector_compute>;

def BufferSurfaceINTELClass : TypeClass<"BufferSurfaceINTEL", true, true>;

let Capabilities = ["VectorComputeINTEL"], FirstVersion = NoVersion in {
  def OpTypeBufferSurfaceINTEL : DeclOp<6086, [AccessQualifier]>;
  def : ExecutionMode<"SharedLocalMemorySizeINTEL", 5618, [Count<>]>;
  def : ExecutionMode<"NamedBarrierCountINTEL", 6417, [Count<>]>;
  def : Decoration<"SIMTCallINTEL", 5599, [Count<>]>, On<OnFunction>;
  def : Decoration<"VectorComputeVariableINTEL", 5624>, On<OnVariable>;
  def : Decoration<"FuncParamIOKindINTEL", 5625, [Count<>]>, On<OnParameter>;
  def : Decoration<"VectorComputeFunctionINTEL", 5626>, On<OnFunction>;
  def : Decoration<"StackCallINTEL", 5627>, On<OnFunction>;
  def : Decoration<"GlobalVariableOffsetINTEL", 5628, [Count<>]>, On<OnVariable>;
  def : Decoration<"SingleElementVectorINTEL", 6085>,
        On<!or(OnFunction, OnParameter, OnVariable)>;
  def : Decoration<"VectorComputeCallableFunctionINTEL", 6087>, On<OnFunction>;
  def : Decoration<"MediaBlockIOINTEL", 6140>, On<OnParameter>;
}
