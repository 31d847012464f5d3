//===- SPV_EXT_replicated_composites.td --------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_EXT_replicated_composites : Extension<AnyEnv,
    "A vector or an array with one value in all places, written once">,
    Registered<"1"> {
  let IsOnlyByName = true;
  let IsReadByTranslator = false;
  let WhenOff = "each place is written";
}
def : Capability<"ReplicatedCompositesEXT", 6024>,
      From<SPV_EXT_replicated_composites>;

def OpConstantCompositeReplicateEXT : ValueOp<4461, [Id]>,
                                      Under<"ReplicatedCompositesEXT">;
def OpCompositeConstructReplicateEXT
    : BuiltinOp<4463, Typed<lanes = VectorOnly>, [ElementOf<0>]>,
      Under<"ReplicatedCompositesEXT">;
