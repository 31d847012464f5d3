//===- SPV_INTEL_memory_access_aliasing.td -----------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_memory_access_aliasing : Extension<OpenCLEnv,
    "Pass on !alias.scope and !noalias">,
    Unregistered</*inGrammar=*/true> {
  let WhenOff = "dropped";
}

def : Capability<"MemoryAccessAliasingINTEL", 5910>,
      From<SPV_INTEL_memory_access_aliasing>;

let Capabilities = ["MemoryAccessAliasingINTEL"], FirstVersion = NoVersion in {
  def : Decoration<"AliasScopeINTEL", 5914, [Id]>;
  def : Decoration<"NoAliasINTEL", 5915, [Id]>;

  let EnabledBy = ["SPV_INTEL_memory_access_aliasing"] in {
    def : MemoryAccess<"AliasScopeINTELMask", 0x10000, [Id]>;
    def : MemoryAccess<"NoAliasINTELMask", 0x20000, [Id]>;
    def OpAliasDomainDeclINTEL : DeclOp<5911, [], [Id]>;
    def OpAliasScopeDeclINTEL : DeclOp<5912, [Id], [Id]>;
    def OpAliasScopeListDeclINTEL : DeclOp<5913, [Id]>, Variadic;
  }
}
