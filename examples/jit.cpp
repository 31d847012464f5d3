//===- jit.cpp - Compiles IR to SPIR-V in memory --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A runtime would pass the binary to clCreateProgramWithIL. This program writes
// it to standard output. Its arguments are the extensions that the device has.
//
//===----------------------------------------------------------------------===//

#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Target/SPIRV/SPIRVAPI.h"

using namespace llvm;

static constexpr StringLiteral Kernel = R"(
define spir_kernel void @answer(ptr addrspace(1) %out) !MaximumRegisters !0 {
  store i32 42, ptr addrspace(1) %out
  ret void
}
!0 = !{i32 128}
)";

int main(int Argc, char **Argv) {
  LLVMContext Context;
  SMDiagnostic SyntaxError;
  std::unique_ptr<Module> M = parseAssemblyString(Kernel, SyntaxError, Context);

  std::string Binary;
  std::string Errors;
  if (!SPIRVTranslate(M.get(), Binary, Errors, {Argv + 1, Argv + Argc},
                      CodeGenOptLevel::Default, Triple("spirv64"))) {
    errs() << Errors << '\n';
    return 1;
  }
  outs() << Binary;
}
