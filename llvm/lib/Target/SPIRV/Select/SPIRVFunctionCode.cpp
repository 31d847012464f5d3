//===- SPIRVFunctionCode.cpp - The words of one function ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Select/SPIRVFunctionCode.h"

using namespace llvm;
using namespace llvm::SPIRV;

unsigned FunctionCode::addBlock(const BasicBlock &BB) {
  Blocks.push_back({&BB, {}});
  return Blocks.size() - 1;
}

void FunctionCode::add(Position Where, unsigned Opcode, ArrayRef<Operand> Words,
                       const DILocation *Location) {
  Entry New = {Opcode, unsigned(Pool.size()), unsigned(Words.size()), Location};
  append_range(Pool, Words);
  auto &Entries = Where.Part == Position::AmongVariables
                      ? Variables
                      : Blocks[Where.Block].Entries;
  if (Where.Part != Position::BeforeTerminators)
    return Entries.push_back(New);
  auto Last = find_if(reverse(Entries), [](const Entry &E) {
    return E.Opcode == NoteOpcode || !getInstr(E.Opcode).IsTerminator;
  });
  Entries.insert(Last.base(), New);
}

void FunctionCode::completePhi(PhiHandle Phi, ArrayRef<Operand> Incoming) {
  Entry &E = Blocks[Phi.Block].Entries[Phi.Index];
  assert(E.Opcode == OpPhi && E.Size == 2 && "it has only its type and result");
  Operand TypeId = Pool[E.First];
  Operand Result = Pool[E.First + 1];
  E.First = Pool.size();
  E.Size += Incoming.size();
  Pool.append({TypeId, Result});
  append_range(Pool, Incoming);
}

Word FunctionCode::resolve(Operand Op) const {
  Word Index = Op.getValue();
  switch (Op.getKind()) {
  case Operand::Final:
    return Index;
  case Operand::Result:
    return Index < F.arg_size() ? FirstParameter + Index
                                : FirstResult + (Index - F.arg_size());
  case Operand::Block:
    return FirstBlock + Index;
  }
  llvm_unreachable("unknown kind of operand");
}

void FunctionCode::write(const Entry &E, GlobalRegistry &Registry,
                         FunctionObserver *Observer) const {
  SmallVector<Word, 16> Words;
  for (Operand Op : ArrayRef(Pool).slice(E.First, E.Size))
    Words.push_back(resolve(Op));
  if (E.Opcode == NoteOpcode)
    return Observer->reachNote(Words.front());

  Registry.setSite({F, E.Location});
  if (E.Opcode == OpDecorate)
    return Registry.addDecoration(Words[0], Words[1],
                                  ArrayRef(Words).drop_front(2));
  if (E.Opcode == OpName)
    return Registry.add(ModuleBuilder::Names, OpName, Words);

  const InstrInfo &Instr = getInstr(E.Opcode);
  if (Observer)
    Observer->willWrite(Instr, E.Location);
  if (Instr.Set == Core)
    return Registry.add(ModuleBuilder::Definitions, E.Opcode, Words);
  Words.insert(Words.begin() + Instr.getNumResultWords(),
               {Registry.getImport(Instr.Set), Instr.Number});
  Registry.add(ModuleBuilder::Definitions, OpExtInst, Words);
}

void FunctionCode::write(GlobalRegistry &Registry, FunctionObserver *Observer) {
  FirstParameter = Registry.newIds(F.arg_size());
  Registry.getFunction(F);
  FirstResult = Registry.newIds(NumResults - F.arg_size());
  FirstBlock = Registry.newIds(Blocks.size());

  Registry.setSite(F);
  if (Observer)
    Observer->beginFunction(F);
  Registry.addFunctionHeader(F, FirstParameter);
  for (auto [Index, Each] : enumerate(Blocks)) {
    Word Label = FirstBlock + Index;
    Registry.add(ModuleBuilder::Definitions, OpLabel, Label);
    Registry.addName(Label, Each.Source->getName());
    if (Observer)
      Observer->beginBlock();
    if (Index == 0)
      for (const Entry &E : Variables)
        write(E, Registry, Observer);
    for (const Entry &E : Each.Entries)
      write(E, Registry, Observer);
  }
  Registry.add(ModuleBuilder::Definitions, OpFunctionEnd, {});
}
