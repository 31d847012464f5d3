//===- SPIRVRecords.td - Classes that describe SPIR-V ------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The vocabulary in which extensions, enumerants and instructions are declared,
// and the tables that SPIRVTables.h generates from them.
//
//===----------------------------------------------------------------------===//

// A C++ enum of all the records of the class that has this def's name.
class NameEnum : GenericEnum { let FilterClass = NAME; }

// A C++ initializer list of enumerators.
class Enumerators<string scope, list<string> names> {
  string Text = "{" # !interleave(!foreach(n, names, scope # "::" # n), ", ")
                # "}";
}

//===----------------------------------------------------------------------===//
// Extensions
//===----------------------------------------------------------------------===//

defvar OpenCLEnv = 1;
defvar VulkanEnv = 2;
defvar AnyEnv = !or(OpenCLEnv, VulkanEnv);

// The def's name is the extension's.
class Extension<int environments, string summary> {
  Extension Self = !cast<Extension>(NAME);
  string Name = NAME;
  bits<2> Environments = environments;
  string Summary = summary;
  // Another name of the same extension. It is written only if the main name
  // was not enabled.
  string Alias = "";
  // The extension of OpenCL by which a device says that it takes this one.
  string OpenCLName = "";
  // The vendors whose triples enable it unasked. AMD's reader lacks the others,
  // so there even "all" leaves them out.
  bit DefaultForIntel = false;
  bit DefaultForAMD = true;
  // OpenCL C on Vulkan has it unless it is turned off by name. Its kernels rely
  // on it wherever the version of SPIR-V does not have it in core.
  bit DefaultForHostedKernels = false;
  // Whether the drivers that are built on the Khronos Translator's reader take
  // it. For them, "all" leaves out the others.
  bit IsReadByTranslator = true;
  // Whether -fspv-extension=DXC enables it.
  bit InDXC = false;
  // It would change nearly every module, so no group or vendor enables it.
  bit IsOnlyByName = false;
  // No IR asks for it. It is known because toolchains pass its name.
  bit IsOnlyAName = false;
  // Below this version it is as if it were off.
  bits<8> MinVersion = 10;
  // Those that its specification builds on. Naming it allows them too.
  list<string> Implies = [];
  code Implied = Enumerators<"Extension", Implies>.Text;
  // For the manual: what happens to IR that needs it while it is off.
  string WhenOff = "error";
  // Where its numbers and its rules come from. One of the classes below sets
  // these.
  string Specification = "";
  string Revision = "";
  string Status = "";
}

// The extension is the file of that name in Khronos' registry, in the folder of
// its vendor. The revision and the status are what that file says of itself.
class Registered<string revision, string status = "complete",
                 string file = NAME> {
  string Specification = file;
  string Revision = revision;
  string Status = status;
}

// Its vendor has only a draft. The Khronos grammar has the numbers of some, and
// the others are as Intel's front ends and tools write them.
class Unregistered<bit inGrammar, string revision = ""> {
  string Specification = !if(inGrammar, "the Khronos grammar", "Intel's draft");
  string Revision = revision;
  string Status = "unregistered";
}

def Extension : NameEnum;
def Extensions : GenericTable {
  let FilterClass = "Extension";
  let CppTypeName = "ExtensionInfo";
  let Fields = ["Self", "Name", "Alias", "OpenCLName", "Summary", "Environments",
                "DefaultForIntel", "DefaultForAMD", "DefaultForHostedKernels",
                "IsReadByTranslator", "InDXC", "IsOnlyByName", "IsOnlyAName",
                "MinVersion", "Status", "Implied"];
  string TypeOf_Implied = "code";
  string TypeOf_Self = "Extension";
  let PrimaryKey = ["Self"];
  let PrimaryKeyName = "lookupExtension";
}

//===----------------------------------------------------------------------===//
// Abilities

// What the core of the backend can do without, but makes use of where an
// extension's capability provides it. The core asks for the ability, and never
// for the extension.
class Ability;
def Ability : NameEnum;
// Vectors of any length, and integers of any width.
def LongVectors : Ability;
def AnyIntegerWidth : Ability;
// The type bfloat, and computing with it.
def BFloatType : Ability;
def BFloatArithmetic : Ability;
def FunctionPointers : Ability;
def ShortAtomics : Ability;
// A fast-math mask says whether an instruction may be contracted.
def ContractionInMasks : Ability;
// The type i4, where nothing computes with it.
def FourBitIntegers : Ability;
// Structs and constants that take several instructions.
def LongComposites : Ability;
// Poison, and an instruction that freezes it.
def PoisonValues : Ability;
// Pointers that do not say what they point to.
def UntypedPointers : Ability;
// A rounding mode on a quotient or a square root.
def RoundedDivideSqrt : Ability;
// A trap stops the whole kernel.
def Aborts : Ability;
// On Vulkan: local memory that is seen as several types, and buffers whose
// indices have 64 bits.
def LocalViews : Ability;
def WideIndices : Ability;

