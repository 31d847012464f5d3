//===- SPIRVFPGA.td ----------------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the records of the FPGA extensions share.
//
//===----------------------------------------------------------------------===//

// The FPGA extensions were renamed with their numbers unchanged.
class Altera : AlsoBy<"ALTERA">;

class FPGAFunctionHint<string name, int value, string capability,
                       list<OperandSpec> parameters = []>
    : Decoration<name, value, parameters>, Under<capability>, Altera,
      On<OnFunction>, Hint;
