//===- SPV_KHR_untyped_pointers.td -------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_untyped_pointers : Extension<OpenCLEnv,
    "Pointers that do not say what they point to">,
    Registered<"4", "provisional"> {
  let IsOnlyByName = true;
  let WhenOff = "each pointer gets a type";
}
def : Capability<"UntypedPointersKHR", 4473>, Provides<UntypedPointers>,
      From<SPV_KHR_untyped_pointers>;

let Capabilities = ["UntypedPointersKHR"], FirstVersion = NoVersion in {
  def OpTypeUntypedPointerKHR : DeclOp<4417, [StorageClass]>;
  def OpUntypedVariableKHR : ValueOp<4418, [StorageClass], [Id, Id]>;
  let IsVariadic = true in {
    def OpUntypedPtrAccessChainKHR : ValueOp<4423, [Id, Id, Id], [Id]>;
    def OpUntypedInBoundsPtrAccessChainKHR : ValueOp<4424, [Id, Id, Id], [Id]>;
  }
}

def : Replacement<OpVariable, OpUntypedVariableKHR>;
def : Replacement<OpPtrAccessChain, OpUntypedPtrAccessChainKHR>;
def : Replacement<OpInBoundsPtrAccessChain, OpUntypedInBoundsPtrAccessChainKHR>;
