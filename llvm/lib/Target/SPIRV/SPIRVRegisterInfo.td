//===- SPIRVRegisterInfo.td - The one register class -------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// Every value is an id. TableGen wants a register in the class, though nothing
// is ever allocated to it.
def ID0 : Register<"ID0"> { let Namespace = "SPIRV"; }
def ID : RegisterClass<"SPIRV", [i32], 32, (add ID0)>;
