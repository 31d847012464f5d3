//===- SPV_INTEL_hw_thread_queries.td ----------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_hw_thread_queries : Extension<OpenCLEnv,
    "Ask which thread and which part of a GPU runs the code">,
    Unregistered</*inGrammar=*/false>;

def : Capability<"HWThreadQueryINTEL", 6134>, From<SPV_INTEL_hw_thread_queries>;

def : BuiltIn<"SubDeviceIDINTEL", 6135>, Under<"HWThreadQueryINTEL">;
def : BuiltIn<"GlobalHWThreadIDINTEL", 6136>, Under<"HWThreadQueryINTEL">;
