//===- SPV_INTEL_16bit_atomics.td --------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_16bit_atomics : Extension<AnyEnv,
    "Atomics on 16-bit integers and on bfloat">,
    Unregistered</*inGrammar=*/false> {
  let Implies = ["SPV_EXT_shader_atomic_float_add", "SPV_EXT_shader_atomic_float_min_max"];
  let IsReadByTranslator = false;
  let WhenOff = "a loop on 32 bits; to load, store or exchange a bfloat, an error";
}

class Atomic16<string name, int value, string implied>
    : Capability<name # "INTEL", value>, From<SPV_INTEL_16bit_atomics>,
      Needs<[implied]>;
def : Atomic16<"AtomicInt16CompareExchange", 6260, "Int16">;
def : Atomic16<"Int16Atomics", 6261, "AtomicInt16CompareExchangeINTEL">,
      Provides<ShortAtomics>;
def : Atomic16<"AtomicBFloat16LoadStore", 6262, "BFloat16TypeKHR">;
def : Atomic16<"AtomicBFloat16Add", 6255, "BFloat16TypeKHR">;
def : Atomic16<"AtomicBFloat16MinMax", 6256, "BFloat16TypeKHR">;

let IsOptional = true in {
  def : AtomicRule<"i16", "Int16AtomicsINTEL">;
  def : AtomicRule<"i16", "AtomicInt16CompareExchangeINTEL",
                   ["OpAtomicLoad", "OpAtomicStore", "OpAtomicExchange",
                    "OpAtomicCompareExchange", "OpAtomicCompareExchangeWeak"]>;
}
def : AtomicRule<"bfloat", "AtomicBFloat16LoadStoreINTEL">;
def : AtomicRule<"bfloat", "AtomicBFloat16AddINTEL", ["OpAtomicFAddEXT"]>;
def : AtomicRule<"bfloat", "AtomicBFloat16MinMaxINTEL", FloatExtremes>;
