//===- SPIRVSpec.td ----------------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Core SPIR-V. SPIRVRecordFiles.cmake puts the records of the builtins and of the
// extensions after these.
//
//===----------------------------------------------------------------------===//

include "llvm/TableGen/SearchableTable.td"

include "Spec/SPIRVRecords.td"
include "Spec/SPIRVTypeRules.td"
include "Spec/SPIRVSymbolicOperands.td"
include "Spec/SPIRVInstrInfo.td"
include "Spec/SPIRVExtendedInstrs.td"
include "Spec/SPIRVAtomics.td"
include "Spec/SPIRVIntrinsics.td"
include "Spec/SPIRVMetadata.td"
include "Spec/SPIRVEnvironments.td"
