//===- SPIRVAtomics.td -------------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What an atomic needs depends on the type that it works on.
//
//===----------------------------------------------------------------------===//

// An instruction that does for floats what `integer` does for integers. The
// rules below pick among its capabilities. `description` is for messages.
class FloatAtomicOp<int number, Op integer, Extension extension,
                    string description> : AtomicOp<number, Floats> {
  let IntegerForm = !cast<string>(integer);
  let DefiningExtension = "Extension::" # extension.Name;
  let Description = description;
}

// An atomic on `type`, as IR spells it, needs `capability`. A rule that lists
// the instruction beats one that lists none.
class AtomicRule<string type, string capability, list<string> ops = []> {
  string Type = type;
  code Capability = "Capability::" # capability;
  code Opcodes = Enumerators<"OpKind", ops>.Text;
  // Core SPIR-V has the atomic too, and leaves it open which devices do. So the
  // capability is declared where the target has it, and is never missed.
  bit IsOptional = false;
}

def AtomicRules : GenericTable {
  let FilterClass = "AtomicRule";
  let Fields = ["Type", "Capability", "Opcodes", "IsOptional"];
  string TypeOf_Capability = "code";
  string TypeOf_Opcodes = "code";
}

def : AtomicRule<"i64", "Int64Atomics">;
