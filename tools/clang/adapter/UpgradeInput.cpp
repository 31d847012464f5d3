//===- UpgradeInput.cpp ---------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Workarounds.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/IRReader/InputVerifier.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Target/SPIRV/KernelCalls.h"

using namespace clang;
using namespace clang::spirv;

/// IR for OpenCL is also IR for Vulkan. Returns whether \p M was that.
static bool retargetToVulkan(llvm::Module &M, const llvm::Triple &Target) {
  llvm::Triple Own(M.getTargetTriple());
  if (!isForVulkanKernels(Target) || Own.getArch() != Target.getArch() ||
      Own.getOS() != llvm::Triple::UnknownOS)
    return false;
#if LLVM_VERSION_MAJOR >= 22
  M.setTargetTriple(Target);
#else
  M.setTargetTriple(Target.str());
#endif
  return true;
}

void spirv::upgradeInput(CompilerInstance &Compiler,
                         SmallVectorImpl<char> &Bitcode) {
  constexpr bool RefusesKernelCalls = LLVM_VERSION_MAJOR >= 22;
  llvm::Triple Target(Compiler.getTargetOpts().Triple);
  auto &Inputs = Compiler.getFrontendOpts().Inputs;
  if ((!RefusesKernelCalls && !isForVulkanKernels(Target)) ||
      Inputs.size() != 1)
    return;
  FrontendInputFile &Input = Inputs.front();
  if (Input.getKind().getLanguage() != Language::LLVM_IR ||
      !llvm::sys::fs::is_regular_file(Input.getFile()))
    return;

  llvm::LLVMContext Context;
  llvm::SMDiagnostic LeftForClang;
  llvm::InputVerifier KeepsReaderFromVerifying;
  std::unique_ptr<llvm::Module> M =
      llvm::parseIRFile(Input.getFile(), LeftForClang, Context);
  if (!M)
    return;
  bool HasChanged = !llvm::SPIRV::upgradeKernelCalls(*M).empty();
  HasChanged |= retargetToVulkan(*M, Target);
  if (!HasChanged || llvm::verifyModule(*M))
    return;
  llvm::raw_svector_ostream OS(Bitcode);
  llvm::WriteBitcodeToFile(*M, OS, /*ShouldPreserveUseListOrder=*/true);
  // clang asserts that a null character follows each input.
  OS << '\0';
  llvm::MemoryBufferRef Upgraded(OS.str().drop_back(), "upgraded.bc");
  Input = FrontendInputFile(Upgraded, Input.getKind());
}
