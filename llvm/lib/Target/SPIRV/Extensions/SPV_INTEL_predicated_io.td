//===- SPV_INTEL_predicated_io.td --------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_predicated_io : Extension<OpenCLEnv,
    "Load and store under a condition">,
    Registered<"1"> {
  let IsReadByTranslator = false;
  let WhenOff = "a branch";
}

def : Capability<"PredicatedIOINTEL", 6257>, From<SPV_INTEL_predicated_io>;

let Capabilities = ["PredicatedIOINTEL"], FirstVersion = NoVersion in {
  def OpPredicatedLoadINTEL
      : BuiltinOp<6258, Numbers, [PointerTo<0, AnySpace>, OneBool, Same<0>],
                  [MemoryAccess]>;
  def OpPredicatedStoreINTEL
      : VoidBuiltinOp<6259, [PointerTo<2>, Numbers, OneBool], [MemoryAccess]>;
}
