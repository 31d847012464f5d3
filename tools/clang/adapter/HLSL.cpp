//===- HLSL.cpp -----------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Workarounds.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FileSystem.h"

using namespace clang;
using namespace clang::driver;
using namespace clang::spirv;

void spirv::disableLifetimesInHLSL(DriverLine &Line) {
  if (Line.IsDXC)
    Line.prepend({"-Xclang", "-disable-lifetime-markers"});
}

void spirv::checkHLSLHeader(Compilation &C) {
  const Driver &D = C.getDriver();
  const llvm::opt::ArgList &Args = C.getArgs();
  if (!Args.hasArg(options::OPT_spirv) ||
      Args.hasArg(options::OPT_dxc_no_stdinc, options::OPT__HASH_HASH_HASH))
    return;
  std::vector<std::string> Folders = Args.getAllArgValues(options::OPT_I);
  Folders.push_back(D.ResourceDir + "/include");
  if (C.getJobs().empty() || llvm::any_of(Folders, [](StringRef Folder) {
        return llvm::sys::fs::exists(Folder + "/hlsl.h");
      }))
    return;
  D.Diag(D.getDiags().getCustomDiagID(
      DiagnosticsEngine::Error,
      "hlsl.h, which declares HLSL's types and functions, is missing; name the "
      "folder clang/lib/Headers of LLVM %0's source with -I, or do without it "
      "with -hlsl-no-stdinc"))
      << LLVM_VERSION_MAJOR;
  C.setContainsError();
}

static void narrowStoredStrides(llvm::Module &M) {
  llvm::Type *Int32 = llvm::Type::getInt32Ty(M.getContext());
  for (llvm::Function &F : M) {
    StringRef Name = F.getName();
    if (!Name.starts_with("_ZN4hlsl") || !Name.contains("13GetDimensionsERj"))
      continue;
    for (llvm::Instruction &I : instructions(F))
      if (auto *Store = dyn_cast<llvm::StoreInst>(&I))
        if (auto *Stride =
                dyn_cast<llvm::ConstantInt>(Store->getValueOperand()))
          Store->setOperand(
              0, llvm::ConstantInt::get(Int32, Stride->getZExtValue()));
  }
}

void spirv::narrowStrides(CompilerInstance &Compiler) {
  mendBeforeOptimizing(Compiler, narrowStoredStrides);
}