// Availability
//===----------------------------------------------------------------------===//

// A version is written without its dot.
defvar NoVersion = 255;

// What an enumerant or an instruction needs, as the Khronos grammar puts it:
// any one of the capabilities, and either a version in the range or any one of
// the extensions. Records are named by strings, so that the core can name an
// extension that is declared later; a wrong name does not compile.
class Availability {
  list<string> Capabilities = [];
  list<string> EnabledBy = [];
  int FirstVersion = 10;
  int LastVersion = NoVersion;

  code Needs = "{" # Enumerators<"Capability", Capabilities>.Text # ", "
               # Enumerators<"Extension", EnabledBy>.Text # ", " # FirstVersion
               # ", " # LastVersion # "}";
}

class Needs<list<string> capabilities> {
  list<string> Capabilities = capabilities;
}
class Since<int version, list<string> extensions = []> {
  int FirstVersion = version;
  list<string> EnabledBy = extensions;
}
class Until<int version> { int LastVersion = version; }
// Not in core: brought by this extension, or under this capability.
class From<Extension extension> : Since<NoVersion, [extension.Name]>;
class Under<string capability> : Needs<[capability]>, Since<NoVersion>;

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

class OperandKind {
  OperandKind Self = !cast<OperandKind>(NAME);
  string Name = NAME;
  string Enumerator = NAME # "Operand";
  // LLVM 19's text, which users' tests match, has no names for its enumerants.
  bit IsPrintedAsNumber = false;
}
class PrintedAsNumber { bit IsPrintedAsNumber = true; }
def OperandKind : NameEnum { let NameField = "Enumerator"; }
def OperandKinds : GenericTable {
  let FilterClass = "OperandKind";
  let CppTypeName = "OperandKindInfo";
  let Fields = ["Self", "Name", "IsPrintedAsNumber"];
  string TypeOf_Self = "OperandKind";
  let PrimaryKey = ["Self"];
  let PrimaryKeyName = "lookupOperandKind";
}

// One operand of an instruction, or one parameter of an enumerant.
class OperandSpec<string kind> {
  string Kind = kind;
  string Form = kind;
  // The range of a number that metadata or a builtin call gives.
  int Min = -2147483648;
  int Max = 0xffffffff;
  bit IsPowerOfTwo = false;
  // The types that an id may have; see SPIRVTypeRules.td.
  string Rule = "{}";

  code Init = "{" # Kind # "Operand, OperandForm::" # Form # ", " # Min
              # "LL, " # Max # "LL, " # !if(IsPowerOfTwo, "true", "false")
              # ", " # Rule # "}";
}

class OperandList<list<OperandSpec> operands> {
  string Text = "{" # !interleave(!foreach(o, operands, o.Init), ", ") # "}";
}

class BasicKind : OperandKind, OperandSpec<NAME>;
def Id : BasicKind;
def Literal : BasicKind;
def String : BasicKind;
// These take all the remaining words: a constant's value, the cases of a
// switch, and an instruction that is an operand of another.
def ConstantBits : BasicKind;
def SwitchCases : BasicKind;
def ExtendedInstr : BasicKind;
def ConstantInstr : BasicKind;

class Count<int min = 0, int max = 0xffffffff> : OperandSpec<"Literal"> {
  let Min = min;
  let Max = max;
}
// The id of a 32-bit constant.
class CountId<int min = 0> : OperandSpec<"Id"> { let Min = min; }

let IsPowerOfTwo = true in {
  def ByteAlignment : Count<1>;
  def ByteAlignmentId : CountId<1>;
}

// A number that may be repeated until the instruction ends.
def LiteralList : OperandKind, OperandSpec<"Literal"> {
  let Kind = "LiteralList";
}
// Says how many pairs of an id and a number follow.
def PairCount : OperandKind, OperandSpec<"Literal"> { let Kind = "PairCount"; }
// The bits of a float.
def LiteralFloat : OperandKind, OperandSpec<"Literal"> {
  let Kind = "LiteralFloat";
}
// The width of a float type; and the id of that type, which metadata names by
// any value of it.
def FloatWidth : OperandKind, Count<16, 64> {
  let Kind = "FloatWidth";
  let IsPowerOfTwo = true;
}
def FloatTypeId : OperandKind, OperandSpec<"Id"> { let Kind = "FloatTypeId"; }

// A kind of enumerants. It needs a class of the same name.
class EnumKind : OperandKind, OperandSpec<NAME>, NameEnum {
  let Form = "Enum";
  let NameField = "Identifier";
  let ValueField = "Value";
}
class MaskKind : EnumKind { let Form = "Mask"; }

