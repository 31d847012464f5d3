//===- SPIRVPlugins.cpp ---------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Pipeline/SPIRVPipeline.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace llvm::SPIRV {
#define SPIRV_HAS_PLUGIN(Name) extern const Plugin Name##_Plugin;
#include "SPIRVPlugins.def"
} // namespace llvm::SPIRV

ArrayRef<const Plugin *> SPIRV::getPlugins() {
  static const std::initializer_list<const Plugin *> Plugins = {
#define SPIRV_HAS_PLUGIN(Name) &Name##_Plugin,
#include "SPIRVPlugins.def"
  };
  return Plugins;
}

std::unique_ptr<ModuleContext> SPIRV::createContext(Module &M, const Triple &TT,
                                                    const Options &Opts) {
  Options Fitted = Opts;
  for (const Plugin *Each : getPlugins())
    if (Each->FitOptions)
      Each->FitOptions(M, Fitted);
  auto Ctx = std::make_unique<ModuleContext>(M, TT, Fitted);
  if (Error E = checkVulkanVersion(TT))
    Ctx->error(M, toString(std::move(E)));
  for (const Plugin *Each : getPlugins())
    if (Each->AddHooks)
      Each->AddHooks(*Ctx);
  return Ctx;
}
