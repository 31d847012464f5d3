//===- SPV_INTEL_io_pipes.td -------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_io_pipes : Extension<OpenCLEnv,
    "Connect a pipe to an interface of an FPGA's board">,
    Registered<"1", "draft", "SPV_ALTERA_io_pipes"> {
  let Alias = "SPV_ALTERA_io_pipes";
}

def : Capability<"IOPipesINTEL", 5943>, Altera, From<SPV_INTEL_io_pipes>;

def : Decoration<"IOPipeStorageINTEL", 5944, [Count<>]>, Altera,
      Under<"IOPipesINTEL">, On<OnVariable>;
