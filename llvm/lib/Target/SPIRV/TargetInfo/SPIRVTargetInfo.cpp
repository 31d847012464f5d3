//===- SPIRVTargetInfo.cpp - The names of the targets ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVTargetInfo.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;

template <Triple::ArchType... Own> static bool isOneOf(Triple::ArchType Arch) {
  return is_contained({Own...}, Arch);
}

/// SPIR has the same IR, and no backend of its own.
static constexpr struct {
  const char *Name, *Description;
  Target::ArchMatchFnTy Matches;
} Architectures[] = {
    {"spirv32", "SPIR-V 32-bit", isOneOf<Triple::spirv32, Triple::spir>},
    {"spirv64", "SPIR-V 64-bit", isOneOf<Triple::spirv64, Triple::spir64>},
    {"spirv", "SPIR-V Logical", isOneOf<Triple::spirv>}};

MutableArrayRef<Target> SPIRV::getTargets() {
  static Target Targets[std::size(Architectures)];
  return Targets;
}

extern "C" LLVM_EXTERNAL_VISIBILITY void LLVMInitializeSPIRVTargetInfo() {
  for (auto [T, Arch] : zip_equal(SPIRV::getTargets(), Architectures))
    TargetRegistry::RegisterTarget(T, Arch.Name, Arch.Description, "SPIRV",
                                   Arch.Matches);
}
