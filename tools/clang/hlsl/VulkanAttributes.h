//===- VulkanAttributes.h ---------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The attributes of DXC that clang 22 would ignore. Each can go when it has it.
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_CLANG_HLSL_VULKANATTRIBUTES_H
#define TOOLS_CLANG_HLSL_VULKANATTRIBUTES_H

#include "clang/AST/DeclBase.h"

namespace clang::spirv {

/// Returns the number in the vk::offset of \p Member, if it has one.
std::optional<uint64_t> getGivenOffset(const Decl &Member);
/// The same for vk::counter_binding.
std::optional<uint64_t> getCounterBinding(const Decl &Buffer);

} // namespace clang::spirv

#endif // TOOLS_CLANG_HLSL_VULKANATTRIBUTES_H
