//===- Files.cpp ----------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the files are that the driver is given, and what it may do to them.
//
//===----------------------------------------------------------------------===//

#include "Workarounds.h"
#include "clang/Basic/DiagnosticDriver.h"
#include "llvm/Bitcode/NewerBitcode.h"
#include "llvm/Support/DraftOutput.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace clang;
using namespace clang::driver;
using namespace clang::spirv;
using namespace llvm::opt;

void spirv::refuseNewerBitcode(DriverLine &Line) {
  for (const std::string &Name :
       Line.getGiven().getAllArgValues(options::OPT_INPUT)) {
    // Reading a pipe would leave nothing for the compiler.
    if (!llvm::sys::fs::is_regular_file(Name))
      continue;
    if (auto Buffer = llvm::MemoryBuffer::getFile(Name))
      if (llvm::Error E = llvm::refuseNewerBitcode(**Buffer))
        Line.Diags.Report(diag::err_cannot_open_file) << Name << std::move(E);
  }
}

void spirv::claimOutputs(DriverLine &Line) {
  const InputArgList &Parsed = Line.getGiven();
  SmallVector<StringRef> Inputs;
  for (const Arg *Each :
       Parsed.filtered(options::OPT_INPUT, options::OPT__DASH_DASH))
    llvm::append_range(Inputs, Each->getValues());
  if (Inputs.empty() ||
      Parsed.hasArg(options::OPT__HASH_HASH_HASH, options::OPT_fsyntax_only,
                    options::OPT_help, options::OPT__version))
    return;
  bool WritesIR = Parsed.hasArg(options::OPT_emit_llvm);
  bool WritesText = Parsed.hasArg(options::OPT_S);
  auto Claim = [&](const Twine &Output) {
    std::string Name = Output.str();
    // See protectRewrittenInputs.
    if (WritesIR &&
        llvm::is_contained({".ll", ".bc"}, llvm::sys::path::extension(Name)) &&
        Inputs.size() == 1 && llvm::isSameRegularFile(Name, Inputs.front()))
      return;
    if (llvm::Error E = llvm::claimOutput(Name, Inputs, WritesIR))
      reportError(Line.Diags, toString(std::move(E)));
  };
  if (const Arg *Named = Parsed.getLastArg(options::OPT_o, options::OPT_dxc_Fo))
    return Claim(Named->getValue());
  if (Parsed.hasArg(options::OPT_E, options::OPT_M, options::OPT_MM) ||
      (!WritesText && !Parsed.hasArg(options::OPT_c)))
    return;
  StringRef OfIR = WritesText ? ".ll" : ".bc";
  StringRef OfModule = WritesText ? ".s" : ".o";
  for (StringRef Input : Inputs)
    if (Input != "-")
      Claim(llvm::sys::path::stem(Input) + (WritesIR ? OfIR : OfModule));
}
