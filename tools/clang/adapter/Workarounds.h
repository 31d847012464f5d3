//===- Workarounds.h --------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each function here says why it exists, and when it can go. So do the files
// that register a plugin of the front end, and need no call: Attributes.cpp,
// DeferFunctions.cpp, IntelBuiltins.cpp and VectorBuiltins.cpp.
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_CLANG_ADAPTER_WORKAROUNDS_H
#define TOOLS_CLANG_ADAPTER_WORKAROUNDS_H

#include "ArgumentEditor.h"
#include "clang/Driver/Compilation.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/IR/Module.h"

namespace clang::spirv {

/// The driver's command line, before the driver has seen it.
struct DriverLine : ArgumentEditor {
  DriverLine(ArrayRef<const char *> Arguments, bool IsDXC,
             DiagnosticsEngine &Diags);

  /// \p Option is one of the backend's flags, with one dash.
  void passToBackend(const Twine &Option);

  bool IsDXC;
  bool TargetsSPIRV;
  DiagnosticsEngine &Diags;
  /// What passToBackend has been given.
  std::vector<std::string> BackendOptions;
};

/// What -fwhole-program passes to the front end, after -mllvm.
constexpr const char *WholeProgramOption = "-spirv-whole-program";
/// And what a source gets that will be linked with others.
constexpr const char *ForLinkingOption = "-spirv-for-linking";

/// \name Before the driver parses
/// @{

/// The driver would delete an input that is also the output of a failing job,
/// and would leave the stale output of a job that it does not come to. This can
/// go when it does neither.
void claimOutputs(DriverLine &Line);
/// LLVM's reader would name some record that it does not know. This can go when
/// it names the version.
void refuseNewerBitcode(DriverLine &Line);

/// ccache takes no language that it does not know, so its users have to say
/// "-x c". Beside -cl-std that would be an error, and can only mean OpenCL.
/// This can go when ccache knows OpenCL C.
void restoreLanguage(DriverLine &Line);
/// clang 22 makes this warning an error, and many kernels have it, which
/// drivers take. This can go when their compilers refuse it too.
void keepPointerTypesAWarning(DriverLine &Line);
/// clang 22 starts the life of an inout struct only after it has filled it, and
/// the optimizer then drops its contents. This can go when it starts it first.
void disableLifetimesInHLSL(DriverLine &Line);
/// clang guards a static local variable against other threads, but each lane of
/// a shader has its own. This can go when HLSL implies that.
void disableGuardsInHLSL(DriverLine &Line);

/// With the Translator, -S has given the text of spirv-dis, and -save-temps has
/// to assemble it. This can go when that text is the backend's default.
void writeKhronosText(DriverLine &Line);
/// The driver ignores -fwhole-program, and does not know --create-library. This
/// can go when the toolchain for SPIR-V reads them.
void passLinkingFlags(DriverLine &Line);
/// The driver's table lacks the backend's flags. This can go when it has them.
void passBackendFlags(DriverLine &Line);
/// clang 19 lacks -fspv-extension, and clang 22 knows only the extensions of
/// its own backend. This can go when the driver asks the backend for their
/// names.
void passExtensionNames(DriverLine &Line);

/// For any triple with Vulkan, the driver picks HLSL's toolchain. So it is
/// given the architecture alone, and the front end the whole triple. This can
/// go when the driver and the front end have a target for OpenCL C on Vulkan.
void hideVulkanFromDriver(DriverLine &Line);
/// @}

/// \name After the driver has planned
/// @{

/// Adds the flags above to --help, for as long as the driver's table lacks
/// them.
void printHelp(const driver::Compilation &C);
/// Where all inputs of spirv-link would be compiled first, links them as IR
/// instead, before they are optimized. This can go when the toolchain plans so.
void linkSourcesAsIR(driver::Compilation &C);
/// Gives the backend the jobs that HIP's toolchains have planned for the
/// Khronos Translator, unless the user has asked for that. This can go when
/// they plan for the backend.
void compileDeviceCodeWithBackend(driver::Compilation &C);
/// Makes each job that runs a tool of LLVM run the one of clang's own version,
/// since an older one cannot read its bitcode. It is an error if there is none.
/// A tool that -B names is left as it is, and so is one beside clang but for
/// opt. This can go when clang is installed among the other tools of its LLVM.
void useToolsOfOwnVersion(driver::Compilation &C);
/// IR may be optimized in place. But clang removes the output of a job that
/// fails, so such a job gets a draft to write. This can go when clang keeps a
/// file that is also an input.
void protectRewrittenInputs(driver::Compilation &C);
/// @}

/// \name In the front end
/// @{

/// clang verifies IR as it reads it, and warns if its triple is not the target.
/// So IR of an older clang is read here first, and clang is given the upgraded
/// \p Bitcode in its place. This can go when LLVM's reader does these upgrades.
void upgradeInput(CompilerInstance &Compiler, SmallVectorImpl<char> &Bitcode);
/// clang marks a quotient that may be inexact, but no call of OpenCL's sqrt.
/// This can go when it marks both.
void markInexactRoots(CompilerInstance &Compiler);
/// Runs the front end with OpenCL's target, under the triple for Vulkan. This
/// goes together with hideVulkanFromDriver.
bool executeForVulkan(CompilerInstance &Compiler);
/// @}

/// Whether \p TT is that of OpenCL C on Vulkan.
bool isForVulkanKernels(const llvm::Triple &TT);
/// Runs \p Mend on the module before the optimizer, at every level.
void mendBeforeOptimizing(CompilerInstance &Compiler,
                          std::function<void(llvm::Module &)> Mend);
/// The same, after the optimizer.
void mendAfterOptimizing(CompilerInstance &Compiler,
                         std::function<void(llvm::Module &)> Mend);
/// Reports an error for which clang has no text.
void reportError(DiagnosticsEngine &Diags, const Twine &Message,
                 SourceLocation Place = {});

} // namespace clang::spirv

#endif // TOOLS_CLANG_ADAPTER_WORKAROUNDS_H
