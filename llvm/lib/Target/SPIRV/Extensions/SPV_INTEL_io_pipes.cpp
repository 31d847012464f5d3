//===- SPV_INTEL_io_pipes.cpp ---------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVMetadata.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void translatePipeIds(ModuleContext &Ctx) {
  for (GlobalVariable &Storage : Ctx.M.globals()) {
    const MDNode *Id =
        Storage.hasMetadata() ? Storage.getMetadata("io_pipe_id") : nullptr;
    if (Id && Id->getNumOperands() != 1)
      Ctx.error(Storage, "invalid !io_pipe_id: expected one integer");
    else if (Id)
      addDecoration(Storage, Decoration::IOPipeStorageINTEL, Id->getOperand(0));
  }
}

SPIRV_PLUGIN(SPV_INTEL_io_pipes) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.TranslateMetadata.push_back(translatePipeIds);
}};
