//===- SPIRVPossibleCallees.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Globals/SPIRVPossibleCallees.h"
#include "Utils/SPIRVSymbols.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/ValueTracking.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The ABI of C++ says how such a table is used: an object points to a fixed
/// place in it, and a call reads a slot at a constant distance from there.
static bool isVirtualTable(const Value &V) {
  const auto *Table = dyn_cast<GlobalVariable>(&V);
  return Table && Table->isConstant() && Table->hasInitializer() &&
         (V.getName().starts_with("_ZTV") || V.getName().starts_with("_ZTC")) &&
         all_of(V.users(), [](const User *U) {
           const auto *Address = dyn_cast<GEPOperator>(U);
           return Address && Address->hasAllConstantIndices();
         });
}

static bool isOnlyInVirtualTables(const Function &F) {
  SmallSetVector<const Value *, 8> Holders;
  Holders.insert(&F);
  for (size_t Next = 0; Next < Holders.size(); ++Next)
    for (const Use &U : Holders[Next]->uses()) {
      const User *Holder = U.getUser();
      if (isa<Constant>(Holder) && !isa<GlobalVariable>(Holder))
        Holders.insert(Holder);
      else if (!isCallee(U) && !isVirtualTable(*Holder))
        return false;
    }
  return true;
}

PossibleCallees::PossibleCallees(Module &M, ArrayRef<Function *> Taken)
    : DL(M.getDataLayout()) {
  for (Function *F : Taken) {
    ByType[F->getFunctionType()].push_back(F);
    if (!isOnlyInVirtualTables(*F))
      Loose.insert(F);
  }
  for (GlobalVariable &Table : M.globals())
    if (isVirtualTable(Table))
      for (const User *U : Table.users()) {
        APInt Offset(DL.getIndexTypeSizeInBits(Table.getType()), 0);
        cast<GEPOperator>(U)->accumulateConstantOffset(DL, Offset);
        AddressPoints.push_back({Table.getInitializer(), Offset});
      }
}

/// Returns false unless \p Load may be that of a virtual call.
bool PossibleCallees::addFromSlot(const LoadInst &Load,
                                  FunctionSet &Found) const {
  APInt Slot(DL.getIndexTypeSizeInBits(Load.getPointerOperandType()), 0);
  if (!isa<LoadInst>(
          Load.getPointerOperand()->stripAndAccumulateConstantOffsets(
              DL, Slot, /*AllowNonInbounds=*/true)))
    return false;
  for (const auto &[Table, Start] : AddressPoints)
    if (const Constant *Entry = ConstantFoldLoadFromConst(
            Table, Load.getType(),
            Start + Slot.sextOrTrunc(Start.getBitWidth()), DL))
      Found.insert(Entry->stripPointerCastsAndAliases());
    else
      return false;
  Found.insert(Loose.begin(), Loose.end());
  return true;
}

/// Returns false unless all that \p Load can read is known.
static bool addFromConstantTable(const LoadInst &Load,
                                 SmallPtrSetImpl<const Value *> &Found) {
  const auto *Table =
      dyn_cast<GlobalVariable>(getUnderlyingObject(Load.getPointerOperand()));
  if (!Table || !Table->isConstant() || !Table->hasDefinitiveInitializer())
    return false;
  SmallSetVector<const Constant *, 8> Parts;
  Parts.insert(Table->getInitializer());
  for (size_t Next = 0; Next < Parts.size(); ++Next)
    if (!isa<GlobalObject, BlockAddress>(Parts[Next]))
      for (const Value *Operand : Parts[Next]->operand_values())
        Parts.insert(cast<Constant>(Operand));
  Found.insert(Parts.begin(), Parts.end());
  return true;
}

/// Returns false if \p Pointer may be any function.
bool PossibleCallees::addSources(const Value *Pointer,
                                 FunctionSet &Found) const {
  SmallVector<const Value *> Sources;
  getUnderlyingObjects(Pointer, Sources);
  return all_of(Sources, [&](const Value *Source) {
    if (const auto *Load = dyn_cast<LoadInst>(Source))
      return addFromConstantTable(*Load, Found) || addFromSlot(*Load, Found);
    Found.insert(Source);
    return isa<Function, ConstantData>(Source);
  });
}

std::vector<Function *> PossibleCallees::find(const CallBase &Call) const {
  FunctionSet Found;
  bool IsKnown = addSources(Call.getCalledOperand(), Found);
  std::vector<Function *> Callees;
  if (auto Alike = ByType.find(Call.getFunctionType()); Alike != ByType.end())
    copy_if(Alike->second, std::back_inserter(Callees),
            [&](Function *F) { return !IsKnown || Found.contains(F); });
  return Callees;
}
