//===- SPIRVComponents.h - Find cycles in a graph ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Calls, blocks and initializers each form a graph that may be as deep as the
// input is long. This walks one without recursion.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVCOMPONENTS_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVCOMPONENTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm {
class Function;
class Module;
class Value;

namespace SPIRV {

/// Appends the values that a value has an edge to.
using EdgeFinder =
    function_ref<void(const Value &, SmallVectorImpl<const Value *> &)>;

/// Visits the strongly connected components that \p Roots reach, each after all
/// those that it has an edge to. The edges are found before the first visit.
void forEachComponent(
    ArrayRef<const Value *> Roots, EdgeFinder FindEdges,
    function_ref<void(ArrayRef<const Value *>, bool HasCycle)> Visit);

/// The edges from a constant to those that it is made of, and from a variable
/// to its initializer. Plain data and functions are left out.
void findConstantEdges(const Value &From,
                       SmallVectorImpl<const Value *> &Edges);

DenseSet<const Value *> findBlocksInCycles(const Function &F);
/// Returns one function of each cycle of calls.
SmallVector<const Function *> findRecursions(const Module &M);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVCOMPONENTS_H
