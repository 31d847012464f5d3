//===- SPV_INTEL_function_pointers.td ----------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_function_pointers : Extension<OpenCLEnv,
    "Function pointers and indirect calls">,
    Unregistered</*inGrammar=*/true> {
  let DefaultForIntel = true;
}

let FirstVersion = NoVersion, EnabledBy = ["SPV_INTEL_function_pointers"] in {
  def : Capability<"FunctionPointersINTEL", 5603>, Provides<FunctionPointers>;
  def : Capability<"IndirectReferencesINTEL", 5604>;
  def : Decoration<"ReferencedIndirectlyINTEL", 5602>,
        Needs<["IndirectReferencesINTEL"]>, On<OnFunction>,
        AskedBy<"referenced-indirectly">;
  let Capabilities = ["FunctionPointersINTEL"] in {
    def OpConstantFunctionPointerINTEL : ValueOp<5600, [Id]>;
    def OpFunctionPointerCallINTEL : ValueOp<5601, [], [Id]>, Variadic;
  }
}
