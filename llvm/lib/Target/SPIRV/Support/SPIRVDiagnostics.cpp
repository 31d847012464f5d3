//===- SPIRVDiagnostics.cpp - Errors and warnings for the user ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVDiagnostics.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
/// Of a kind that clang knows, so that it shows the source with a caret.
class FunctionDiagnostic : public DiagnosticInfoUnsupported {
public:
  using DiagnosticInfoUnsupported::DiagnosticInfoUnsupported;

  void print(DiagnosticPrinter &Printer) const override {
    if (isLocationAvailable())
      Printer << getLocationStr() << ": ";
    Printer << getMessage().str();
  }
};

class ModuleDiagnostic : public DiagnosticInfo {
public:
  ModuleDiagnostic(StringRef Message, DiagnosticSeverity Severity)
      : DiagnosticInfo(getKindID(), Severity), Message(Message) {}

  void print(DiagnosticPrinter &Printer) const override { Printer << Message; }

private:
  static int getKindID() {
    static const int ID = getNextAvailablePluginDiagnosticKind();
    return ID;
  }

  StringRef Message;
};
} // namespace

Site::Site(const GlobalValue &Global, const DILocation *Location)
    : M(Global.getParent()), Global(&Global), Location(Location) {}

Site::Site(const Instruction &I) : Site(*I.getFunction(), I.getDebugLoc()) {}

void SPIRV::diagnose(const Site &Where, const Twine &Message,
                     DiagnosticSeverity Severity) {
  const auto *F = dyn_cast_if_present<Function>(Where.Global);
  std::string Text = Message.str();
  if (Where.Global)
    Text = (Twine(F ? "in function '" : "in variable '") +
            Where.Global->getName() + "': " + Text)
               .str();

  LLVMContext &Context = Where.M->getContext();
  if (!F)
    return Context.diagnose(ModuleDiagnostic(Text, Severity));
  DiagnosticLocation Location = Where.Location && Where.Location->getLine()
                                    ? DiagnosticLocation(Where.Location)
                                    : DiagnosticLocation(F->getSubprogram());
  Context.diagnose(FunctionDiagnostic(*F, Text, Location, Severity));
}

std::string SPIRV::quote(const Type *Ty) {
  std::string Text = "'";
  raw_string_ostream OS(Text);
  Ty->print(OS, /*IsForDebug=*/false, /*NoDetails=*/true);
  return Text + "'";
}
