//===- Adapter.cpp --------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The order of the workarounds, and what they share.
//
//===----------------------------------------------------------------------===//

#include "Adapter.h"
#include "Workarounds.h"
#include "clang/FrontendTool/Utils.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Passes/PassBuilder.h"

#if LLVM_VERSION_MAJOR >= 22
#include "clang/hlsl/Flags.h"
#endif
#ifdef CLANG_STANDS_IN_FOR_CLSPV
#include "clspv/Arguments.h"
#endif

using namespace clang;
using namespace clang::driver;
using namespace clang::spirv;

DriverLine::DriverLine(ArrayRef<const char *> Arguments, bool IsDXC,
                       DiagnosticsEngine &Diags)
    : ArgumentEditor(Arguments,
                     IsDXC ? options::DXCOption : options::ClangOption),
      IsDXC(IsDXC),
      TargetsSPIRV(
          IsDXC ? getGiven().hasArg(options::OPT_spirv)
                : llvm::Triple(getGiven().getLastArgValue(options::OPT_target))
                      .isSPIRV()),
      Diags(Diags) {}

void DriverLine::passToBackend(const Twine &Option) {
  BackendOptions.push_back(Option.str());
  prepend({"-mllvm", Option.str()});
}

void spirv::reportError(DiagnosticsEngine &Diags, const Twine &Message,
                        SourceLocation Place) {
  Diags.Report(Place, Diags.getCustomDiagID(DiagnosticsEngine::Error, "%0"))
      << Message.str();
}

namespace {
struct MendPass : llvm::PassInfoMixin<MendPass> {
  explicit MendPass(std::function<void(llvm::Module &)> Mend)
      : Mend(std::move(Mend)) {}

  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &) {
    Mend(M);
    return llvm::PreservedAnalyses::none();
  }
  static bool isRequired() { return true; }

  std::function<void(llvm::Module &)> Mend;
};
} // namespace

void spirv::mendBeforeOptimizing(CompilerInstance &Compiler,
                                 std::function<void(llvm::Module &)> Mend) {
  Compiler.getCodeGenOpts().PassBuilderCallbacks.emplace_back(
      [Mend](llvm::PassBuilder &Builder) {
        Builder.registerPipelineStartEPCallback(
            [Mend](llvm::ModulePassManager &Passes, llvm::OptimizationLevel) {
              Passes.addPass(MendPass(Mend));
            });
      });
}

void spirv::mendAfterOptimizing(CompilerInstance &Compiler,
                                std::function<void(llvm::Module &)> Mend) {
  Compiler.getCodeGenOpts().PassBuilderCallbacks.emplace_back(
      [Mend](llvm::PassBuilder &Builder) {
        Builder.registerOptimizerLastEPCallback(
            [Mend](llvm::ModulePassManager &Passes, auto...) {
              Passes.addPass(MendPass(Mend));
            });
      });
}

bool spirv::adaptArguments(SmallVectorImpl<const char *> &Args,
                           llvm::StringSaver &Saver, DiagnosticsEngine &Diags) {
  const char *Program = Args.front();
#ifdef CLANG_STANDS_IN_FOR_CLSPV
  if (clspv::isCalledAsClspv(Program))
    clspv::translateArguments(Args, Saver, Diags);
#endif
  StringRef Mode = getDriverMode(Program, ArrayRef(Args).drop_front());
  if (IsClangCL(Mode))
    return true;
#if LLVM_VERSION_MAJOR >= 22
  if (Mode == "dxc")
    translateShaderFlags(Args, Saver, Diags);
#endif
  DriverLine Line(ArrayRef(Args).drop_front(), Mode == "dxc", Diags);
  if (Line.TargetsSPIRV) {
    claimOutputs(Line);
    refuseNewerBitcode(Line);
    restoreLanguage(Line);
    keepPointerTypesAWarning(Line);
    disableLifetimesInHLSL(Line);
    disableGuardsInHLSL(Line);
    writeKhronosText(Line);
    passLinkingFlags(Line);
  }
  // These are also for offloading, and warn where they have no effect.
  passBackendFlags(Line);
  passExtensionNames(Line);
  // Its macros depend on the extensions.
  hideVulkanFromDriver(Line);

  std::vector<std::string> Result = Line.getResult();
  Args.assign({Program});
  for (const std::string &Word : Result)
    Args.push_back(Saver.save(Word).data());
  return !Diags.hasErrorOccurred();
}

void spirv::adaptJobs(Compilation &C) {
  printHelp(C);
#if LLVM_VERSION_MAJOR >= 22
  printShaderFlags(C);
#endif
  linkSourcesAsIR(C);
  compileDeviceCodeWithBackend(C);
  // These two see the jobs that will really run.
  useToolsOfOwnVersion(C);
  protectRewrittenInputs(C);
}

bool spirv::executeFrontEnd(CompilerInstance &Compiler) {
  SmallString<0> Upgraded;
  upgradeInput(Compiler, Upgraded);
  llvm::Triple TT(Compiler.getTargetOpts().Triple);
#if LLVM_VERSION_MAJOR >= 22
  if (TT.isSPIRVLogical())
    return executeForShader(Compiler);
#endif
  if (!isForVulkanKernels(TT))
    return ExecuteCompilerInvocation(&Compiler);
  markInexactRoots(Compiler);
  return executeForVulkan(Compiler);
}
