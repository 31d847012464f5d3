//===- SPIRVSelectDebugValues.cpp - Variables' values in machine code -----===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A DBG_VALUE gives a debug record its place among the machine instructions,
// and the register that holds the value. It selects nothing new.
//
//===----------------------------------------------------------------------===//

#include "SPIRVInstructionSelector.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/IR/DebugProgramInstruction.h"

using namespace llvm;
using namespace llvm::SPIRV;

Register FunctionSelector::findDebugRegister(const DbgVariableRecord &Record,
                                             const Instruction &Before) {
  if (Record.hasArgList() || Record.isKillLocation())
    return {};
  const Value *V = Record.getVariableLocationOp(0);
  if (Record.isAddressOfVariable()) {
    // Only an OpVariable or a parameter can be declared.
    V = V->stripPointerCasts();
    if (const auto *Alloca = dyn_cast<AllocaInst>(V);
        Alloca ? Alloca->isArrayAllocation() : !isa<Argument>(V))
      return {};
  }
  auto Found = Values.find(V);
  if (Found == Values.end() || !Found->second.Id.isRegister())
    return {};
  // Unlike an instruction, a record need not be dominated by its operand.
  if (const auto *Source = dyn_cast<Instruction>(V);
      Source && Source->getParent() != Before.getParent() &&
      !Source->getParent()->isEntryBlock() &&
      !(Dominators ? *Dominators : Dominators.emplace(F))
           .dominates(Source->getParent(), Before.getParent()))
    return {};
  return Found->second.Id.getValue();
}

void FunctionSelector::selectDebugRecords(const Instruction &I) {
  for (const DbgVariableRecord &Record : filterDbgVars(I.getDbgRecordRange())) {
    BuildMI(*MBB, InsertPoint, Record.getDebugLoc(),
            TII.get(TargetOpcode::DBG_VALUE), Record.isAddressOfVariable(),
            findDebugRegister(Record, I), Record.getVariable(),
            Record.getExpression());
    Registry.getDebugRecords().push_back(&Record);
  }
}
