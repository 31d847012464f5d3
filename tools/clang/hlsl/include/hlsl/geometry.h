//===- geometry.h -----------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The functions of whole vectors and matrices.
//
//===----------------------------------------------------------------------===//

template <class T>
__OnlyIf<(__shape<T>::count > 1 && !__is_same(__Element<T>, double)),
         __Element<T>>
__dot(T x, T y) {
  return __builtin_hlsl_dot(x, y);
}
template <class T>
__OnlyIf<__shape<T>::count == 1, __Element<T>> __dot(T x, T y) {
  return (__Element<T>)(x * y);
}
/// clang's builtin refuses doubles.
template <int lanes>
__OnlyIf<(lanes > 1), double> __dot(vector<double, lanes> x,
                                    vector<double, lanes> y) {
  double sum = x[0] * y[0];
  __FOR (lane, lanes - 1)
    sum += x[lane + 1] * y[lane + 1];
  return sum;
}
template <class A, class B, class T = __Numbers<__Common<A, B>>>
__Element<T> dot(A a, B b) {
  return __dot((T)a, (T)b);
}

template <class A, class T = __Floats<A>>
__OnlyIf<(__shape<T>::count > 1), __Element<T>> length(A a) {
  return __builtin_spirv_length((T)a);
}
template <class A, class T = __Floats<A>>
__OnlyIf<__shape<T>::count == 1, __Element<T>> length(A a) {
  return abs((__Element<T>)a);
}
template <class A, class B, class T = __Floats<__Common<A, B>>>
__Element<T> distance(A a, B b) {
  return length((T)a - (T)b);
}
template <class A> __Floats<A> normalize(A a) {
  return __builtin_hlsl_normalize((__Floats<A>)a);
}

template <class A, class B, class T = vector<__Element<__Common<A, B>>, 3>>
T cross(A a, B b) {
  T x = (T)a, y = (T)b;
  return x.yzx * y.zxy - x.zxy * y.yzx;
}

template <class A, class B, class T = __Floats<__Common<A, B>>>
T reflect(A incident, B normal) {
  return (T)incident - 2 * dot((T)normal, (T)incident) * (T)normal;
}
template <class A, class B, class Ratio, class T = __Floats<__Common<A, B>>>
T refract(A incident, B normal, Ratio ratio) {
  return __builtin_spirv_refract((T)incident, (T)normal, (__Element<T>)ratio);
}
__TERNARY(faceforward, __Floats, __builtin_spirv_faceforward(x, y, z))

/// The ambient, diffuse and specular parts of a light.
inline float4 lit(float n_dot_l, float n_dot_h, float shininess) {
  return float4(1, max(n_dot_l, 0),
                n_dot_l < 0 || n_dot_h < 0 ? 0 : pow(n_dot_h, shininess), 1);
}
template <class A, class B, class T = vector<__Element<__Common<A, B>>, 4>>
T dst(A a, B b) {
  return T(1, ((T)a).y * ((T)b).y, ((T)a).z, ((T)b).w);
}

template <class T, int rows, int columns>
matrix<T, columns, rows> transpose(matrix<T, rows, columns> m) {
  matrix<T, columns, rows> result;
  __FOR (row, rows)
    __FOR (column, columns)
      result[column][row] = m[row][column];
  return result;
}

// As in DXC, the longer of the two sides that meet in a product is cut.
template <class A, int rows, int columns, class B, int lanes,
          class T = vector<__CommonElement<A, B>, rows>>
T mul(matrix<A, rows, columns> m, vector<B, lanes> v) {
  // A buffer has each column in one piece.
  matrix<A, columns, rows> by_columns = transpose(m);
  T sum = (T)by_columns[0] * (T)v[0];
  __FOR (i, (columns < lanes ? columns : lanes) - 1)
    sum += (T)by_columns[i + 1] * (T)v[i + 1];
  return sum;
}
template <class A, int lanes, class B, int rows, int columns,
          class T = vector<__CommonElement<A, B>, columns>>
T mul(vector<A, lanes> v, matrix<B, rows, columns> m) {
  using Side = vector<__Element<T>, (lanes < rows ? lanes : rows)>;
  matrix<B, columns, rows> by_columns = transpose(m);
  T result;
  __FOR (column, columns)
    result[column] = dot((Side)v, (Side)by_columns[column]);
  return result;
}
template <class A, int rows, int width, class B, int height, int columns,
          class T = __CommonElement<A, B>>
matrix<T, rows, columns> mul(matrix<A, rows, width> a,
                             matrix<B, height, columns> b) {
  matrix<B, columns, height> by_columns = transpose(b);
  matrix<T, columns, rows> result;
  __FOR (column, columns)
    result[column] = mul(a, by_columns[column]);
  return transpose(result);
}
template <class A, int left, class B, int right>
__CommonElement<A, B> mul(vector<A, left> a, vector<B, right> b) {
  return dot(a, b);
}
template <class A, class B, class T = __Common<A, B>>
__OnlyIf<__is_arithmetic(B), T> mul(A a, B b) {
  return (T)a * (__Element<T>)b;
}
template <class A, class B, class T = __Common<A, B>>
__OnlyIf<__is_arithmetic(A) && !__is_arithmetic(B), T> mul(A a, B b) {
  return mul(b, a);
}

template <class T> T determinant(matrix<T, 1, 1> m) { return m[0][0]; }
template <class T> T determinant(matrix<T, 2, 2> m) {
  return m[0][0] * m[1][1] - m[0][1] * m[1][0];
}
template <class T> T determinant(matrix<T, 3, 3> m) {
  return dot(m[0], cross(m[1], m[2]));
}
/// It expands along the last row.
template <class T> T determinant(matrix<T, 4, 4> m) {
  vector<T, 4> a = m[0], b = m[1], c = m[2];
  return dot(m[3], vector<T, 4>(-dot(a.yzw, cross(b.yzw, c.yzw)),
                                dot(a.xzw, cross(b.xzw, c.xzw)),
                                -dot(a.xyw, cross(b.xyw, c.xyw)),
                                dot(a.xyz, cross(b.xyz, c.xyz))));
}

// What the compiler makes of `m._m00_m12`, and of an assignment to it. Each
// place is four times its row, plus its column.
template <int... places, class T, int rows, int columns>
vector<T, sizeof...(places)> __matrix_lanes(matrix<T, rows, columns> m) {
  return vector<T, sizeof...(places)>(m[places / 4][places % 4]...);
}
template <int... places, class Matrix, class Value>
void __set_matrix_lanes(inout Matrix m, Value value) {
  using T = vector<__Element<Matrix>, sizeof...(places)>;
  const int list[sizeof...(places)] = {places...};
  __FOR (lane, sizeof...(places))
    m[list[lane] / 4][list[lane] % 4] = ((T)value)[lane];
}
