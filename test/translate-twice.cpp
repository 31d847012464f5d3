//===- translate-twice.cpp - See that the library leaves its input alone --===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Prints each of the given files whose module SPIRVTranslate changes, or whose
// second translation differs from the first, and fails if there is any.
//
//===----------------------------------------------------------------------===//

#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Target/SPIRV/SPIRVAPI.h"

using namespace llvm;

static std::string print(const Module &M) {
  std::string Text;
  raw_string_ostream(Text) << M;
  return Text;
}

static std::string translate(Module &M) {
  std::string Binary;
  std::string Errors;
  SPIRVTranslate(&M, Binary, Errors, {"all"}, CodeGenOptLevel::Default,
                 Triple("spirv64"));
  return Binary + Errors;
}

int main(int Count, char **Arguments) {
  int Status = 0;
  for (const char *Path : ArrayRef(Arguments + 1, Count - 1)) {
    LLVMContext Context;
    SMDiagnostic Fault;
    std::unique_ptr<Module> M = parseIRFile(Path, Fault, Context);
    if (!M) {
      Fault.print(Arguments[0], errs());
      return 1;
    }
    std::string Before = print(*M);
    std::string First = translate(*M);
    if (print(*M) != Before || translate(*M) != First) {
      errs() << Path << '\n';
      Status = 1;
    }
  }
  return Status;
}
