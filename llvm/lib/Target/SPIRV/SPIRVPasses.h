//===- SPIRVPasses.h - The backend's passes ---------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The IR passes in the order in which they run. Each may assume that those
// before it have reported no error.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SPIRVPASSES_H
#define LLVM_LIB_TARGET_SPIRV_SPIRVPASSES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {
class FunctionPass;
class Instruction;
class Module;
class PassBuilder;
class PassRegistry;
class SPIRVSubtarget;
class TargetPassConfig;
class Type;
class SPIRVTargetMachine;
namespace legacy {
class PassManagerBase;
} // namespace legacy

namespace SPIRV {

/// Turns the annotations behind clang's attributes into function metadata.
void lowerSourceAttributes(Module &M);
/// Removes the constant, predicated and convergence control intrinsics.
void lowerRareIntrinsics(Module &M, const SPIRVSubtarget &ST);
/// Turns the other annotations into decorations.
void lowerAnnotations(Module &M, const SPIRVSubtarget &ST);
/// Checks the metadata that the backend reads, and leaves every mode and
/// decoration in one form.
void resolveMetadata(Module &M, const SPIRVSubtarget &ST);
/// Removes aliases, calls of kernels, cycles among initializers, and constant
/// expressions in functions.
void prepareGlobals(Module &M, const SPIRVSubtarget &ST);
/// Moves variables from address space 0 to global memory, where that is safe.
void relocateGlobals(Module &M, const SPIRVSubtarget &ST);
/// Turns OpenCL and __spirv_ builtins into checked calls of one instruction.
void lowerBuiltins(Module &M, const SPIRVSubtarget &ST);
/// Turns constrained intrinsics into operations with a rounding mode.
void lowerRounding(Module &M, const SPIRVSubtarget &ST);

/// Each replaces the instructions of its extension where that is off.
void lowerPredicatedIO(Module &M, const SPIRVSubtarget &ST);
void lowerTernaryFunctions(Module &M, const SPIRVSubtarget &ST);

/// Expands the intrinsics and atomics that are not one instruction.
void lowerIntrinsics(Module &M, const SPIRVSubtarget &ST);
/// Retypes the variables that SPIR-V would lay out differently.
void legalizeVariables(Module &M, const SPIRVSubtarget &ST);
/// Rewrites the operations on types that the target lacks.
void legalizeOperations(Module &M, const SPIRVSubtarget &ST);
/// Turns trees of logic into SPV_INTEL_ternary_bitwise_function's instruction.
void formTernaryFunctions(Module &M, const SPIRVSubtarget &ST);

/// Turns offsets in bytes into indices of what is loaded or stored there.
void typeOffsets(Module &M, const SPIRVSubtarget &ST);
/// Puts the hints of each loop into its header.
void addLoopControls(Module &M, const SPIRVSubtarget &ST);

/// Deduces what pointers point to.
void emitIntrinsics(Module &M, const SPIRVSubtarget &ST);

/// The type that emitIntrinsics has chosen for \p I.
Type *getDeducedType(const Instruction &I);

/// One of the functions above, as a module pass.
struct Lowering {
  StringLiteral Argument;
  StringLiteral Name;
  void (*Run)(Module &, const SPIRVSubtarget &);
  bool IsOptimization = false;
  char ID = 0;
};
MutableArrayRef<Lowering> getLowerings();

void initializePasses(PassRegistry &Registry);
TargetPassConfig *createPassConfig(SPIRVTargetMachine &TM,
                                   legacy::PassManagerBase &PM);
void registerPassBuilderCallbacks(PassBuilder &PB);

} // namespace SPIRV

FunctionPass *createSPIRVInstructionSelector();
void initializeGlobalRegistryPassPass(PassRegistry &);
void initializeSPIRVInstructionSelectorPass(PassRegistry &);

} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_SPIRVPASSES_H
