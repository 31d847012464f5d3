//===- resources.h ----------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What all resources share. For clang, a resource is a struct whose first
// member is a handle, and which has the two functions that create one.
//
//===----------------------------------------------------------------------===//

inline uint NonUniformResourceIndex(uint index) {
  return __builtin_hlsl_resource_nonuniformindex(index);
}

// The implicit copy would move the handle as bytes, which the optimizer cannot
// follow.
#define __RESOURCE(Self)                                                       \
  Self() {}                                                                    \
  Self(__ConstantReference<Self> other) { __handle = other.__handle; }         \
  void operator=(__ConstantReference<Self> other) {                            \
    __handle = other.__handle;                                                 \
  }                                                                            \
  static Self __createFromBinding(uint slot, uint space, int count,            \
                                  uint index, __Text name) {                   \
    Self self;                                                                 \
    self.__handle = __builtin_hlsl_resource_handlefrombinding(                 \
        self.__handle, slot, space, count, index, name);                       \
    return self;                                                               \
  }                                                                            \
  static Self __createFromImplicitBinding(uint order, uint space, int count,   \
                                          uint index, __Text name) {           \
    Self self;                                                                 \
    self.__handle = __builtin_hlsl_resource_handlefromimplicitbinding(         \
        self.__handle, order, space, count, index, name);                      \
    return self;                                                               \
  }

/// Unlike __Reference, it can name a class that is not complete yet.
template <class T> struct __constant_of {
  static const T value;
};
template <class T>
using __ConstantReference = decltype((__constant_of<T>::value));
