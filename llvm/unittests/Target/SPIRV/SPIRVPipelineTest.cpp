//===- SPIRVPipelineTest.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Pipeline/SPIRVPipeline.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace llvm::SPIRV;

TEST(SPIRVPipeline, NeedsComeAboutEarlier) {
  SmallPtrSet<const Invariant *, 32> Left;
  for (const Stage &Each : getPipeline()) {
    for (const Invariant *Need : Each.Work->Needs)
      EXPECT_TRUE(Left.contains(Need))
          << Each.Work->Argument.str() << ": " << Need->Description.str();
    Left.insert(Each.Work->Leaves.begin(), Each.Work->Leaves.end());
  }
}

/// Otherwise the pass could be left out without a word.
TEST(SPIRVPipeline, ResultsAreNeededInEachEnvironment) {
  for (const Environment &Env : getEnvironments()) {
    // The printer needs what the last pass leaves.
    const Stage &Last = getPipeline().back();
    SmallPtrSet<const Invariant *, 32> Needed(Last.Work->Leaves.begin(),
                                              Last.Work->Leaves.end());
    for (const Stage &Each : reverse(getPipeline())) {
      if (!Each.runsFor(Env) || Each.IsOfExtension || Each.IsOptimization)
        continue;
      for (const Invariant *Result : Each.Work->Leaves)
        EXPECT_TRUE(Needed.contains(Result))
            << Env.Description.str() << ": " << Result->Description.str();
      Needed.insert(Each.Work->Needs.begin(), Each.Work->Needs.end());
    }
  }
}
