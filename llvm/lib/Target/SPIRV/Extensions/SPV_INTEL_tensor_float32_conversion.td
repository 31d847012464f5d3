//===- SPV_INTEL_tensor_float32_conversion.td --------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_tensor_float32_conversion : Extension<OpenCLEnv,
    "Round a float to TF32">,
    Registered<"3">;

def : Capability<"TensorFloat32RoundingINTEL", 6425>,
      From<SPV_INTEL_tensor_float32_conversion>;

def OpRoundFToTF32INTEL : UnaryOp<6426, Typed<[FloatClass], width = 32>>,
                          Under<"TensorFloat32RoundingINTEL">, Elementwise;
