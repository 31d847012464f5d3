//===- shapes.h -------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Most intrinsics take a number, a vector or a matrix, and shaders mix those
// freely. A set of overloads would find `lerp(color, 0, 0.5)` ambiguous. So
// each intrinsic is a template, which converts its arguments to one common
// type:
//
//   max(float3, int)       =>   max(float3, float3)
//   pow(half4, float2)     =>   pow(float2, float2)
//
//===----------------------------------------------------------------------===//

template <bool condition, class Then, class Else> struct __choice {
  using Type = Then;
};
template <class Then, class Else> struct __choice<false, Then, Else> {
  using Type = Else;
};
template <bool condition, class Then, class Else>
using __Either = typename __choice<condition, Then, Else>::Type;

template <bool condition, class T> struct __requirement {};
template <class T> struct __requirement<true, T> {
  using Type = T;
};
/// A function with this in its signature only exists if the condition holds.
template <bool condition, class T = void>
using __OnlyIf = typename __requirement<condition, T>::Type;

/// For decltype alone.
template <class T> T __some();

template <class T> struct __shape {
  using Element = __Either<__is_enum(T), int, T>;
  template <class Other> using With = Other;
  static const int count = 1;
  static const int rows = 0;
};
template <class T, int lanes> struct __shape<vector<T, lanes>> {
  using Element = T;
  template <class Other> using With = vector<Other, lanes>;
  static const int count = lanes;
  static const int rows = 0;
};
template <class T, int height, int width>
struct __shape<matrix<T, height, width>> {
  using Element = T;
  template <class Other> using With = matrix<Other, height, width>;
  static const int count = height * width;
  static const int rows = height;
};

template <class T> using __Element = typename __shape<T>::Element;
/// The shape of T, with other elements.
template <class T, class Element>
using __Like = typename __shape<T>::template With<Element>;
template <class T> using __Bools = __Like<T, bool>;
template <class T>
using __Reals =
    __Like<T, __Either<__is_integral(__Element<T>), float, __Element<T>>>;
/// As in DXC, most functions compute a double as a float.
template <class T>
using __Floats =
    __Like<T, __Either<__is_same(__Element<T>, half), half, float>>;
/// One lane is a plain number.
template <class T, int lanes>
using __Lanes = __Either<lanes == 1, T, vector<T, lanes>>;

/// A number is repeated, and the longer of two vectors is cut.
template <class A, class B>
using __CommonShape =
    __Either<(__shape<A>::count == 1 ||
              (__shape<B>::count > 1 && __shape<B>::count < __shape<A>::count)),
             B, A>;
/// A sum alone would widen two narrow integers.
template <class A, class B>
using __CommonElement =
    __Either<__is_same(A, B), A, decltype(__some<A>() + __some<B>())>;
template <class A, class B>
using __Common =
    __Like<__CommonShape<A, B>, __CommonElement<__Element<A>, __Element<B>>>;
template <class A, class B, class C>
using __Common3 = __Common<__Common<A, B>, C>;

template <class T> using __Same = T;
template <class T> using __Singles = __Like<T, float>;
template <class T> using __Ints = __Like<T, int>;
template <class T> using __Uints = __Like<T, uint>;

template <class T, class Result>
using __ForLanes = __OnlyIf<__shape<T>::rows == 0, Result>;
template <class T, class Result>
using __ForMatrix = __OnlyIf<__shape<T>::rows != 0, Result>;

#define __FOR(index, count) [unroll] for (int index = 0; index < count; ++index)

// These define an intrinsic that works lane by lane. Operand and Result map the
// common type to that of the arguments and of the result. The last argument
// computes it from x, y and z, whose type is T. A matrix goes row by row, since
// no builtin of clang takes one.
#define __UNARY(name, Operand, Result, ...)                                    \
  template <class A> __ForLanes<A, Result<A>> name(A a) {                      \
    using T = Operand<A>;                                                      \
    T x = (T)a;                                                                \
    return (Result<A>)(__VA_ARGS__);                                           \
  }                                                                            \
  template <class A> __ForMatrix<A, Result<A>> name(A a) {                     \
    Result<A> result;                                                          \
    __FOR (row, __shape<A>::rows)                                              \
      result[row] = name(a[row]);                                              \
    return result;                                                             \
  }
#define __BINARY(name, Operand, ...)                                           \
  template <class A, class B, class T = Operand<__Common<A, B>>>               \
  __ForLanes<T, T> name(A a, B b) {                                            \
    T x = (T)a, y = (T)b;                                                      \
    return (T)(__VA_ARGS__);                                                   \
  }                                                                            \
  template <class A, class B, class T = Operand<__Common<A, B>>>               \
  __ForMatrix<T, T> name(A a, B b) {                                           \
    T x = (T)a, y = (T)b;                                                      \
    __FOR (row, __shape<T>::rows)                                              \
      x[row] = name(x[row], y[row]);                                           \
    return x;                                                                  \
  }
#define __TERNARY(name, Operand, ...)                                          \
  template <class A, class B, class C, class T = Operand<__Common3<A, B, C>>>  \
  __ForLanes<T, T> name(A a, B b, C c) {                                       \
    T x = (T)a, y = (T)b, z = (T)c;                                            \
    return (T)(__VA_ARGS__);                                                   \
  }                                                                            \
  template <class A, class B, class C, class T = Operand<__Common3<A, B, C>>>  \
  __ForMatrix<T, T> name(A a, B b, C c) {                                      \
    T x = (T)a, y = (T)b, z = (T)c;                                            \
    __FOR (row, __shape<T>::rows)                                              \
      x[row] = name(x[row], y[row], z[row]);                                   \
    return x;                                                                  \
  }

/// Declares __spv_a_b, which the compiler turns into the backend's intrinsic
/// llvm.spv.a.b. The effect is an attribute for the optimizer.
#define __INTRINSIC(name, effect)                                              \
  template <class Result, class... Operands>                                   \
  __attribute__((effect)) Result __spv_##name(Operands...);

using __Text = decltype(__builtin_addressof(""[0]));

/// HLSL cannot spell a reference, but decltype can name one.
template <class T> auto __as_lvalue(T value) -> decltype((value));
template <class T> using __Reference = decltype(__as_lvalue(__some<T>()));
template <class T>
using __Pointer = decltype(__builtin_addressof(__as_lvalue(__some<T>())));
