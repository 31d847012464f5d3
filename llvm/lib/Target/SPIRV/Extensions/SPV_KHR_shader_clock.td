//===- SPV_KHR_shader_clock.td -----------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_shader_clock : Extension<AnyEnv,
    "Read a clock of the device, work-group or subgroup">,
    Registered<"3"> {
  let OpenCLName = "cl_khr_kernel_clock";
  let InDXC = true;
}

def : Capability<"ShaderClockKHR", 5055>, From<SPV_KHR_shader_clock>;

def OpReadClockKHR
    : BuiltinOp<5056, Typed<[IntegerClass], Lanes<[1, 2]>.Set>, [ScopeId]>,
      Under<"ShaderClockKHR">;

foreach prefix = ["clock_read_", "clock_read_hilo_"] in {
  def : Direct<prefix # "device", OpReadClockKHR>, InScope<DeviceScope>;
  def : Direct<prefix # "work_group", OpReadClockKHR>, InScope<WorkgroupScope>;
  def : Direct<prefix # "sub_group", OpReadClockKHR>, InScope<SubgroupScope>;
}
