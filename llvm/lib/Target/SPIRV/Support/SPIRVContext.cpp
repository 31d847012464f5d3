//===- SPIRVContext.cpp - What passes share -------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVContext.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVNeededWidths.h"
#include "llvm/IR/AssemblyAnnotationWriter.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/Support/FormattedStream.h"

using namespace llvm;
using namespace llvm::SPIRV;

ModuleContext::ModuleContext(Module &M, const Triple &TT, const Options &Opts)
    : M(M), Opts(Opts), Target(withNeededWidths(Features(TT, Opts), M)),
      Env(Target.getEnvironment()) {}

void ModuleContext::error(const Site &Where, const Twine &Message) {
  HasErrors = true;
  diagnose(Where, Message, DS_Error);
}

void ModuleContext::warning(const Site &Where, const Twine &Message) const {
  diagnose(Where, Message, DS_Warning);
}

namespace {
class ContextAnnotator : public AssemblyAnnotationWriter {
public:
  explicit ContextAnnotator(const ModuleContext &Ctx) : Ctx(Ctx) {}

  void emitFunctionAnnot(const Function *F,
                         formatted_raw_ostream &OS) override {
    if (const MDNode *Modes = Ctx.Modes.lookup(F))
      for (const MDOperand &Mode : Modes->operands())
        OS << "; mode: "
           << EnumerantUse::get(ExecutionModeOperand, *cast<MDNode>(Mode))
                  .describe()
           << '\n';
    if (FunctionType *Signature = Ctx.Signatures.lookup(F))
      OS << "; signature: " << quote(Signature) << '\n';
  }

  void printInfoComment(const Value &V, formatted_raw_ostream &OS) override {
    if (Type *Ty = Ctx.DeducedTypes.lookup(&V))
      OS << " ; type: " << quote(Ty);
  }

private:
  const ModuleContext &Ctx;
};
} // namespace

void ModuleContext::print(raw_ostream &OS) const {
  ContextAnnotator Annotator(*this);
  M.print(OS, &Annotator);
}
