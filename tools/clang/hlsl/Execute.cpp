//===- Execute.cpp --------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Flags.h"
#include "Options.h"
#include "clang/Basic/TargetOptions.h"
#include "clang/FrontendTool/Utils.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/adapter/Workarounds.h"
#include "llvm/Support/Format.h"

using namespace clang;
using namespace clang::spirv;

/// clang's check of the triple only lets Vulkan 1.2 and 1.3 pass, so it is
/// changed afterwards. Version 1.4 takes the modules of 1.3.
static void setVulkanVersion(CompilerInstance &Compiler,
                             StringRef Environment) {
  llvm::Triple TT(Compiler.getTargetOpts().Triple);
  StringRef Minor =
      TT.getSubArch() == llvm::Triple::SPIRVSubArch_v15 ? "5" : "6";
  if (Environment == "vulkan1.1" || Environment == "vulkan1.2") {
    Minor = Environment == "vulkan1.1" ? "3" : "5";
    // No triple can spell version 1.3, but Vulkan 1.1 implies it.
    TT.setArchName(Minor == "3" ? "spirv" : "spirv1.5");
    TT.setOSName(Environment);
    Compiler.getTargetOpts().Triple = TT.str();
  }
  Compiler.getPreprocessorOpts().addMacroDef("__SPIRV_MAJOR_VERSION__=1");
  Compiler.getPreprocessorOpts().addMacroDef(
      ("__SPIRV_MINOR_VERSION__=" + Minor).str());
}

static llvm::Error writeHeader(StringRef Module, StringRef Header,
                               const Twine &Name) {
  constexpr size_t BytesInLine = 12;
  // It is not mapped, since the header may replace it.
  auto Read = llvm::MemoryBuffer::getFile(Module, /*IsText=*/false,
                                          /*RequiresNullTerminator=*/false,
                                          /*IsVolatile=*/true);
  if (!Read)
    return llvm::createFileError(Module, Read.getError());
  return llvm::writeToOutput(Header, [&](raw_ostream &OS) {
    OS << "const unsigned char " << Name << "[] = {";
    for (auto [Index, Byte] : llvm::enumerate((*Read)->getBuffer().bytes()))
      OS << (Index % BytesInLine ? " " : "\n  ") << llvm::format_hex(Byte, 4)
         << ",";
    OS << "\n};\n";
    return llvm::Error::success();
  });
}

bool spirv::executeForShader(CompilerInstance &Compiler) {
  ShaderOptions Options;
  Options.Flags = Compiler.getFrontendOpts().PluginArgs[MendsPluginName.str()];
  Options.EntryName = Compiler.getTargetOpts().HLSLEntry;
  setVulkanVersion(Compiler, Options.getText("fspv-target-env="));
  if (!ExecuteCompilerInvocation(&Compiler))
    return false;
  if (!Options.has("Fh") ||
      Compiler.getFrontendOpts().ProgramAction != frontend::EmitObj)
    return true;
  StringRef Module = Compiler.getFrontendOpts().OutputFile;
  StringRef Name = Options.getText("Vn");
  llvm::Error E =
      writeHeader(Module, Options.getText("Fh"),
                  Name.empty() ? "g_" + Options.EntryName : Name.str());
  if (!E)
    return true;
  // The driver then removes the module.
  reportError(Compiler.getDiagnostics(), toString(std::move(E)));
  return false;
}
