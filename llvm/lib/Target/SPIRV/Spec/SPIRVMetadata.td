//===- SPIRVMetadata.td ------------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A rule turns one kind of function metadata into an execution mode or a
// decoration; SPIRVResolveMetadata.cpp follows the rules.
//
//===----------------------------------------------------------------------===//

// The metadata's operands are the target's parameters: an integer for a
// literal, a nested node for an id and a name for an enumerant. Where rules
// share a name, the first operand picks one.
class MetadataRule<string name, Enumerant target> {
  string Name = name;
  OperandKind Kind = target.Kind;
  bits<32> Value = target.Value;
  // The rule applies only to a first operand in this range.
  list<int> Range = [];
  // Applying the rule gives this warning.
  string Warning = "";
  // The value of the parameters that the metadata leaves out, or -1.
  int Default = -1;
  // A first operand of 0 asks for nothing. For a target without parameters
  // that makes the metadata a switch.
  bit IgnoresZero = false;
  // Other metadata, whose operand is the last parameter.
  string Companion = "";
  // The operands are strings, in any order: the keyword picks the rule, and the
  // parameter says whether the option is there.
  string Keyword = "";
  string Option = "";
  // The first operand stands for its type, which is encoded as for VecTypeHint.
  bit TakesType = false;

  code Bounds = "{" # !interleave(Range, ", ") # "}";
  code DefaultValue = !if(!lt(Default, 0), "std::nullopt", !cast<string>(Default));
}

def MetadataRules : GenericTable {
  let FilterClass = "MetadataRule";
  let Fields = ["Name", "Kind", "Value", "Bounds", "Warning", "DefaultValue",
                "IgnoresZero", "Companion", "Keyword", "Option", "TakesType"];
  string TypeOf_Kind = "OperandKind";
  string TypeOf_Bounds = "code";
  string TypeOf_DefaultValue = "code";
}

// A clang attribute that becomes the metadata of a rule. It takes the target's
// parameters, or "auto" where the metadata takes AutoName.
class SourceAttribute<string name, MetadataRule rule> {
  string Name = name;
  string Metadata = rule.Name;
  string AutoName = "";
  // The least value of an argument, where that is above the target's own.
  bits<32> Min = 0;
}

def SourceAttributes : GenericTable {
  let FilterClass = "SourceAttribute";
  let CppTypeName = "SourceAttributeRecord";
  let Fields = ["Name", "Metadata", "AutoName", "Min"];
}

let Default = 1 in {
  def LocalSizeRule : MetadataRule<"reqd_work_group_size", LocalSizeMode>;
  def : MetadataRule<"work_group_size_hint", LocalSizeHintMode>;
}
def : MetadataRule<"intel_reqd_sub_group_size", SubgroupSizeMode>;
def : MetadataRule<"vec_type_hint", VecTypeHintMode> { let TakesType = true; }

// TableGen refuses an empty table, so this row without a name stands for none.
def : SourceAttribute<"", LocalSizeRule>;

// A "{key:operands}" in an annotation, which stands for a decoration. Numbers
// are separated by commas, and strings by colons.
class AnnotationRule<string key, Enumerant target> {
  string Key = key;
  bits<32> Value = target.Value;
  // The one operand is a mask, and the rule applies if it has this bit.
  bits<32> Bit = !if(!empty(target.ParameterSpecs), 1, 0);
  // With a bit: the key that has the decoration's parameter, which else is 0.
  string Companion = "";
}
def AnnotationRules : GenericTable {
  let FilterClass = "AnnotationRule";
  let Fields = ["Key", "Value", "Bit", "Companion"];
}
def : AnnotationRule<"", LocalSizeMode>;

// A hint in !llvm.loop, and the LoopControl that it becomes.
class LoopHintRule<string name, string control> {
  string Name = "llvm.loop." # name;
  code Bit = "LoopControl::" # control;
  // The hint has no operand, and the control's is 0.
  bit StandsForZero = false;
  // If the control takes several numbers of 64 bits: which of them this is.
  bits<8> Part = 0;
}
def LoopHintRules : GenericTable {
  let FilterClass = "LoopHintRule";
  let Fields = ["Name", "Bit", "StandsForZero", "Part"];
  string TypeOf_Bit = "code";
}
def : LoopHintRule<"unroll.enable", "Unroll">;
def : LoopHintRule<"unroll.full", "Unroll">;
def : LoopHintRule<"unroll.disable", "DontUnroll">;
def : LoopHintRule<"unroll.count", "PartialCount">;
def : LoopHintRule<"ivdep.enable", "DependencyInfinite">;
def : LoopHintRule<"ivdep.safelen", "DependencyLength">;
