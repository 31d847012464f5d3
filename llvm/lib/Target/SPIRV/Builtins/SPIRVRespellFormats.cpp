//===- SPIRVRespellFormats.cpp --------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenCL's printf lacks some of what C's has, and drivers print nonsense for
// it. Most of that has another spelling:
//
//   printf("%zu %*d", size, 4, n)    =>    printf("%lu %4d", size, n)
//
// A call that may be given several formats becomes one call for each.
//
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVBuiltinsSteps.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Utils/SPIRVPossibleLiterals.h"
#include "Utils/SPIRVPrintfFormat.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::SPIRV;

static SmallVector<LiteralString, 1> findFormats(const CallInst &Call) {
  return findPossibleLiterals(Call.getArgOperand(0), Call.getDataLayout());
}

static bool needsRespelling(const CallInst *Call) {
  return any_of(findFormats(*Call), [](const LiteralString &Format) {
    return !isFormatOfOpenCL(Format.Text);
  });
}

static Value *buildCall(BuiltinBuilder &B, CallInst &Old, StringRef Format) {
  std::string Respelled;
  SmallVector<Value *> Arguments = {nullptr};
  for (FormatReader Reader(B.Ctx, B, Old, Format); !Reader.isAtEnd();) {
    Respelled += Reader.takeText();
    std::optional<PrintfField> Field = Reader.takeField();
    if (Field && Reader.checkFixedSizes(*Field)) {
      Respelled += Field->spellForOpenCL();
      Arguments.push_back(Field->Argument);
    }
  }
  Arguments.front() = B.CreateGlobalString(Respelled, "", ConstantSpace);
  return B.createOp(ocl_printf, Old.getType(), Arguments);
}

static void respellFormats(ModuleContext &Ctx) {
  BuiltinBuilder B(Ctx);
  for (CallInst *Call : findBuiltinCalls(Ctx.M, ocl_printf)) {
    if (!needsRespelling(Call))
      continue;
    B.SetInsertPoint(Call);
    Value *Result = branchByLiteral(
        B, Call->getArgOperand(0), findFormats(*Call), Call->getType(),
        [&](StringRef Format) { return buildCall(B, *Call, Format); });
    SmallVector<WeakTrackingVH> Arguments(Call->args());
    replaceInstruction(*Call, Result);
    RecursivelyDeleteTriviallyDeadInstructionsPermissive(Arguments);
  }
}

const Invariant SPIRV::FormatsOfOpenCL = {
    "the literal formats of printf are those of OpenCL C",
    [](ModuleContext &Ctx) {
      return none_of(findBuiltinCalls(Ctx.M, ocl_printf), needsRespelling);
    }};

const Step SPIRV::RespellFormats = {
    "spirv-respell-formats", "SPIRV respell the formats of printf",
    respellFormats, /*Needs=*/{&LoweredBuiltins, &CheckedCalls},
    /*Leaves=*/{&FormatsOfOpenCL}};
