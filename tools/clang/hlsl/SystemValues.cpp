//===- SystemValues.cpp ---------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SystemValues.h"

using namespace clang::spirv;

llvm::ArrayRef<SystemValue> clang::spirv::getSystemValues() {
  namespace In = llvm::SPIRV::BuiltIn;
  namespace Mode = llvm::SPIRV::ExecutionMode;
  using V = SystemValue;
  constexpr unsigned Varying = VertexOutput | PixelInput;
  static const SystemValue Values[] = {
      {"SV_Position", VertexInput, V::Located},
      {"SV_Position", VertexOutput, V::Plain, In::Position, V::Float, 4},
      {"SV_Position", PixelInput, V::Plain, In::FragCoord, V::Float, 4},
      {"SV_ClipDistance", VertexInput, V::Located},
      {"SV_ClipDistance", Varying, V::Joined, In::ClipDistance, V::Float},
      {"SV_CullDistance", VertexInput, V::Located},
      {"SV_CullDistance", Varying, V::Joined, In::CullDistance, V::Float},
      {"SV_VertexID", VertexInput, V::Plain, In::VertexIndex},
      {"SV_InstanceID", VertexInput, V::Plain, In::InstanceIndex},
      {"SV_InstanceID", Varying, V::Located},
      {"SV_StartVertexLocation", VertexInput, V::Plain, In::BaseVertex},
      {"SV_StartInstanceLocation", VertexInput, V::Plain, In::BaseInstance},
      {"SV_ViewID", VertexInput | PixelInput, V::Plain, In::ViewIndex},
      {"SV_RenderTargetArrayIndex", VertexInput, V::Located},
      {"SV_RenderTargetArrayIndex", Varying, V::Plain, In::Layer},
      {"SV_ViewportArrayIndex", VertexInput, V::Located},
      {"SV_ViewportArrayIndex", Varying, V::Plain, In::ViewportIndex},
      {"SV_ShadingRate", VertexOutput, V::Plain, In::PrimitiveShadingRateKHR},
      {"SV_ShadingRate", PixelInput, V::Plain, In::ShadingRateKHR},

      {"SV_Barycentrics", PixelInput, V::Plain, In::BaryCoordKHR, V::Float, 3},
      {"SV_Coverage", PixelInput | PixelOutput, V::Wrapped, In::SampleMask},
      {"SV_IsFrontFace", PixelInput, V::Plain, In::FrontFacing, V::Bool},
      {"SV_PrimitiveID", PixelInput, V::Plain, In::PrimitiveId},
      {"SV_SampleIndex", PixelInput, V::Plain, In::SampleId},
      {"SV_Target", PixelOutput, V::Located},
      {"SV_Depth", PixelOutput, V::Plain, In::FragDepth, V::Float},
      {"SV_DepthGreaterEqual", PixelOutput, V::Plain, In::FragDepth, V::Float,
       1, Mode::DepthGreater},
      {"SV_DepthLessEqual", PixelOutput, V::Plain, In::FragDepth, V::Float, 1,
       Mode::DepthLess},
      {"SV_StencilRef", PixelOutput, V::Plain, In::FragStencilRefEXT, V::Uint,
       1, Mode::StencilRefReplacingEXT},

      {"SV_DispatchThreadID", ComputeInput, V::Plain, In::GlobalInvocationId,
       V::Uint, 3},
      {"SV_GroupID", ComputeInput, V::Plain, In::WorkgroupId, V::Uint, 3},
      {"SV_GroupThreadID", ComputeInput, V::Plain, In::LocalInvocationId,
       V::Uint, 3},
      {"SV_GroupIndex", ComputeInput, V::Plain, In::LocalInvocationIndex},

      {"BaseInstance", VertexInput, V::Plain, In::BaseInstance},
      {"BaseVertex", VertexInput, V::Plain, In::BaseVertex},
      {"DeviceIndex", VertexInput | PixelInput | ComputeInput, V::Plain,
       In::DeviceIndex},
      {"DrawIndex", VertexInput, V::Plain, In::DrawIndex},
      {"HelperInvocation", PixelInput, V::Plain, In::HelperInvocation, V::Bool},
      {"PointSize", VertexOutput, V::Plain, In::PointSize, V::Float},
      {"PointSize", PixelInput, V::Absent}};
  return Values;
}
