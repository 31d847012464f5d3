//===- SPV_INTEL_inline_assembly.td ------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_inline_assembly : Extension<OpenCLEnv,
    "Inline assembly">,
    Unregistered</*inGrammar=*/true>;

def : Capability<"AsmINTEL", 5606>, From<SPV_INTEL_inline_assembly>;

let Capabilities = ["AsmINTEL"], FirstVersion = NoVersion in {
  def : Decoration<"SideEffectsINTEL", 5608>;
  def OpAsmTargetINTEL : DeclOp<5609, [String]>;
  def OpAsmINTEL : ValueOp<5610, [Id, Id, String, String]>;
  def OpAsmCallINTEL : ValueOp<5611, [Id], [Id]>, Variadic;
}
