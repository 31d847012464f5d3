//===- SPIRV.td - The SPIR-V target ------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "llvm/TableGen/SearchableTable.td"
include "llvm/Target/Target.td"

// Every value is an id. TableGen wants a register in the class, though nothing
// is ever allocated to it.
def ID0 : Register<"ID0"> { let Namespace = "SPIRV"; }
def ID : RegisterClass<"SPIRV", [i32], 32, (add ID0)>;

include "SPIRVRecords.td"
include "SPIRVTypeRules.td"
include "SPIRVSymbolicOperands.td"
include "SPIRVInstrInfo.td"
include "SPIRVExtendedInstrs.td"
include "SPIRVMetadata.td"
include "SPIRVBuiltins.td"
include "SPIRVExtensions.td"

def : Processor<"generic", NoItineraries, []>;

def SPIRVInstrInfo : InstrInfo;
def SPIRV : Target { let InstructionSet = SPIRVInstrInfo; }
