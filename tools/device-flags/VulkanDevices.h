//===- VulkanDevices.h ------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Asks Vulkan's devices what they have.
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_DEVICE_FLAGS_VULKANDEVICES_H
#define TOOLS_DEVICE_FLAGS_VULKANDEVICES_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"

struct VulkanDevice {
  /// Returns clang's flags, for pointers of 64 bits or of 32.
  llvm::Expected<std::string> getFlags(bool WithAddresses) const;

  std::string Name;
  unsigned MinorVersion;
  /// The capabilities of SPIR-V that a kernel may not use.
  llvm::SmallVector<llvm::StringRef> Lacked;
  /// The extensions of SPIR-V that it may.
  llvm::SmallVector<llvm::StringRef> Extensions;
};

llvm::Expected<llvm::SmallVector<VulkanDevice, 0>> findVulkanDevices();

#endif // TOOLS_DEVICE_FLAGS_VULKANDEVICES_H
