//===- SPIRVPrepareSteps.h --------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The passes that bring the input into one form, and check its metadata.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_PREPARE_SPIRVPREPARESTEPS_H
#define LLVM_LIB_TARGET_SPIRV_PREPARE_SPIRVPREPARESTEPS_H

#include "Calls/SPIRVInvariants.h"

namespace llvm::SPIRV {

/// With Options::IsWholeProgram, erases what no kernel reaches.
extern const Step ReduceToWholeProgram;
/// Removes invokes, unreachable blocks, and the constant, predicated and
/// convergence control intrinsics.
extern const Step RunLLVMLowerings;
/// Brings what older front ends write into today's form.
extern const Step UpgradeOldForms;
/// Passes the extra arguments of a variadic function in a buffer.
extern const Step LowerVariadics;
/// Gives each kernel back the body that newer clangs put into a twin.
extern const Step FoldKernelTwins;

/// Turns annotations into metadata and decorations.
extern const Step LowerAnnotations;
/// Checks the metadata that the backend reads, and leaves every mode and
/// decoration in one form.
extern const Step ResolveMetadata;
/// Removes aliases, calls of kernels, and constant expressions in functions.
extern const Step PrepareGlobals;
/// Makes a work-item that traps return, from each function up to its kernel.
extern const Step LowerTraps;
/// Moves variables from address space 0 to global memory, and built-in ones to
/// Input.
extern const Step RelocateGlobals;
/// Has each kernel fill the local memory that has an initializer.
extern const Step InitializeLocalMemory;
/// Moves the pointers that close a cycle from initializers into code.
extern const Step BreakCycles;
/// These two run last, when no other pass will change the control flow.
extern const Step JoinSwitchEdges;
extern const Step AddLoopControls;

/// These run before the optimizer, where there is no context.
void foldKernelTwins(Module &M);
/// Turns the annotations behind clang's attributes into function metadata.
void lowerSourceAttributes(Module &M);
/// The optimizer would delete a call of a kernel as a function, so that gets a
/// function to call.
void matchKernelConventions(Module &M);

/// For a function that has a kernel's body, but is no entry point.
void dropKernelMetadata(Function &F);

/// For a symbol that would not work for another module. It loses its export, so
/// that linking to it fails. In a library, which is there only to be linked,
/// that is the error \p Reason.
void withholdExport(GlobalObject &Symbol, ModuleContext &Ctx,
                    const Twine &Reason);

/// Returns a trap that only some work-items of a group may reach, and after
/// which the others may wait for them. Or null.
const Instruction *findTrapBeforeBarrier(const Module &M,
                                         ArrayRef<const Instruction *> Traps);

/// Parts of those passes, in files of their own.
void checkOtherMetadata(ModuleContext &Ctx, bool HasDecorations);
void checkPortability(ModuleContext &Ctx);
void checkConstants(ModuleContext &Ctx);
void expandConstantExpressions(Function &F);
void moveBuiltInVariables(Module &M);
void movePrintedStrings(Module &M);
void typeSamplers(Module &M);
void widenPointers(ModuleContext &Ctx);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_PREPARE_SPIRVPREPARESTEPS_H