//===----------------------------------------------------------------------===//
// Enumerants
//===----------------------------------------------------------------------===//

// What metadata may put a decoration on.
defvar OnFunction = 1;
defvar OnVariable = 2;
defvar OnPointerParameter = 4;
defvar OnOtherParameter = 8;
defvar OnPointerResult = 16;
defvar OnConversion = 32;
defvar OnFloatArithmetic = 64;
defvar OnIntegerArithmetic = 128;
defvar OnOtherResult = 256;
defvar OnLocalVariable = 512;
defvar OnMember = 1024;
defvar OnDeclaration = !or(OnVariable, OnLocalVariable, OnPointerParameter);
defvar OnMemoryObject = !or(OnDeclaration, OnPointerResult);
defvar OnParameter = !or(OnPointerParameter, OnOtherParameter);
defvar OnAnything = 1023;

class Enumerant<EnumKind kind, string name, int value,
                list<OperandSpec> parameters = []> : Availability {
  OperandKind Kind = kind;
  string Name = name;
  string Identifier = name;
  bits<32> Value = value;
  list<OperandSpec> ParameterSpecs = parameters;
  code Parameters = OperandList<parameters>.Text;
  // The other name of an Intel enumerant. It is printed in a module that
  // declares an extension by its alias.
  string AliasVendor = "INTEL";
  string Alias = !subst("INTEL", AliasVendor, name);
  bits<2> Environments = AnyEnv;

  // For a capability: the Ability that it gives the backend.
  code ProvidedAbility = "std::nullopt";
  // The function attribute or the linkage, as IR spells it, that asks for this
  // enumerant. It gets it where the target has it.
  string AskedForBy = "";

  // The rest is for the modes and decorations that metadata asks for.
  bits<11> Targets = 0;
  // For a hint about the accesses that use a pointer: the address spaces that it
  // may be in. A cast of the pointer has the hint too.
  bits<32> AccessedSpaces = 0;
  // A hint changes no result, so it is dropped where it is not available.
  bit IsHint = false;
  // It is dropped there too, but without a warning: the module then promises
  // less, and loses nothing.
  bit IsOptional = false;
  // A target takes only one enumerant of a group.
  string Group = name;
  // It may be repeated, with another first parameter each time.
  bit IsRepeatable = false;
  // For a mode that takes ids, the one that says the same with literals.
  string LiteralForm = "";
  // For a mode: with it, arithmetic does not round to the nearest.
  bit ChangesRounding = false;
  // For a mode: a capability that drivers expect, beside the grammar's.
  code ExtraCapability = "std::nullopt";
}

class On<int targets> { bits<11> Targets = targets; }
class Hint { bit IsHint = true; }
class InGroup<string group> { string Group = group; }
class Repeatable { bit IsRepeatable = true; }
class IdFormOf<string mode> { string LiteralForm = mode; }
class OnlyIn<int environments> { bits<2> Environments = environments; }
class AlsoBy<string vendor> { string AliasVendor = vendor; }
class Optional { bit IsOptional = true; }
class DirectedRounding { bit ChangesRounding = true; }
class AskedBy<string spelling> { string AskedForBy = spelling; }
class Provides<Ability ability> {
  code ProvidedAbility = "Ability::" # !cast<string>(ability);
}
class AlsoDeclares<string capability> {
  code ExtraCapability = "Capability::" # capability;
}

def Enumerants : GenericTable {
  let FilterClass = "Enumerant";
  let CppTypeName = "EnumerantInfo";
  let Fields = ["Kind", "Value", "Name", "Alias", "Needs", "Parameters",
                "Environments", "ProvidedAbility", "AskedForBy", "Targets",
                "AccessedSpaces",
                "IsHint", "IsOptional", "Group", "IsRepeatable", "LiteralForm",
                "ChangesRounding", "ExtraCapability"];
  string TypeOf_ProvidedAbility = "code";
  string TypeOf_ExtraCapability = "code";
  string TypeOf_Kind = "OperandKind";
  string TypeOf_Needs = "code";
  string TypeOf_Parameters = "code";
  let PrimaryKey = ["Kind", "Value"];
  let PrimaryKeyName = "lookupEnumerant";
}

//===----------------------------------------------------------------------===//
// Instructions
//===----------------------------------------------------------------------===//

class InstructionSet<string importName> {
  InstructionSet Self = !cast<InstructionSet>(NAME);
  string ImportName = importName;
}
def InstructionSet : NameEnum;
def InstructionSets : GenericTable {
  let FilterClass = "InstructionSet";
  let CppTypeName = "InstructionSetInfo";
  let Fields = ["Self", "ImportName"];
  string TypeOf_Self = "InstructionSet";
  let PrimaryKey = ["Self"];
  let PrimaryKeyName = "lookupInstructionSet";
}
def Core : InstructionSet<"">;

