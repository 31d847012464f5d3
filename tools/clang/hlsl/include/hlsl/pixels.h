//===- pixels.h -------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What only a pixel shader has.
//
//===----------------------------------------------------------------------===//

// Vulkan takes derivatives only of 32-bit floats.
#define __DERIVATIVE(name, builtin)                                            \
  __UNARY(name, __Singles, __Floats, builtin(x))
__DERIVATIVE(ddx, __builtin_spirv_ddx)
__DERIVATIVE(ddy, __builtin_spirv_ddy)
__DERIVATIVE(ddx_coarse, __builtin_hlsl_elementwise_ddx_coarse)
__DERIVATIVE(ddy_coarse, __builtin_hlsl_elementwise_ddy_coarse)
__DERIVATIVE(ddx_fine, __builtin_hlsl_elementwise_ddx_fine)
__DERIVATIVE(ddy_fine, __builtin_hlsl_elementwise_ddy_fine)
__DERIVATIVE(fwidth, __builtin_spirv_fwidth)

template <class T> __ForLanes<T, void> clip(T x) {
  __builtin_hlsl_elementwise_clip((__Singles<T>)x);
}
template <class T> __ForMatrix<T, void> clip(T x) {
  __FOR (row, __shape<T>::rows)
    clip(x[row]);
}

__INTRINSIC(interpolate_centroid, const)
__INTRINSIC(interpolate_offset, const)
__INTRINSIC(interpolate_sample, const)
template <class T> T EvaluateAttributeCentroid(T input) {
  return __spv_interpolate_centroid<T>(input);
}
template <class T> T EvaluateAttributeAtSample(T input, uint index) {
  return __spv_interpolate_sample<T>(input, index);
}
/// The offset counts in sixteenths of a pixel, and has four bits with a sign.
template <class T> T EvaluateAttributeSnapped(T input, int2 offset) {
  return __spv_interpolate_offset<T>(input, (float2)(offset << 28 >> 28) / 16);
}

__INTRINSIC(lane_helper, nothrow)
inline bool IsHelperLane() { return __spv_lane_helper<bool>(); }

#define discard __builtin_hlsl_elementwise_clip(-1.0f)
