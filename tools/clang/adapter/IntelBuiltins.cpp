//===- IntelBuiltins.cpp --------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// clang's table of OpenCL's builtins lacks Intel's. The header that has them
// takes longer to read than most kernels take to compile. So it is included
// only before the first file that mentions one.
//
// This can go when OpenCLBuiltins.td has them.
//
//===----------------------------------------------------------------------===//

#include "clang/AST/ASTConsumer.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace {
class IntelHeaderIncluder : public PPCallbacks {
public:
  explicit IntelHeaderIncluder(Preprocessor &PP) : PP(PP) {}

  void FileChanged(SourceLocation Start, FileChangeReason Reason,
                   SrcMgr::CharacteristicKind Kind, FileID) override {
    SourceManager &Files = PP.getSourceManager();
    if (IsIncluded || Reason != EnterFile || SrcMgr::isSystem(Kind))
      return;
    StringRef Text = Files.getBufferData(Files.getFileID(Start));
    if (!Text.contains("intel_sub_group_") &&
        !Text.contains("intel_work_group_") && !Text.contains("intel_convert_"))
      return;
    IsIncluded = true;
    PP.EnterSourceFile(
        Files.createFileID(
            llvm::MemoryBuffer::getMemBuffer(
                "#include <spirv_intel_builtins.h>\n", "<built-in>"),
            SrcMgr::C_System),
        nullptr, Start);
  }

private:
  Preprocessor &PP;
  bool IsIncluded = false;
};

class IntelBuiltinsAction : public PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    Preprocessor &PP = Compiler.getPreprocessor();
    PP.addPPCallbacks(std::make_unique<IntelHeaderIncluder>(PP));
    return std::make_unique<ASTConsumer>();
  }

  bool ParseArgs(const CompilerInstance &Compiler,
                 const std::vector<std::string> &) override {
    const LangOptions &Language = Compiler.getLangOpts();
    return Compiler.getTarget().getTriple().isSPIRV() && Language.OpenCL &&
           Language.IncludeDefaultHeader &&
           !Compiler.getFrontendOpts().Inputs.front().isPreprocessed();
  }

  ActionType getActionType() override { return AddBeforeMainAction; }
};
} // namespace

static FrontendPluginRegistry::Add<IntelBuiltinsAction>
    IntelBuiltins("spirv-intel-builtins", "Declare Intel's OpenCL builtins");