class Op<int number, list<OperandSpec> operands = [],
         list<OperandSpec> optional = []> : Availability {
  Op Opcode = !cast<Op>(NAME);
  // What follows "Op" in text, and "__spirv_" in the name of a builtin.
  string Name = !substr(NAME, 2);
  // As for an enumerant.
  string AliasVendor = "INTEL";
  string Alias = !subst("INTEL", AliasVendor, Name);
  InstructionSet Set = Core;
  bits<16> Number = number;
  bit HasResult = false;
  bit HasType = false;
  // Whether the last operand may be repeated.
  bit IsVariadic = false;
  bit IsBuiltin = false;
  // It ends a block, or has to stand right before what does.
  bit IsTerminator = false;
  bit IsAtomic = false;
  // It changes no result, so it is dropped where it is not available.
  bit IsHint = false;
  // It takes a rounding mode or saturation from the suffix of a builtin's name.
  bit IsConversion = false;
  // It also works on each element of a composite handle, such as a matrix.
  bit IsElementwise = false;
  // The Khronos grammar has a plain number where this has a mask.
  bit HasNumericMask = false;
  // The scopes that its first operand may be, with bit N for scope N; 0 if it
  // has no such rule.
  bits<8> Scopes = 0;
  // These three are for the classes of SPIRVAtomics.td.
  code IntegerForm = "std::nullopt";
  code DefiningExtension = "std::nullopt";
  string Description = "";
  OperandSpec ResultSpec = Id;
  list<OperandSpec> OperandSpecs = !listconcat(operands, optional);
  bits<8> NumRequired = !size(operands);
  code Result = ResultSpec.Init;
  code Operands = OperandList<OperandSpecs>.Text;
}

class Variadic { bit IsVariadic = true; }
class Terminator { bit IsTerminator = true; }
class Atomic { bit IsAtomic = true; }
class Conversion { bit IsConversion = true; }
class Elementwise { bit IsElementwise = true; }


defvar WorkgroupOnly = !shl(1, 2);
defvar SubgroupOnly = !shl(1, 3);

// An instruction with a result but no type, and one with both.
class DeclOp<int number, list<OperandSpec> operands = [],
             list<OperandSpec> optional = []> : Op<number, operands, optional> {
  let HasResult = true;
}
class ValueOp<int number, list<OperandSpec> operands = [],
              list<OperandSpec> optional = []>
    : DeclOp<number, operands, optional> {
  let HasType = true;
}

// Instructions that IR may call as __spirv_<Name>. Their operands carry the
// rules that such a call is checked against.
class BuiltinOp<int number, OperandSpec result, list<OperandSpec> operands = [],
                list<OperandSpec> optional = []>
    : ValueOp<number, operands, optional> {
  let IsBuiltin = true;
  let ResultSpec = result;
}
class VoidBuiltinOp<int number, list<OperandSpec> operands,
                    list<OperandSpec> optional = []>
    : Op<number, operands, optional> {
  let IsBuiltin = true;
}

// The backend's own numbers: unlike SPIR-V's, they tell the sets apart.
def OpKind : GenericEnum { let FilterClass = "Op"; }

def Instrs : GenericTable {
  let FilterClass = "Op";
  let CppTypeName = "InstrInfo";
  let Fields = ["Opcode", "Name", "Alias", "Set", "Number", "Needs",
                "HasResult", "HasType", "IsBuiltin", "IsVariadic",
                "IsTerminator", "IsAtomic", "IsHint", "IsConversion", "IsElementwise",
                "HasNumericMask", "Scopes", "NumRequired",
                "IntegerForm", "DefiningExtension", "Description", "Result",
                "Operands"];
  string TypeOf_Opcode = "OpKind";
  string TypeOf_IntegerForm = "code";
  string TypeOf_DefiningExtension = "code";
  string TypeOf_Set = "InstructionSet";
  string TypeOf_Needs = "code";
  string TypeOf_Result = "code";
  string TypeOf_Operands = "code";
  let PrimaryKey = ["Opcode"];
  let PrimaryKeyName = "lookupInstrByOpcode";
}
def lookupInstrByNumber : SearchIndex {
  let Table = Instrs;
  let Key = ["Set", "Number"];
}
def lookupInstrByName : SearchIndex {
  let Table = Instrs;
  let Key = ["Name"];
}

// In the name of any builtin, `other` may stand for `vendor`.
class VendorAlias<string vendor, string other> {
  string Vendor = vendor;
  string Other = other;
}

def VendorAliases : GenericTable {
  let FilterClass = "VendorAlias";
  let Fields = ["Vendor", "Other"];
}

def : VendorAlias<"INTEL", "ALTERA">;
