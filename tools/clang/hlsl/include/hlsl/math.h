//===- math.h ---------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The arithmetic that works lane by lane.
//
//===----------------------------------------------------------------------===//

#define __OF_FLOATS(name, builtin) __UNARY(name, __Floats, __Floats, builtin(x))
__OF_FLOATS(acos, __builtin_elementwise_acos)
__OF_FLOATS(asin, __builtin_elementwise_asin)
__OF_FLOATS(atan, __builtin_elementwise_atan)
__OF_FLOATS(ceil, __builtin_elementwise_ceil)
__OF_FLOATS(cos, __builtin_elementwise_cos)
__OF_FLOATS(cosh, __builtin_elementwise_cosh)
__OF_FLOATS(degrees, __builtin_hlsl_elementwise_degrees)
__OF_FLOATS(exp, __builtin_elementwise_exp)
__OF_FLOATS(exp2, __builtin_elementwise_exp2)
__OF_FLOATS(floor, __builtin_elementwise_floor)
__OF_FLOATS(frac, __builtin_hlsl_elementwise_frac)
__OF_FLOATS(log, __builtin_elementwise_log)
__OF_FLOATS(log10, __builtin_elementwise_log10)
__OF_FLOATS(log2, __builtin_elementwise_log2)
__OF_FLOATS(radians, __builtin_hlsl_elementwise_radians)
__OF_FLOATS(round, __builtin_elementwise_roundeven)
__OF_FLOATS(rsqrt, __builtin_hlsl_elementwise_rsqrt)
__OF_FLOATS(sin, __builtin_elementwise_sin)
__OF_FLOATS(sinh, __builtin_elementwise_sinh)
__OF_FLOATS(sqrt, __builtin_elementwise_sqrt)
__OF_FLOATS(tan, __builtin_elementwise_tan)
__OF_FLOATS(tanh, __builtin_elementwise_tanh)
__OF_FLOATS(trunc, __builtin_elementwise_trunc)
__UNARY(rcp, __Reals, __Reals, __builtin_hlsl_elementwise_rcp(x))
__UNARY(saturate, __Reals, __Reals, __builtin_hlsl_elementwise_saturate(x))

/// clang's builtins take no bools.
template <class T>
using __Numbers =
    __Like<T, __Either<__is_same(__Element<T>, bool), int, __Element<T>>>;

template <class T> __OnlyIf<__is_unsigned(__Element<T>), T> __magnitude(T x) {
  return x;
}
template <class T> __OnlyIf<!__is_unsigned(__Element<T>), T> __magnitude(T x) {
  return __builtin_elementwise_abs(x);
}
__UNARY(abs, __Numbers, __Numbers, __magnitude(x))
__UNARY(sign, __Numbers, __Ints,
        (__Ints<T>)(__Bools<T>)(x > (T)0) - (__Ints<T>)(__Bools<T>)(x < (T)0))

__BINARY(max, __Numbers, __builtin_elementwise_max(x, y))
__BINARY(min, __Numbers, __builtin_elementwise_min(x, y))
__TERNARY(clamp, __Numbers, __builtin_hlsl_elementwise_clamp(x, y, z))
__TERNARY(mad, __Numbers, x *y + z)

__BINARY(atan2, __Floats, __builtin_elementwise_atan2(x, y))
__BINARY(fmod, __Floats, __builtin_elementwise_fmod(x, y))
__BINARY(ldexp, __Floats, x *__builtin_elementwise_exp2(y))
__BINARY(pow, __Floats, __builtin_elementwise_pow(x, y))
__BINARY(step, __Reals, select(y < x, (T)0, (T)1))
__TERNARY(fma, __Reals, __builtin_elementwise_fma(x, y, z))
__TERNARY(lerp, __Floats, __builtin_hlsl_lerp(x, y, z))
__TERNARY(smoothstep, __Floats, __builtin_spirv_smoothstep(x, y, z))

__UNARY(isinf, __Reals, __Bools, __spirv_IsInf<__Bools<T>>(x))
__UNARY(isnan, __Reals, __Bools, __spirv_IsNan<__Bools<T>>(x))
__UNARY(isfinite, __Reals, __Bools,
        select(or (isinf(x), isnan(x)), false, true))

template <class T, class Sine, class Cosine>
void sincos(T angle, out Sine sine, out Cosine cosine) {
  sine = (Sine)sin(angle);
  cosine = (Cosine)cos(angle);
}

template <class T, class Whole> __Floats<T> modf(T x, out Whole whole) {
  whole = (Whole)trunc(x);
  return x - trunc(x);
}

/// The result has the sign of x, and a magnitude from 0.5 to below 1. Like
/// zero, a subnormal number gives 0.
template <class T, class Exponent> __Floats<T> frexp(T x, out Exponent power) {
  __Uints<T> bits = asuint((__Like<T, float>)x);
  __Ints<T> biased = (__Ints<T>)(bits >> 23 & 0xff);
  power = (Exponent)select(biased, biased - 126, 0);
  return (__Floats<T>)asfloat(
      select(biased, bits & 0x807fffff | 0x3f000000, 0u));
}
