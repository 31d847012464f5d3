//===- SPV_INTEL_fpga_memory_accesses.td -------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_fpga_memory_accesses : Extension<OpenCLEnv,
    "Bursts, caches and prefetching for one access on an FPGA">,
    Registered<"1", "draft", "SPV_ALTERA_fpga_memory_accesses"> {
  let Alias = "SPV_ALTERA_fpga_memory_accesses";
  let WhenOff = "kept as a string, with a warning";
}
def : Capability<"FPGAMemoryAccessesINTEL", 5898>, Altera,
      From<SPV_INTEL_fpga_memory_accesses>;

foreach i = 0...3 in {
  defvar name = ["BurstCoalesce", "CacheSize", "DontStaticallyCoalesce",
                 "Prefetch"][i] # "INTEL";
  def name : Decoration<name, !add(5899, i), !listsplat(Count<>, !and(i, 1))>,
             Under<"FPGAMemoryAccessesINTEL">, Altera, Hint, On<OnMemoryObject>;
  def : AnnotationRule<"params", !cast<Enumerant>(name)> {
    let Bit = !shl(1, i);
    let Companion = !if(!eq(i, 1), "cache-size", "");
  }
}
