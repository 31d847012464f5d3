//===- SPIRVTypeRules.td - The types of operands -----------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Rules for the arguments and results of builtin calls. A rule may refer to
// another type of the same call: 0 is the result and 1 the first argument.
//
//===----------------------------------------------------------------------===//

// A handle is a target type "spirv.<name>", declared by OpType<name>.
class TypeClass<string name, bit isHandle = false, bit hasParameters = false> {
  TypeClass Self = !cast<TypeClass>(NAME);
  string Name = name;
  bit IsHandle = isHandle;
  bit HasParameters = hasParameters;
  // A handle whose one type parameter is that of its elements.
  bit IsComposite = false;
  // The name is only the start of those of several handles.
  bit IsFamily = false;
  bit HasNull = IsComposite;
}
def TypeClass : NameEnum;
def TypeClasses : GenericTable {
  let FilterClass = "TypeClass";
  let CppTypeName = "TypeClassInfo";
  let Fields = ["Self", "Name", "IsHandle", "HasParameters", "IsComposite",
                "IsFamily", "HasNull"];
  string TypeOf_Self = "TypeClass";
  let PrimaryKey = ["Self"];
  let PrimaryKeyName = "lookupTypeClass";
}

foreach name = ["Aggregate", "Bool", "Float", "Integer", "Pointer", "Void"] in
  def name # Class : TypeClass<!tolower(name)>;
foreach name = ["DeviceEvent", "Event", "Queue", "ReserveId"] in
  def name # Class : TypeClass<name, true> { let HasNull = true; }
foreach name = ["NamedBarrier", "PipeStorage", "Sampler"] in
  def name # Class : TypeClass<name, true>;
foreach name = ["Image", "Pipe", "SampledImage"] in
  def name # Class : TypeClass<name, true, true>;

// A set of the numbers from 0 to 31.
class SetOf<list<int> members> {
  int Set = !foldl(0, members, set, n, !or(set, !shl(1, n)));
}

// Sets of lengths, where a scalar has one lane. TypeRule::allowsLanes reads
// them.
class Lanes<list<int> counts> : SetOf<counts>;
// This stands for all the lengths that core SPIR-V lacks.
defvar OtherLengths = 0;
defvar ScalarOnly = Lanes<[1]>.Set;
defvar VectorOnly = Lanes<[2, 3, 4, 8, 16, OtherLengths]>.Set;
defvar AnyLanes = !or(ScalarOnly, VectorOnly);
// As a width: that of a pointer.
defvar SizeWidth = 1;

// Sets of address spaces. Global memory also has the two that SYCL uses for
// allocations on the device and on the host.
defvar PrivateSpace = SetOf<[0]>.Set;
defvar GlobalSpace = SetOf<[1, 5, 6]>.Set;
defvar ConstantSpace = SetOf<[2]>.Set;
defvar LocalSpace = SetOf<[3]>.Set;
defvar GenericSpace = SetOf<[4]>.Set;
defvar InputSpace = SetOf<[7]>.Set;
// A shader's outputs, device addresses, private variables and storage buffers;
// and its uniform buffers and push constants.
defvar ShaderSpaces = SetOf<[8, 9, 10, 11]>.Set;
defvar UniformSpaces = SetOf<[12, 13]>.Set;
defvar WritableSpaces = !or(PrivateSpace, GlobalSpace, LocalSpace, GenericSpace,
                            ShaderSpaces);
defvar AnySpace = !or(WritableSpaces, ConstantSpace, InputSpace,
                      UniformSpaces);

// No classes, or a width of 0, means any. With address spaces, the operand is a
// pointer and the rest of the rule is about what it points to.
class Typed<list<TypeClass> classes = [], int lanes = AnyLanes, int width = 0,
            string relation = "None", int of = 0, int spaces = 0>
    : OperandSpec<"Id"> {
  let Rule = "{" # !foldl("0", classes, s, c, s # " | 1 << " # !cast<string>(c))
             # ", " # lanes # ", " # width # ", TypeRule::" # relation # ", "
             # of # ", " # spaces # "}";
}

