//===- SPIRVConvergenceRegionTest.cpp -------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ControlFlow/SPIRVConvergenceRegion.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"
#include "gtest/gtest.h"

using namespace llvm;

/// Returns the blocks of each loop's region, the outer loops first.
static std::vector<std::string> findRegions(StringRef Body) {
  std::string Text = R"(
declare token @llvm.experimental.convergence.entry()
declare token @llvm.experimental.convergence.loop()
declare void @wave() convergent
define void @f(i1 %c) convergent {
entry:
  %top = call token @llvm.experimental.convergence.entry()
  br label %outer
outer:
  %o = call token @llvm.experimental.convergence.loop() ["convergencectrl"(token %top)]
)" + Body.str() + "\nend:\n  ret void\n}";
  LLVMContext Context;
  SMDiagnostic Error;
  std::unique_ptr<Module> M = parseAssemblyString(Text, Error, Context);
  if (!M)
    return {Error.getMessage().str()};
  Function &F = *M->getFunction("f");
  LoopInfo Loops{DominatorTree(F)};
  std::vector<std::string> Result;
  for (const Loop *L : Loops.getLoopsInPreorder()) {
    SPIRV::ConvergenceRegion Region = SPIRV::findConvergenceRegion(*L);
    SmallVector<StringRef> Names;
    for (BasicBlock &BB : F)
      if (Region.contains(&BB))
        Names.push_back(BB.getName());
    Result.push_back(join(Names, " "));
  }
  return Result;
}

TEST(SPIRVConvergenceRegion, LeavesOutAnExitWithoutTheToken) {
  EXPECT_EQ(findRegions(R"(
  br i1 %c, label %outer, label %exit
exit:
  call void @wave() ["convergencectrl"(token %top)]
  br label %end)"),
            std::vector<std::string>({"outer"}));
}

TEST(SPIRVConvergenceRegion, HasEveryWayToAUseOfTheToken) {
  EXPECT_EQ(findRegions(R"(
  br i1 %c, label %outer, label %fork
fork:
  br i1 %c, label %way, label %other
way:
  br label %use
other:
  br label %end
use:
  call void @wave() ["convergencectrl"(token %o)]
  br label %end)"),
            std::vector<std::string>({"outer fork way use"}));
}

TEST(SPIRVConvergenceRegion, HasTheRegionsOfInnerLoops) {
  EXPECT_EQ(
      findRegions(R"(
  br label %inner
inner:
  %i = call token @llvm.experimental.convergence.loop() ["convergencectrl"(token %o)]
  br i1 %c, label %latch, label %use
latch:
  br i1 %c, label %inner, label %outer
use:
  call void @wave() ["convergencectrl"(token %i)]
  br label %end)"),
      std::vector<std::string>({"outer inner latch use", "inner latch use"}));
}
