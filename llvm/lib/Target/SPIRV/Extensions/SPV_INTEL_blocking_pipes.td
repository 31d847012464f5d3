//===- SPV_INTEL_blocking_pipes.td -------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_blocking_pipes : Extension<OpenCLEnv,
    "Reads and writes of a pipe that wait until they can be done">,
    Registered<"1", "final draft", "SPV_ALTERA_blocking_pipes"> {
  let Alias = "SPV_ALTERA_blocking_pipes";
}

def : Capability<"BlockingPipesINTEL", 5945>, Altera,
      From<SPV_INTEL_blocking_pipes>;

// The pipe, the packet, and its size and alignment.
foreach i = 0...1 in
  def Op # ["Read", "Write"][i] # PipeBlockingINTEL
      : VoidBuiltinOp<!add(5946, i), [Handle<PipeClass>,
                      PointerToBytes<GenericSpace>, OneInt32, OneInt32]>,
        Altera, Under<"BlockingPipesINTEL">;
