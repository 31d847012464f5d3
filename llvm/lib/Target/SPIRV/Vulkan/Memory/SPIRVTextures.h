//===- SPIRVTextures.h ------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The intrinsics by which a shader reads an image. The first argument of each
// is the image. An argument of type i1 stands for one that is not given.
//
//   llvm.spv.image.sample   sampler, place, reference, bias, level, dx, dy,
//                           offset, lowest level
//   llvm.spv.image.gather   sampler, place, reference, component, offset
//   llvm.spv.image.fetch    texel, and the level or the index of the sample
//   llvm.spv.image.lod      sampler, place
//   llvm.spv.image.size     level
//   llvm.spv.image.levels
//   llvm.spv.image.samples
//
// With "_status" after its name, each of the first three gives in place of the
// texel what llvm.spv.image.resident takes. llvm.spv.image.texel gives the
// address of a texel, for loads, stores and atomics.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVTEXTURES_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVTEXTURES_H

#include "Vulkan/Memory/SPIRVShaderImages.h"

namespace llvm::SPIRV {

/// \p Sampler is null unless the second argument of \p Call is one.
Value *lowerTextureCall(ShaderImages &Images, CallInst &Call,
                        const ResourceUse &Image, const ResourceUse *Sampler);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVTEXTURES_H
