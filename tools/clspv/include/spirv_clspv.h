//===- spirv_clspv.h - OpenCL C under clvk ------------------------*- C -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The stand-in for clspv includes this first. It has Arm's dot products, which
// clvk offers on every device that has those of Khronos.
//
//===----------------------------------------------------------------------===//

// It was hidden from clang's own header, which takes it for every extension.
#define __SPIRV__ 1

// OpenCL C 1.1 has no static functions.
#define __ARM_DOT                                                              \
  inline __attribute__((overloadable, always_inline, internal_linkage))

// Where a device has these, clang declares them as functions of the driver.
#ifdef cl_arm_integer_dot_product_accumulate_int16
#define arm_dot __arm_dot
#define arm_dot_acc __arm_dot_acc
#define arm_dot_acc_sat __arm_dot_acc_sat
#endif

#ifdef cl_arm_integer_dot_product_int8
#define __ARM_DOTS_OF_BYTES(__vector, __sum)                                   \
  __ARM_DOT __sum arm_dot(__vector __a, __vector __b) {                        \
    return dot(__a, __b);                                                      \
  }                                                                            \
  __ARM_DOT __sum arm_dot_acc(__vector __a, __vector __b, __sum __c) {         \
    return (uint)dot(__a, __b) + (uint)__c;                                    \
  }                                                                            \
  __ARM_DOT __sum arm_dot_acc_sat(__vector __a, __vector __b, __sum __c) {     \
    return dot_acc_sat(__a, __b, __c);                                         \
  }
__ARM_DOTS_OF_BYTES(char4, int)
__ARM_DOTS_OF_BYTES(uchar4, uint)
#undef __ARM_DOTS_OF_BYTES
#endif

#ifdef cl_arm_integer_dot_product_accumulate_int16
#define __ARM_DOT_OF_SHORTS(__vector, __sum)                                   \
  __ARM_DOT __sum arm_dot_acc(__vector __a, __vector __b, __sum __c) {         \
    return (uint)__a.x * (uint)__b.x + (uint)__a.y * (uint)__b.y + (uint)__c;  \
  }
__ARM_DOT_OF_SHORTS(short2, int)
__ARM_DOT_OF_SHORTS(ushort2, uint)
#undef __ARM_DOT_OF_SHORTS
#endif

#undef __ARM_DOT