class Handle<TypeClass class_> : Typed<[class_]>;
class Same<int of> : Typed<relation = "SameType", of = of>;
class ElementOf<int of> : Typed<[], ScalarOnly, 0, "SameElement", of>;
class WithElementOf<int of, int lanes> : Typed<[], lanes, 0, "SameElement", of>;
class WithLanesOf<int of, TypeClass class_, int width = 0>
    : Typed<[class_], AnyLanes, width, "SameLanes", of>;
class IntegerLike<int of> : Typed<[IntegerClass], AnyLanes, 0, "SameSize", of>;
// What it points to means nothing to the instruction, or to a driver.
class PointerIn<int spaces> : Typed<spaces = spaces>;
// The instruction counts in what it points to, which is the number or vector
// that the call has declared.
class CountedPointerIn<int spaces> : Typed<relation = "Counted", spaces = spaces>;
class PointerTo<int of, int spaces = WritableSpaces>
    : Typed<relation = "SameType", of = of, spaces = spaces>;
class PointerToElementOf<int of, int spaces>
    : Typed<[], ScalarOnly, 0, "SameElement", of, spaces>;
class PointerToScalar<TypeClass class_, int width, int spaces>
    : Typed<[class_], ScalarOnly, width, spaces = spaces>;
// Drivers link such an instruction by its operand's type, and have it for bytes.
class PointerToBytes<int spaces> : PointerToScalar<IntegerClass, 8, spaces>;
class PointerToHandle<TypeClass class_>
    : Typed<[class_], spaces = WritableSpaces>;
// A literal that repeats the length of a vector.
class LengthOf<int of> : Typed<relation = "SameLanes", of = of> {
  let Kind = "Literal";
  let Form = "Literal";
}

// A literal that counts the mantissa's bits among those of an integer.
class MantissaOf<int of> : Typed<relation = "Mantissa", of = of> {
  let Kind = "Literal";
  let Form = "Literal";
}

class ConstantInt32<int min = 0, int max = 0xffffffff>
    : Typed<[IntegerClass], ScalarOnly, 32, "IsConstant"> {
  let Min = min;
  let Max = max;
}

// A scalar is a constant power of two. An extension may give a vector a meaning.
class ClusterSize<int lanes> : Typed<[IntegerClass], lanes, 0, "IsClusterSize">;

def AnyValue : Typed;
def NoValue : Typed<[VoidClass]>;
def Bools : Typed<[BoolClass]>;
def Integers : Typed<[IntegerClass]>;
def Floats : Typed<[FloatClass]>;
def Numbers : Typed<[IntegerClass, FloatClass]>;
def NumbersOrBools : Typed<[BoolClass, IntegerClass, FloatClass]>;
def OneBool : Typed<[BoolClass], ScalarOnly>;
def OneInteger : Typed<[IntegerClass], ScalarOnly>;
def OneFloat : Typed<[FloatClass], ScalarOnly>;
def OneNumber : Typed<[IntegerClass, FloatClass], ScalarOnly>;
def OneInt32 : Typed<[IntegerClass], ScalarOnly, 32>;
def Int32s : Typed<[IntegerClass], AnyLanes, 32>;
def SizeT : Typed<[IntegerClass], ScalarOnly, SizeWidth>;
def OnePointer : Typed<[PointerClass], ScalarOnly>;
def BallotMask : Typed<[IntegerClass], Lanes<[4]>.Set, 32>;

// 32-bit integers whose values, where they are constant, are enumerants.
class EnumId : OperandKind, Typed<[IntegerClass], ScalarOnly, 32> {
  let Kind = NAME;
}
def ScopeId : EnumId;
def MemorySemanticsId : EnumId;

// The id of the argument's type, in place of the argument's own.
def TypeOfId : OperandKind;
def AnyTypeOf : Typed { let Kind = "TypeOfId"; }
class TypeOf<TypeClass class_> : Handle<class_> { let Kind = "TypeOfId"; }
