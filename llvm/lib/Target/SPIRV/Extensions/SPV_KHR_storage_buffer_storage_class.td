//===- SPV_KHR_storage_buffer_storage_class.td -------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_storage_buffer_storage_class : Extension<VulkanEnv,
    "Storage buffers as a storage class; core in 1.3">,
    Registered<"1"> {
  let DefaultForHostedKernels = true;
}
