//===- SPV_EXT_shader_image_int64.cpp -------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Module/SPIRVGlobalRegistry.h"
#include "Support/SPIRVShaderTypes.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Leaves it to the core to build the type.
static Word requireForLongTexels(GlobalRegistry &Registry, Type *Ty) {
  if (!ImageType::get(Ty) &&
      !findOwnType(Ty, ShaderImageName, 1, NumImageParameters))
    return 0;
  Type *Component = Ty->getContainedType(0);
  if (TargetExtType *Signed = findOwnType(Component, SignedTypeName, 1, 0))
    Component = Signed->getTypeParameter(0);
  if (Component->isIntegerTy(64))
    Registry.getRequirements().add(Capability::Int64ImageEXT,
                                   "an image of 'i64'", Registry.getSite());
  return 0;
}

SPIRV_PLUGIN(SPV_EXT_shader_image_int64) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.BuildType.push_back(requireForLongTexels);
}};
