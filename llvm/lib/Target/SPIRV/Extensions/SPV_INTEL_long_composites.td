//===- SPV_INTEL_long_composites.td ------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_long_composites : Extension<OpenCLEnv,
    "Structs and constants of more than 65,532 members">,
    Registered<"1"> {
  let WhenOff = "a long array is split; a long struct is an error";
}
def : Capability<"LongCompositesINTEL", 6089>, Provides<LongComposites>,
      From<SPV_INTEL_long_composites>;

class ContinuedOp<int number> : Op<number, [], [Id]>, Variadic,
                                Under<"LongCompositesINTEL">;
def OpTypeStructContinuedINTEL : ContinuedOp<6090>;
def OpConstantCompositeContinuedINTEL : ContinuedOp<6091>;
def OpSpecConstantCompositeContinuedINTEL : ContinuedOp<6092>;
def OpCompositeConstructContinuedINTEL : ContinuedOp<6096>;
