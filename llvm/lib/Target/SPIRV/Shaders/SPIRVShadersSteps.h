//===- SPIRVShadersSteps.h - Passes for Vulkan ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan has no pointers but to whole objects and their parts, no free control
// flow, and little of OpenCL. These passes run only for it.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SHADERS_SPIRVSHADERSSTEPS_H
#define LLVM_LIB_TARGET_SPIRV_SHADERS_SPIRVSHADERSSTEPS_H

#include "Calls/SPIRVInstructionCall.h"
#include "Calls/SPIRVInvariants.h"
#include "Support/SPIRVShaderTypes.h"
#include "Support/SPIRVStep.h"

namespace llvm::SPIRV {

/// Inlines the functions that take or give a pointer or a resource.
extern const Step InlineForShaders;
/// Makes each use of a loop's convergence token a part of that loop.
extern const Step KeepConvergence;
/// Gives each of HLSL's resources a variable.
extern const Step BindResources;
/// Turns each kernel into a shader that reads its arguments from the host.
extern const Step LowerKernelInterface;
/// Lowers the llvm.spv intrinsics that HLSL's functions become.
extern const Step LowerShaderIntrinsics;
/// Leaves only the arithmetic that Vulkan computes as IR or OpenCL means it.
extern const Step LowerMathForVulkan;
/// Gives each access a way from a variable, or a device address.
extern const Step ResolvePointers;
extern const Step Structurize;

/// Keeps the optimizer from deleting a loop whose token is used after it.
void keepLoopsOfTokens(Module &M);

/// \name Parts of those passes
/// @{
void inlineForShaders(ModuleContext &Ctx);
/// Each returns what replaces \p I, or null if that may stay.
Value *expandOpenCLStd(CallInst &I, const InstrInfo &Instr, BuiltinBuilder &B);
Value *expandKernelOperation(Instruction &I, BuiltinBuilder &B);
Value *expandConversion(Instruction &I, BuiltinBuilder &B);
/// Converts to the narrower float \p Ty, in the direction of an FPRoundingMode.
Value *truncateFloat(BuiltinBuilder &B, Value *V, Type *Ty, Word Mode);
/// Calls the function that has the name of an instruction of OpenCL.std.
Value *callLibclc(BuiltinBuilder &B, StringRef Name, Type *Ty,
                  ArrayRef<Value *> Arguments);
/// Returns whether any function of libclc was missing from the module.
bool linkLibclc(ModuleContext &Ctx);
/// Gives each cycle of \p F, which has no phis, one entry. Returns the variable
/// that it has added, if any. A value may no longer dominate its uses.
AllocaInst *makeReducible(Function &F);
/// Replaces each memcpy by loads and stores.
void expandCopies(ModuleContext &Ctx);
/// Leaves no pointer in memory, in a signature, or in a comparison.
void passPointersAsNumbers(ModuleContext &Ctx);

/// Builds \p Ty from its lanes. Each is made from that lane of the operands
/// that are vectors, and from the others as they are.
Value *buildByLanes(IRBuilderBase &B, Type *Ty, ArrayRef<Value *> Operands,
                    function_ref<Value *(ArrayRef<Value *>, unsigned)> Build);
/// Like createOp, but lane by lane for a vector that the target lacks.
Value *createLanewiseOp(BuiltinBuilder &B, unsigned Opcode, Type *Ty,
                        ArrayRef<Value *> Operands);
/// @}

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SHADERS_SPIRVSHADERSSTEPS_H
