//===- SPIRVDebugMarks.h - Where debug information goes ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Functions are written without debug information, and leave marks. It is added
// to the finished module, so it can change neither an instruction nor an id.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_DEBUGINFO_SPIRVDEBUGMARKS_H
#define LLVM_LIB_TARGET_SPIRV_DEBUGINFO_SPIRVDEBUGMARKS_H

#include "Select/SPIRVFunctionCode.h"
#include "llvm/IR/Dominators.h"
#include <deque>

namespace llvm::SPIRV {

struct DebugMark {
  enum MarkKind : uint8_t {
    /// Before OpFunction, and after OpLabel.
    FunctionStart,
    BlockStart,
    /// Before a phi or a variable, where only OpLine may stand.
    Prologue,
    Code,
    Variable
  };

  MarkKind Kind;
  /// How many words of function definitions come before it.
  size_t Offset;
  const Function *F;
  const DILocation *Location = nullptr;
  const DbgVariableRecord *Record = nullptr;
  /// The id of the variable's value or address, if an instruction computes it.
  Word Value = 0;
};

/// Leaves the marks of all the functions that have debug information.
class DebugMarker : public FunctionObserver {
public:
  explicit DebugMarker(ModuleContext &Ctx)
      : Registry(Ctx.get<GlobalRegistry>()),
        DescribesVariables(
            Ctx.Target.has(Extension::SPV_KHR_non_semantic_info)) {}

  void willSelect(FunctionSelector &Selector, const Instruction &I) override;
  void beginFunction(const Function &F) override;
  void beginBlock() override { mark(DebugMark::BlockStart); }
  void willWrite(const InstrInfo &Instr, const DILocation *Location) override;
  void reachNote(Word Id) override;

  const std::deque<DebugMark> &getMarks() const { return Marks; }

private:
  Operand findSubject(FunctionSelector &Selector,
                      const DbgVariableRecord &Record,
                      const Instruction &Before);
  void mark(DebugMark::MarkKind Kind, const DILocation *Location = nullptr);

  GlobalRegistry &Registry;
  const bool DescribesVariables;
  std::deque<DebugMark> Marks;

  const Function *Current = nullptr;
  /// The records behind the notes that are still to be reached, in order.
  std::deque<const DbgVariableRecord *> Records;
  std::optional<DominatorTree> Dominators;
  bool IsAfterTerminator = false;
};

/// Puts debug information at the marks; see SPIRVDebugLines.cpp.
void addDebugInfo(GlobalRegistry &Registry);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_DEBUGINFO_SPIRVDEBUGMARKS_H
