//===- SPIRVFunctionCode.h - The words of one function ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The results and blocks of a function get consecutive ids, after those of the
// types and constants that it brings into the module. So while it is selected,
// a word that stands for one of them holds only its index:
//
//   selected:  OpIAdd  %7  result 2  result 0  result 1
//   written:   OpIAdd  %7  %22       %20       %21
//
// Nothing else is left to do to the words when they go into the module.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SELECT_SPIRVFUNCTIONCODE_H
#define LLVM_LIB_TARGET_SPIRV_SELECT_SPIRVFUNCTIONCODE_H

#include "Module/SPIRVGlobalRegistry.h"

namespace llvm::SPIRV {

/// Follows a function into the module, to add to it later.
class FunctionObserver {
public:
  virtual ~FunctionObserver() = default;

  /// Comes before \p I is selected. It may leave notes, but selects nothing.
  virtual void willSelect(FunctionSelector &Selector, const Instruction &I) = 0;

  /// These come before OpFunction, after each OpLabel, and before each other
  /// instruction that stays within the function.
  virtual void beginFunction(const Function &F) = 0;
  virtual void beginBlock() = 0;
  virtual void willWrite(const InstrInfo &Instr,
                         const DILocation *Location) = 0;
  /// Comes at the place of each note, with the id that it names, or 0.
  virtual void reachNote(Word Id) = 0;
};

class FunctionCode {
public:
  /// Where in a block an instruction goes.
  struct Position {
    enum PartType : uint8_t { End, BeforeTerminators, AmongVariables };
    unsigned Block = 0;
    PartType Part = End;
  };
  /// Finds a phi again.
  struct PhiHandle {
    unsigned Block, Index;
  };

  explicit FunctionCode(const Function &F) : F(F), NumResults(F.arg_size()) {}

  /// Blocks are written in the order in which they are added.
  unsigned addBlock(const BasicBlock &BB);
  /// The parameters are the first results.
  static Operand getParameter(unsigned Index) {
    return {Operand::Result, Index};
  }
  Operand newResult() { return {Operand::Result, NumResults++}; }

  /// \p Words is the whole instruction but for its first word. Names and
  /// decorations may stand anywhere, and go into their own sections.
  void add(Position Where, unsigned Opcode, ArrayRef<Operand> Words,
           const DILocation *Location);
  /// Keeps a place for the observer. \p Subject may be empty.
  void addNote(Position Where, Operand Subject) {
    add(Where, NoteOpcode, Subject, nullptr);
  }

  /// The handle of the next instruction in \p Block, which is to be a phi.
  PhiHandle getNextPhi(unsigned Block) const {
    return {Block, unsigned(Blocks[Block].Entries.size())};
  }
  void completePhi(PhiHandle Phi, ArrayRef<Operand> Incoming);

  void write(GlobalRegistry &Registry, FunctionObserver *Observer);

private:
  static constexpr unsigned NoteOpcode = ~0U;

  struct Entry {
    unsigned Opcode;
    /// Its words in the pool.
    unsigned First, Size;
    const DILocation *Location;
  };
  struct Block {
    const BasicBlock *Source;
    SmallVector<Entry, 0> Entries;
  };

  Word resolve(Operand Op) const;
  void write(const Entry &E, GlobalRegistry &Registry,
             FunctionObserver *Observer) const;

  const Function &F;
  unsigned NumResults;
  SmallVector<Operand, 0> Pool;
  /// They open the first block, wherever their allocas are.
  SmallVector<Entry, 0> Variables;
  SmallVector<Block, 0> Blocks;
  Word FirstParameter = 0, FirstResult = 0, FirstBlock = 0;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SELECT_SPIRVFUNCTIONCODE_H
