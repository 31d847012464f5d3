//===- SPV_KHR_poison_freeze.td ----------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_poison_freeze : Extension<AnyEnv,
    "Poison values and freeze, as LLVM has them">,
    Registered<"2", "experimental"> {
  let IsReadByTranslator = false;
  let IsOnlyByName = true;
  let WhenOff = "what is frozen is kept from being poison";
}
def : Capability<"PoisonFreezeKHR", 5156>, Provides<PoisonValues>,
      From<SPV_KHR_poison_freeze>;

let Capabilities = ["PoisonFreezeKHR"], FirstVersion = NoVersion in {
  def : ExecutionMode<"ArithmeticPoisonKHR", 5157>;
  def OpPoisonKHR : BuiltinOp<5158, AnyValue>;
  def OpFreezeKHR : UnaryOp<5159, AnyValue>;
}
