//===- SPV_INTEL_debug_module.td ---------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_debug_module : Extension<OpenCLEnv,
    "The modules of Fortran and C++ under -g">,
    Unregistered</*inGrammar=*/true> {
  let DefaultForAMD = false;
  let WhenOff = "left out of the debug information";
}
def : Capability<"DebugInfoModuleINTEL", 6114>,
      From<SPV_INTEL_debug_module>;

// The last operand says whether it is only a declaration.
def DebugModuleINTEL : ValueOp<36, !listsplat(Id, 7) # [Literal]> {
  let Set = ShaderDebugInfo;
  let Name = "dbg_DebugModuleINTEL";
}
