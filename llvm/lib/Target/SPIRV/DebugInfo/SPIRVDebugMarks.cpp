//===- SPIRVDebugMarks.cpp ------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DebugInfo/SPIRVDebugMarks.h"
#include "Select/SPIRVInstructionSelector.h"
#include "llvm/IR/DebugProgramInstruction.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The result that holds the variable's value or address, if it can be used
/// here.
Operand DebugMarker::findSubject(FunctionSelector &Selector,
                                 const DbgVariableRecord &Record,
                                 const Instruction &Before) {
  if (Record.hasArgList() || Record.isKillLocation())
    return {};
  Value *V = Record.getVariableLocationOp(0);
  if (Record.isAddressOfVariable()) {
    // Only an OpVariable or a parameter can be declared.
    V = V->stripPointerCasts();
    if (const auto *Alloca = dyn_cast<AllocaInst>(V);
        Alloca ? Alloca->isArrayAllocation() : !isa<Argument>(V))
      return {};
  }
  Operand Result = Selector.findResult(V);
  auto *Source = dyn_cast<Instruction>(V);
  if (!Result.isResult() || !Source ||
      Source->getParent() == Before.getParent() ||
      Source->getParent()->isEntryBlock())
    return Result;
  // Unlike an instruction, a record need not be dominated by its operand.
  if (!Dominators)
    Dominators.emplace(*Source->getFunction());
  return Dominators->dominates(Source->getParent(), Before.getParent())
             ? Result
             : Operand();
}

void DebugMarker::willSelect(FunctionSelector &Selector, const Instruction &I) {
  if (!DescribesVariables)
    return;
  for (const DbgVariableRecord &Record : filterDbgVars(I.getDbgRecordRange())) {
    Selector.addNote(findSubject(Selector, Record, I));
    Records.push_back(&Record);
  }
}

void DebugMarker::mark(DebugMark::MarkKind Kind, const DILocation *Location) {
  IsAfterTerminator = false;
  if (Kind == DebugMark::Code && Marks.back().Kind == Kind &&
      Marks.back().Location == Location)
    return;
  Marks.push_back(
      {Kind, Registry.getSize(ModuleBuilder::Definitions), Current, Location});
}

void DebugMarker::beginFunction(const Function &F) {
  Current = &F;
  Dominators.reset();
  mark(DebugMark::FunctionStart);
}

void DebugMarker::willWrite(const InstrInfo &Instr,
                            const DILocation *Location) {
  // Nothing may come between two terminators.
  if (!IsAfterTerminator)
    mark(is_contained({OpPhi, OpVariable}, Instr.Opcode) ? DebugMark::Prologue
                                                         : DebugMark::Code,
         Location);
  IsAfterTerminator = Instr.IsTerminator;
}

void DebugMarker::reachNote(Word Id) {
  const DbgVariableRecord *Record = Records.front();
  Records.pop_front();
  mark(DebugMark::Variable, Record->getDebugLoc());
  Marks.back().Record = Record;
  Marks.back().Value = Id;
}
