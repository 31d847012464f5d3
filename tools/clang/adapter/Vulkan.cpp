//===- Vulkan.cpp ---------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenCL C is compiled for Vulkan as it is for OpenCL, but its module has the
// triple for Vulkan. So the IR says what it is for, in any tool that reads it.
//
//===----------------------------------------------------------------------===//

#include "Workarounds.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/FrontendTool/Utils.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Target/SPIRV/AllowedExtensions.h"
#include "llvm/Target/SPIRV/InexactSqrt.h"

using namespace clang;
using namespace clang::driver;
using namespace clang::spirv;
using namespace llvm::opt;

bool spirv::isForVulkanKernels(const llvm::Triple &TT) {
  return TT.isSPIRV() && !TT.isSPIRVLogical() &&
         TT.getOS() == llvm::Triple::Vulkan;
}

/// Returns the values of each use of one of the backend's flags.
static SmallVector<StringRef> findValues(ArrayRef<std::string> Options,
                                         StringRef Prefix) {
  SmallVector<StringRef> Values;
  for (StringRef Option : Options)
    if (Option = Option.ltrim('-'); Option.consume_front(Prefix))
      Values.push_back(Option);
  return Values;
}

/// Each capability gets a macro for the header. Without doubles, a literal such
/// as 0.5 has to be a float, so some are also turned off in the language.
static void dropLackedFeatures(DriverLine &Line, StringRef Capabilities) {
  constexpr StringRef NoLongAtomics =
      "-cl_khr_int64_base_atomics,-cl_khr_int64_extended_atomics";
  for (StringRef Name : llvm::split(Capabilities, ',')) {
    StringRef Dropped = llvm::StringSwitch<StringRef>(Name.trim())
                            .Case("Float16", "-cl_khr_fp16")
                            .Case("Float64", "-cl_khr_fp64,-__opencl_c_fp64")
                            .Case("Int64", NoLongAtomics)
                            .Case("Int64Atomics", NoLongAtomics)
                            .Default("");
    if (!Name.trim().empty())
      Line.prepend({("-D__SPIRV_LACKS_" + Name.trim() + "__").str()});
    if (!Dropped.empty())
      Line.prepend({"-Xclang", ("-cl-ext=" + Dropped).str()});
  }
}

/// OpenCL's target defines the macros of every feature. A header takes back
/// those that Vulkan lacks, or has only with an extension that is off.
static void defineFeatureMacros(DriverLine &Line, const llvm::Triple &TT) {
  const InputArgList &Given = Line.getGiven();
  std::vector<std::string> Options = Line.BackendOptions;
  llvm::append_range(Options, Given.getAllArgValues(options::OPT_mllvm));
  for (StringRef List : findValues(Options, "spirv-device-lacks="))
    dropLackedFeatures(Line, List);
  SmallVector<StringRef> Lists = findValues(Options, "spirv-ext=");
  for (StringRef Name : llvm::SPIRV::getAllowedExtensions(Lists, TT))
    Line.prepend({("-D__" + Name + "__").str()});
  if (!Given.hasArg(options::OPT_nostdinc, options::OPT_nobuiltininc))
    Line.prepend({"-include", "spirv_vulkan_features.h"});
}

void spirv::hideVulkanFromDriver(DriverLine &Line) {
  const InputArgList &Given = Line.getGiven();
  const Arg *Target = Given.getLastArg(options::OPT_target);
  if (!Target || Line.IsDXC)
    return;
  llvm::Triple TT(llvm::Triple::normalize(Target->getValue()));
  if (!isForVulkanKernels(TT))
    return;
  Line.replace(*Target, {"--target=" + TT.getArchName().str()});
  // Nothing links against such a module, so the front end may skip functions.
  if (Given.hasArg(options::OPT_c, options::OPT_S) &&
      !Given.hasArg(options::OPT_emit_llvm))
    Line.passToBackend(WholeProgramOption);
  Line.prepend({"--start-no-unused-arguments", "-Xclang", "-triple", "-Xclang",
                TT.str()});
  defineFeatureMacros(Line, TT);
  Line.prepend({"--end-no-unused-arguments"});
}

void spirv::markInexactRoots(CompilerInstance &Compiler) {
  const CodeGenOptions &Options = Compiler.getCodeGenOpts();
  // IR means what it says, unless it is the temporary file of a source.
  bool IsFromSource =
      !Options.SaveTempsFilePrefix.empty() ||
      llvm::none_of(Compiler.getFrontendOpts().Inputs,
                    [](const FrontendInputFile &Input) {
                      return Input.getKind().getLanguage() == Language::LLVM_IR;
                    });
  if (IsFromSource && !Options.OpenCLCorrectlyRoundedDivSqrt)
    mendBeforeOptimizing(Compiler, [](llvm::Module &M) {
      llvm::for_each(M, llvm::SPIRV::markInexactSqrt);
    });
}

namespace {
/// The compiler makes its target between the two calls of this action.
class VulkanAction : public WrapperFrontendAction {
public:
  VulkanAction(std::unique_ptr<FrontendAction> Wrapped, StringRef TT)
      : WrapperFrontendAction(std::move(Wrapped)), Whole(TT) {}

private:
  bool PrepareToExecuteAction(CompilerInstance &Compiler) override {
    Compiler.getTargetOpts().Triple = Whole.getArchName();
    return WrapperFrontendAction::PrepareToExecuteAction(Compiler);
  }

  bool BeginInvocation(CompilerInstance &Compiler) override {
    Compiler.getTargetOpts().Triple = Whole.str();
    // A target has no way to change its triple.
    const_cast<llvm::Triple &>(Compiler.getTarget().getTriple()) = Whole;
    return WrapperFrontendAction::BeginInvocation(Compiler);
  }

  llvm::Triple Whole;
};
} // namespace

/// ExecuteCompilerInvocation takes no action of ours, so its steps are here.
bool spirv::executeForVulkan(CompilerInstance &Compiler) {
  const FrontendOptions &Options = Compiler.getFrontendOpts();
  if (Options.ShowHelp || Options.ShowVersion)
    return ExecuteCompilerInvocation(&Compiler);
  Compiler.LoadRequestedPlugins();
  SmallVector<const char *> ForLLVM = {"clang (LLVM option parsing)"};
  for (const std::string &Option : Options.LLVMArgs)
    ForLLVM.push_back(Option.c_str());
  llvm::cl::ParseCommandLineOptions(ForLLVM.size(), ForLLVM.data());
  if (Compiler.getDiagnostics().hasErrorOccurred())
    return false;
  std::unique_ptr<FrontendAction> Asked = CreateFrontendAction(Compiler);
  if (!Asked)
    return false;
  auto Action = std::make_unique<VulkanAction>(std::move(Asked),
                                               Compiler.getTargetOpts().Triple);
  bool Succeeded = Compiler.ExecuteAction(*Action);
  if (Options.DisableFree)
    llvm::BuryPointer(std::move(Action));
  return Succeeded;
}
