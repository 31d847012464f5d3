//===- SPV_KHR_non_semantic_info.td ------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_non_semantic_info : Extension<AnyEnv,
    "Types, scopes and variables under -g">,
    Registered<"4"> {
  let InDXC = true;
  let WhenOff = "only lines";
}

def ShaderDebugInfo : InstructionSet<"NonSemantic.Shader.DebugInfo.100">;

// Every operand is an id.
multiclass DebugOps<int first, list<string> names> {
  foreach index = !range(names) in
    def NAME # names[index] : ValueOp<!add(first, index), [], [Id]>, Variadic {
      let Set = ShaderDebugInfo;
      let Name = "dbg_" # NAME # names[index];
    }
}

defm Debug : DebugOps<0,
    ["InfoNone", "CompilationUnit", "TypeBasic", "TypePointer", "TypeQualifier",
     "TypeArray", "TypeVector", "Typedef", "TypeFunction", "TypeEnum",
     "TypeComposite", "TypeMember"]>;
defm Debug : DebugOps<14, ["TypeTemplate", "TypeTemplateParameter"]>;
defm Debug : DebugOps<18, ["GlobalVariable"]>;
defm Debug : DebugOps<20, ["Function", "LexicalBlock"]>;
defm Debug : DebugOps<23, ["Scope", "NoScope", "InlinedAt", "LocalVariable"]>;
defm Debug : DebugOps<28, ["Declare", "Value", "Operation", "Expression"]>;
defm Debug : DebugOps<35, ["Source"]>;
defm Debug : DebugOps<101,
    ["FunctionDefinition", "SourceContinued", "Line", "NoLine"]>;

// The Khronos Translator defines this set. The operands are a symbol, a name,
// and the values.
def AuxData : InstructionSet<"NonSemantic.AuxData">;
foreach index = 0...3 in {
  defvar name = ["FunctionMetadata", "FunctionAttribute", "GlobalVariableMetadata",
                 "GlobalVariableAttribute"][index];
  def aux_ # name : ValueOp<index, [], [Id]>, Variadic,
                    Since<16, ["SPV_KHR_non_semantic_info"]> {
    let Set = AuxData;
    let Name = "aux_" # name;
  }
}
