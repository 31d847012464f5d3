//===- SPV_INTEL_fpga_buffer_location.td -------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_fpga_buffer_location : Extension<OpenCLEnv,
    "Which of an FPGA's memories a pointer points into">,
    Registered<"1", "final draft", "SPV_ALTERA_fpga_buffer_location"> {
  let Alias = "SPV_ALTERA_fpga_buffer_location";
  let WhenOff = "dropped, with a warning";
}

def : Capability<"FPGABufferLocationINTEL", 5920>, Altera,
      From<SPV_INTEL_fpga_buffer_location>;

def : Decoration<"BufferLocationINTEL", 5921, [Count<>]>, Altera, Hint,
      Under<"FPGABufferLocationINTEL">,
      On<!or(OnPointerParameter, OnPointerResult)>;
