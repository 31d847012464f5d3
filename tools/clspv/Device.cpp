//===- Device.cpp ---------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Device.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang::clspv;
using llvm::StringRef;

/// The versions of SPIR-V that came with Vulkan 1.1, 1.2 and 1.3.
static constexpr unsigned WithSubgroups = 3, WithAddresses = 5, Latest = 6;

static void addIf(Words &List, bool Condition,
                  std::initializer_list<const char *> Added) {
  if (Condition)
    List.insert(List.end(), Added.begin(), Added.end());
}

unsigned Device::getMinor() const {
  return Minor.value_or(HasAddresses ? WithAddresses : 0);
}

bool Device::mayHave(StringRef Feature) const {
  return Features.empty() || Features.contains(Feature);
}

bool Device::hasSubgroups() const {
  return getMinor() >= WithSubgroups && mayHave("__opencl_c_subgroups");
}

llvm::Error Device::check() const {
  if (Has64Bits != HasAddresses)
    return llvm::createStringError(
        "-arch=spir64 and -physical-storage-buffers go together; for clvk, set "
        "both CLVK_SPIRV_ARCH=spir64 and CLVK_PHYSICAL_ADDRESSING=1, or "
        "neither");
  if (HasAddresses && getMinor() < WithAddresses)
    return llvm::createStringError(
        "-physical-storage-buffers needs Vulkan 1.2 and -spv-version=1.5");
  return llvm::Error::success();
}

Words Device::getBackendFlags() const {
  // clvk refuses these whatever the device can do.
  Words Lacked = {"GroupNonUniformClustered", "GroupNonUniformShuffleRelative",
                  "Int64Atomics", "SignedZeroInfNanPreserve",
                  "VulkanMemoryModelDeviceScope"};
  addIf(Lacked, !HasHalves, {"Float16"});
  addIf(Lacked, !HasDoubles, {"Float64"});
  addIf(Lacked, !HasBytes, {"Int8"});
  addIf(Lacked, !StoresBytes, {"StorageBuffer8BitAccess"});
  // No flag tells of Int16, and words will do.
  addIf(Lacked, !StoresShorts, {"StorageBuffer16BitAccess"});
  addIf(Lacked, !StoresShorts && !HasHalves, {"Int16"});
  addIf(Lacked, !HasAddresses && !mayHave("__opencl_c_int64"), {"Int64"});
  addIf(Lacked, !HasDotProducts, {"DotProduct"});
  addIf(Lacked, !HasDotProducts || !HasBytes,
        {"DotProductInput4x8Bit", "DotProductInputAll"});

  Words Flags = {std::string("--target=spirv") + (Has64Bits ? "64" : "32") +
                     "v1." + llvm::utostr(getMinor()) + "-unknown-vulkan",
                 "--spirv-device-lacks=" + llvm::join(Lacked, ","), "-mllvm",
                 "-spirv-for-clvk"};
  for (StringRef Type : {"half", "float", "double"})
    if (!Rounded.contains(Type))
      Flags.insert(Flags.end(),
                   {"-mllvm", "-spirv-no-rounding-mode=" + Type.str()});
  return Flags;
}

Words Device::getMacros(bool HasFeatures) const {
  auto Has = [&](StringRef Feature) {
    return !HasFeatures || Features.contains(Feature);
  };
  Words Names = {"cl_arm_non_uniform_work_group_size",
                 "cl_arm_printf",
                 "cl_khr_byte_addressable_store",
                 "cl_khr_global_int32_base_atomics",
                 "cl_khr_global_int32_extended_atomics",
                 "cl_khr_local_int32_base_atomics",
                 "cl_khr_local_int32_extended_atomics"};
  addIf(Names, HasImages && Has("__opencl_c_3d_image_writes"),
        {"cl_khr_3d_image_writes"});
  addIf(Names, HasHalves, {"cl_khr_fp16"});
  addIf(Names, HasDoubles && Has("__opencl_c_fp64"), {"cl_khr_fp64"});
  addIf(Names, hasSubgroups(),
        {"cl_khr_subgroup_ballot", "cl_khr_subgroup_non_uniform_vote",
         "cl_khr_subgroup_shuffle"});
  addIf(Names, hasSubgroups() && getMinor() == Latest,
        {"cl_intel_required_subgroup_size", "cl_khr_subgroup_rotate"});
  addIf(Names, HasDotProducts, {"cl_arm_integer_dot_product_accumulate_int16"});
  addIf(Names, HasDotProducts && HasBytes,
        {"cl_arm_integer_dot_product_accumulate_int8",
         "cl_arm_integer_dot_product_accumulate_saturate_int8",
         "cl_arm_integer_dot_product_int8", "cl_khr_integer_dot_product",
         "__opencl_c_integer_dot_product_input_4x8bit",
         "__opencl_c_integer_dot_product_input_4x8bit_packed"});
  // clvk lists the features of images even for a device that has none.
  for (StringRef Feature : Features.keys())
    if (HasFeatures && (HasImages || !Feature.contains("image")) &&
        (HasDoubles || Feature != "__opencl_c_fp64"))
      Names.push_back(Feature.str());
  return Names;
}

Words Device::getLanguageFlags(StringRef Standard) const {
  bool HasFeatures = Standard.equals_insensitive("CL3.0") ||
                     Standard.equals_insensitive("CLC++2021");
  StringRef Version = HasFeatures                               ? "300"
                      : Standard.starts_with_insensitive("CL1") ? "120"
                                                                : "200";
  Words Flags = {"-cl-std=" + Standard.str(),
                 "-D__OPENCL_VERSION__=" + Version.str(),
                 "-DVULKAN=100",
                 HasImages ? "-D__IMAGE_SUPPORT__" : "-U__IMAGE_SUPPORT__",
                 "-U__SPIRV__",
                 "-include",
                 "spirv_clspv.h"};
  addIf(Flags, HasFeatures && !mayHave("__opencl_c_int64"),
        {"-U__opencl_c_int64"});
  // These three only let a pragma relax the language.
  std::string Extensions = "-cl-ext=-all,+__cl_clang_bitfields,"
                           "+__cl_clang_non_portable_kernel_param_types,"
                           "+__cl_clang_variadic_functions";
  Words Macros = getMacros(HasFeatures);
  // OpenCL C 2.0 always has these, and clang hides their functions without
  // them.
  addIf(Macros, Version == "200",
        {"__opencl_c_atomic_order_acq_rel", "__opencl_c_atomic_order_seq_cst",
         "__opencl_c_atomic_scope_all_devices",
         "__opencl_c_atomic_scope_device", "__opencl_c_generic_address_space",
         "__opencl_c_work_group_collective_functions"});
  addIf(Macros, Version == "200" && HasImages,
        {"__opencl_c_images", "__opencl_c_read_write_images"});
  // clang defines the macro only of an extension that it knows.
  for (const std::string &Name : Macros) {
    Extensions += ",+" + Name;
    Flags.push_back("-D" + Name);
  }
  Flags.insert(Flags.end(), {"-Xclang", Extensions});
  return Flags;
}
