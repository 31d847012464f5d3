//===- SPV_INTEL_variable_length_array.td ------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_variable_length_array : Extension<OpenCLEnv,
    "Private arrays whose length is known only at run time">,
    Registered<"3">;

def : Capability<"VariableLengthArrayINTEL", 5817>,
      From<SPV_INTEL_variable_length_array>;

let Capabilities = ["VariableLengthArrayINTEL"], FirstVersion = NoVersion in {
  def OpVariableLengthArrayINTEL : ValueOp<5818, [Id]>;
  defvar stack = PointerToBytes<PrivateSpace>;
  def OpSaveMemoryINTEL : BuiltinOp<5819, OnePointer>;
  def OpRestoreMemoryINTEL : VoidBuiltinOp<5820, [stack]>;
}
