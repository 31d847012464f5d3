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
#include "Calls/SPIRVLanewise.h"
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
/// Gives a kernel's atomics the orders and the types that Vulkan has.
extern const Step OrderAtomics;
/// Gives each access a way from a variable, or a device address.
extern const Step ResolvePointers;
extern const Step Structurize;

/// Keeps the optimizer from deleting a loop whose token is used after it.
void keepLoopsOfTokens(Module &M);
/// Mends the stride that clang's GetDimensions gives, before the optimizer.
void narrowStrides(Module &M);
/// Gives the calls of OpenCL's sqrt for floats the error that it may have.
void markInexactSqrt(Function &F);

/// \name Parts of those passes
/// @{
void inlineForShaders(ModuleContext &Ctx);
/// Each returns what replaces \p I, or null if that may stay.
Value *expandOpenCLStd(CallInst &I, const InstrInfo &Instr, BuiltinBuilder &B);
Value *expandKernelOperation(Instruction &I, BuiltinBuilder &B);
Value *expandConversion(Instruction &I, BuiltinBuilder &B);
/// Rounds to the narrower float \p Ty, in the direction of an FPRoundingMode,
/// and returns the bits. No subnormal is flushed.
Value *narrowToBits(BuiltinBuilder &B, Value *V, Type *Ty, Word Mode);
/// Returns the float that \p Bits are as a half. No subnormal is flushed.
Value *widenHalfBits(BuiltinBuilder &B, Value *Bits);
/// Makes the float operations of kernels as accurate as their IR says.
void tightenArithmetic(ModuleContext &Ctx);
/// Sets !fpmath: the result may be that many units in the last place off.
void allowError(Instruction &I, float Units);
/// A driver that may fuse two operations may also reorder them. So those that
/// may only be fused become one llvm.fmuladd.
void formMultiplyAdds(ModuleContext &Ctx);
/// As accurate as OpenCL's rsqrt.
Value *buildInverseRoot(BuiltinBuilder &B, Value *X);
/// Calls the function that has the name of an instruction of OpenCL.std.
Value *callLibclc(BuiltinBuilder &B, StringRef Name, Type *Ty,
                  ArrayRef<Value *> Arguments);
/// Returns whether any function of libclc was missing from the module.
bool linkLibclc(ModuleContext &Ctx);
/// Has kernels sample 3D images and arrays only with normalized samplers. For
/// each argument that the host has to normalize, returns a placeholder for the
/// mask that it was given with.
DenseMap<Argument *, Instruction *> normalizeSamplers(ModuleContext &Ctx);
/// Returns OpenCL C's CLK_ constants for a call of OpConstantSampler.
Word getSamplerMask(const CallInst &Literal);
/// Gives each cycle of \p F, which has no phis, one entry. Returns the variable
/// that it has added, if any. A value may no longer dominate its uses.
AllocaInst *makeReducible(Function &F);
/// Replaces each memcpy by loads and stores.
void expandCopies(ModuleContext &Ctx);
/// Leaves no pointer in memory, in a signature, or in a comparison.
void passPointersAsNumbers(ModuleContext &Ctx);
/// Joins the private objects of which an access has many to choose from.
void poolObjects(ModuleContext &Ctx);
/// @}

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SHADERS_SPIRVSHADERSSTEPS_H
