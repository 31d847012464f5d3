// A pass plugin, for clang itself and for the step that HIP has after linking.
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#if LLVM_VERSION_MAJOR < 22
#include "llvm/Passes/PassPlugin.h"
#else
#include "llvm/Plugins/PassPlugin.h"
#endif

using namespace llvm;

namespace {
struct RenameKernel : PassInfoMixin<RenameKernel> {
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    for (Function &F : M)
      if (F.getCallingConv() == CallingConv::SPIR_KERNEL)
        F.setName("renamed");
    return PreservedAnalyses::all();
  }
};
} // namespace

static void registerPasses(PassBuilder &Builder) {
  Builder.registerPipelineStartEPCallback(
      [](ModulePassManager &Passes, auto) { Passes.addPass(RenameKernel()); });
  Builder.registerPipelineParsingCallback(
      [](StringRef Name, ModulePassManager &Passes, auto) {
        if (Name != "hip-post-link-passes")
          return false;
        Passes.addPass(RenameKernel());
        return true;
      });
}

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "rename", "1", registerPasses};
}
