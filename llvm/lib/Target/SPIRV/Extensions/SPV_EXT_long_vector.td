//===- SPV_EXT_long_vector.td ------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_EXT_long_vector : Extension<AnyEnv, "Vectors of any length">,
    Registered<"1"> {
  let IsReadByTranslator = false;
  let MinVersion = 13;
  let WhenOff = "split into core vectors";
}

def : Capability<"LongVectorEXT", 5425>, From<SPV_EXT_long_vector>,
      Provides<LongVectors>;
def OpTypeVectorIdEXT : DeclOp<5288, [Id, Id]>, Under<"LongVectorEXT">;
