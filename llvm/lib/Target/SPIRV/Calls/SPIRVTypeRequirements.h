//===- SPIRVTypeRequirements.h ----------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The capabilities that depend on the types of an instruction.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_CALLS_SPIRVTYPEREQUIREMENTS_H
#define LLVM_LIB_TARGET_SPIRV_CALLS_SPIRVTYPEREQUIREMENTS_H

#include "Support/SPIRVRequirements.h"

namespace llvm::SPIRV {

void requireForType(RequirementSet &Reqs, const Type *Ty, const Site &Where);
void requireForValue(RequirementSet &Reqs, const Type *Ty, const Site &Where);
void requireForKernel(RequirementSet &Reqs, const Function &Kernel);
/// \p Instr is one that only floats have.
bool hasFloatAtomic(const InstrInfo &Instr, const Type *Ty,
                    const Features &Target);
void requireForAtomic(RequirementSet &Reqs, unsigned Opcode, const Type *Ty,
                      const Site &Where);
void requireForBuiltinCall(RequirementSet &Reqs, const InstrInfo &Instr,
                           const CallBase &Call);
void requireForOutput(RequirementSet &Reqs, const GlobalVariable &Output);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_CALLS_SPIRVTYPEREQUIREMENTS_H
