//===- SPIRVInstrInfo.td - The core instructions -----------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The instructions of core SPIR-V that the backend can write.
//
//===----------------------------------------------------------------------===//

// The module's header, debug information and annotations.
def OpSource : Op<3, [SourceLanguage, Literal], [Id, String]>;
def OpSourceExtension : Op<4, [String]>;
def OpName : Op<5, [Id, String]>;
def OpMemberName : Op<6, [Id, Literal, String]>;
def OpString : DeclOp<7, [String]>;
def OpLine : Op<8, [Id, Literal, Literal]>;
def OpNoLine : Op<317>;
def OpExtension : Op<10, [String]>;
def OpExtInstImport : DeclOp<11, [String]>;
def OpExtInst : ValueOp<12, [Id, ExtendedInstr]>;
def OpMemoryModel : Op<14, [AddressingModel, MemoryModel]>;
def OpEntryPoint : Op<15, [ExecutionModel, Id, String], [Id]>, Variadic;
def OpExecutionMode : Op<16, [Id, ExecutionMode]>;
def OpExecutionModeId : Op<331, [Id, ExecutionMode]>, Since<12>;
def OpCapability : Op<17, [Capability]>;
def OpDecorate : Op<71, [Id, Decoration]>;
def OpMemberDecorate : Op<72, [Id, Literal, Decoration]>;
def OpDecorateId : Op<332, [Id, Decoration]>, Since<12>;

// Types.
def OpTypeVoid : DeclOp<19>;
def OpTypeBool : DeclOp<20>;
def OpTypeInt : DeclOp<21, [Literal, Literal]>;
def OpTypeFloat : DeclOp<22, [Literal], [FPEncoding]>;
def OpTypeVector : DeclOp<23, [Id, Literal]>;
def OpTypeMatrix : DeclOp<24, [Id, Literal]>, Needs<["Matrix"]>;
def OpTypeImage : DeclOp<25, [Id, Dim, Count<0, 2>, Count<0, 1>, Count<0, 1>,
                              Count<0, 2>, ImageFormat], [AccessQualifier]>;
def OpTypeSampler : DeclOp<26>;
def OpTypeSampledImage : DeclOp<27, [Id]>;
def OpTypeArray : DeclOp<28, [Id, Id]>;
def OpTypeRuntimeArray : DeclOp<29, [Id]>, Needs<["Shader"]>;
def OpTypeStruct : DeclOp<30, [], [Id]>, Variadic;
def OpTypeOpaque : DeclOp<31, [String]>, Needs<["Kernel"]>;
def OpTypePointer : DeclOp<32, [StorageClass, Id]>;
def OpTypeFunction : DeclOp<33, [Id], [Id]>, Variadic;
def OpTypeEvent : DeclOp<34>, Needs<["Kernel"]>;
def OpTypeDeviceEvent : DeclOp<35>, Needs<["DeviceEnqueue"]>;
def OpTypeReserveId : DeclOp<36>, Needs<["Pipes"]>;
def OpTypeQueue : DeclOp<37>, Needs<["DeviceEnqueue"]>;
def OpTypePipe : DeclOp<38, [AccessQualifier]>, Needs<["Pipes"]>;
def OpTypePipeStorage : DeclOp<322>, Needs<["PipeStorage"]>, Since<11>;
def OpTypeNamedBarrier : DeclOp<327>, Needs<["NamedBarrier"]>, Since<11>;

// Constants.
def OpUndef : ValueOp<1>;
def OpNop : VoidBuiltinOp<0, []>;
def OpConstantTrue : ValueOp<41>;
def OpConstantFalse : ValueOp<42>;
def OpConstant : ValueOp<43, [ConstantBits]>;
def OpConstantComposite : ValueOp<44, [], [Id]>, Variadic;
def OpConstantSampler
    : BuiltinOp<45, Handle<SamplerClass>,
                [SamplerAddressingMode, Count<0, 1>, SamplerFilterMode]>,
      Needs<["LiteralSampler"]>;
def OpConstantNull : ValueOp<46>;
def OpSpecConstantTrue : ValueOp<48>;
def OpSpecConstantFalse : ValueOp<49>;
def OpSpecConstant : ValueOp<50, [ConstantBits]>;
def OpSpecConstantComposite : BuiltinOp<51, AnyValue, [], [AnyValue]>, Variadic;
def OpSpecConstantOp : ValueOp<52, [ConstantInstr]>;

// Functions and control flow.
def OpFunction : ValueOp<54, [FunctionControl, Id]>;
def OpFunctionParameter : ValueOp<55>;
def OpFunctionEnd : Op<56>;
def OpFunctionCall : ValueOp<57, [Id], [Id]>, Variadic;
def OpPhi : ValueOp<245, [], [Id]>, Variadic;
// As a terminator, it lets nothing come between itself and the branch.
def OpLoopMerge : Op<246, [Id, Id, LoopControl]>, Terminator;
def OpSelectionMerge : Op<247, [Id, SelectionControl]>, Terminator;
def OpLabel : DeclOp<248>;
def OpBranch : Op<249, [Id]>, Terminator;
def OpBranchConditional : Op<250, [Id, Id, Id]>, Terminator;
def OpSwitch : Op<251, [Id, Id], [SwitchCases]>, Terminator;
def OpReturn : Op<253>, Terminator;
def OpReturnValue : Op<254, [Id]>, Terminator;
def OpUnreachable : Op<255>, Terminator;

// Memory.
def OpVariable : ValueOp<59, [StorageClass], [Id]>;
def OpLoad : BuiltinOp<61, AnyValue, [PointerTo<0, AnySpace>], [MemoryAccess]>;
def OpStore : VoidBuiltinOp<62, [PointerTo<2>, AnyValue], [MemoryAccess]>;
def OpCopyMemory : VoidBuiltinOp<63,
    [CountedPointerIn<WritableSpaces>, CountedPointerIn<AnySpace>],
    [MemoryAccess]>;
def OpCopyMemorySized : VoidBuiltinOp<64,
    [PointerIn<WritableSpaces>, PointerIn<AnySpace>, OneInteger],
    [MemoryAccess]>, Needs<["Addresses", "UntypedPointersKHR"]>;
def OpSizeOf : BuiltinOp<321, OneInt32, [CountedPointerIn<AnySpace>]>,
               Needs<["Addresses"]>, Since<11>;
def OpPtrDiff : BuiltinOp<403, OneInteger,
    !listsplat(CountedPointerIn<AnySpace>, 2)>, Since<14>,
    Needs<["Addresses", "VariablePointers", "VariablePointersStorageBuffer"]>;
// As a builtin, it gives the address of an element of a matrix.
def OpAccessChain : BuiltinOp<65, OnePointer, [PointerIn<AnySpace>], [OneInteger]>,
                    Variadic;
def OpInBoundsAccessChain : ValueOp<66, [Id], [Id]>, Variadic;
def OpPtrAccessChain
    : ValueOp<67, [Id, Id], [Id]>, Variadic,
      Needs<["Addresses", "VariablePointers", "VariablePointersStorageBuffer",
             "PhysicalStorageBufferAddresses"]>;
def OpInBoundsPtrAccessChain : ValueOp<70, [Id, Id], [Id]>, Variadic,
                               Needs<["Addresses"]>;
def OpPtrEqual : ValueOp<401, [Id, Id]>, Since<14>;
def OpPtrNotEqual : ValueOp<402, [Id, Id]>, Since<14>;
let Capabilities = ["Kernel"] in {
  def OpGenericPtrMemSemantics
      : BuiltinOp<69, OneInt32, [PointerToBytes<GenericSpace>]>;
  def OpLifetimeStart : Op<256, [Id, Literal]>;
  def OpLifetimeStop : Op<257, [Id, Literal]>;
  def OpPtrCastToGeneric : ValueOp<121, [Id]>;
  def OpGenericCastToPtr : ValueOp<122, [Id]>;
  def OpGenericCastToPtrExplicit
      : BuiltinOp<123, OnePointer, [PointerToBytes<GenericSpace>, StorageClass]>;
}

// Composites.
def OpVectorExtractDynamic
    : BuiltinOp<77, Typed<lanes = ScalarOnly>,
                [WithElementOf<0, VectorOnly>, OneInteger]>;
def OpVectorInsertDynamic
    : BuiltinOp<78, Typed<lanes = VectorOnly>,
                [Same<0>, ElementOf<0>, OneInteger]>;
def OpVectorShuffle : ValueOp<79, [Id, Id], [Literal]>, Variadic;
def OpCompositeConstruct : BuiltinOp<80, AnyValue, [], [AnyValue]>, Variadic;
def OpCompositeExtract : ValueOp<81, [Id], [Literal]>, Variadic;
def OpCompositeInsert : ValueOp<82, [Id, Id], [Literal]>, Variadic;
def OpCopyObject : BuiltinOp<83, AnyValue, [Same<0>]>;
def OpCopyLogical : ValueOp<400, [Id]>, Since<14>;

// Images.
defvar AnImage = Handle<ImageClass>;
def Texel : Typed<[IntegerClass, FloatClass], Lanes<[4]>.Set>;
def OpSampledImage : BuiltinOp<86, Handle<SampledImageClass>,
                               [AnImage, Handle<SamplerClass>]>;
def OpImageSampleExplicitLod
    : BuiltinOp<88, Texel, [Handle<SampledImageClass>, Numbers, ImageOperands]>;
def OpImage : BuiltinOp<100, AnImage, [Handle<SampledImageClass>]>;
def OpImageRead : BuiltinOp<98, Numbers, [AnImage, Integers], [ImageOperands]>;
def OpImageWrite
    : VoidBuiltinOp<99, [AnImage, Integers, Numbers], [ImageOperands]>;
let Capabilities = ["Kernel"] in {
  def OpImageQueryFormat : BuiltinOp<101, OneInteger, [AnImage]>;
  def OpImageQueryOrder : BuiltinOp<102, OneInteger, [AnImage]>;
}
let Capabilities = ["Kernel", "ImageQuery"] in {
  def OpImageQuerySizeLod : BuiltinOp<103, Integers, [AnImage, OneInt32]>;
  def OpImageQuerySize : BuiltinOp<104, Integers, [AnImage]>;
  def OpImageQueryLevels : BuiltinOp<106, OneInteger, [AnImage]>;
  def OpImageQuerySamples : BuiltinOp<107, OneInteger, [AnImage]>;
}

// Conversions.
class ConversionOp<int number, TypeClass from, TypeClass to>
    : BuiltinOp<number, Typed<[to]>, [WithLanesOf<0, from>]>, Conversion;
class ResizeOp<int number, TypeClass class_>
    : BuiltinOp<number, Typed<[class_]>,
                [Typed<[class_], relation = "OtherWidth">]>,
      Conversion;
def OpConvertFToU : ConversionOp<109, FloatClass, IntegerClass>, Elementwise;
def OpConvertFToS : ConversionOp<110, FloatClass, IntegerClass>, Elementwise;
def OpConvertSToF : ConversionOp<111, IntegerClass, FloatClass>, Elementwise;
def OpConvertUToF : ConversionOp<112, IntegerClass, FloatClass>, Elementwise;
def OpUConvert : ResizeOp<113, IntegerClass>, Elementwise;
def OpSConvert : ResizeOp<114, IntegerClass>, Elementwise;
def OpFConvert : ResizeOp<115, FloatClass>, Elementwise;
def OpQuantizeToF16 : BuiltinOp<116, Typed<[FloatClass], width = 32>, [Same<0>]>,
                      Needs<["Shader"]>;
let Capabilities = ["Addresses", "PhysicalStorageBufferAddresses"] in {
  def OpConvertPtrToU : BuiltinOp<117, OneInteger, [OnePointer]>, Conversion;
  def OpConvertUToPtr : BuiltinOp<120, OnePointer, [OneInteger]>, Conversion;
}
let Capabilities = ["Kernel"] in {
  def OpSatConvertSToU : ConversionOp<118, IntegerClass, IntegerClass>;
  def OpSatConvertUToS : ConversionOp<119, IntegerClass, IntegerClass>;
}
def OpBitcast : ValueOp<124, [Id]>;

// Arithmetic, logic and bits.
class UnaryOp<int number, OperandSpec type> : BuiltinOp<number, type, [Same<0>]>;
class BinaryOp<int number, OperandSpec type>
    : BuiltinOp<number, type, [Same<0>, Same<0>]>;
class ShiftOp<int number>
    : BuiltinOp<number, Integers, [Same<0>, WithLanesOf<0, IntegerClass>]>;
def OpSNegate : UnaryOp<126, Integers>, Elementwise;
def OpFNegate : UnaryOp<127, Floats>, Elementwise;
def OpIAdd : BinaryOp<128, Integers>, Elementwise;
def OpFAdd : BinaryOp<129, Floats>, Elementwise;
def OpISub : BinaryOp<130, Integers>, Elementwise;
def OpFSub : BinaryOp<131, Floats>, Elementwise;
def OpIMul : BinaryOp<132, Integers>, Elementwise;
def OpFMul : BinaryOp<133, Floats>, Elementwise;
def OpUDiv : BinaryOp<134, Integers>, Elementwise;
def OpSDiv : BinaryOp<135, Integers>, Elementwise;
def OpFDiv : BinaryOp<136, Floats>, Elementwise;
def OpUMod : BinaryOp<137, Integers>;
def OpSRem : BinaryOp<138, Integers>;
def OpSMod : BinaryOp<139, Integers>;
def OpFRem : BinaryOp<140, Floats>;
def OpFMod : BinaryOp<141, Floats>;
def OpVectorTimesScalar : BuiltinOp<142, Typed<[FloatClass], VectorOnly>,
                                    [Same<0>, ElementOf<0>]>;
def OpDot : BuiltinOp<148, OneFloat, [WithElementOf<0, VectorOnly>, Same<1>]>;
foreach i = 0...5 in
  def Op # ["S", "U", "SU"][!if(!lt(i, 3), i, !sub(i, 3))] # Dot
      # !if(!lt(i, 3), "", "AccSat")
      : BuiltinOp<!add(4450, i), OneInteger,
                  [Integers, Same<1>] # !listsplat(Same<0>, !div(i, 3)),
                  [PackedVectorFormat]>,
        Needs<["DotProduct"]>, Since<16, ["SPV_KHR_integer_dot_product"]>;
// These give a struct of the low and the high half.
foreach i = 0...3 in
  def Op # ["IAddCarry", "ISubBorrow", "UMulExtended", "SMulExtended"][i]
      : BuiltinOp<!add(149, i), Typed<[AggregateClass]>, [Integers, Same<1>]>;
def OpLogicalEqual : BinaryOp<164, Bools>;
def OpLogicalNotEqual : BinaryOp<165, Bools>;
def OpLogicalOr : BinaryOp<166, Bools>;
def OpLogicalAnd : BinaryOp<167, Bools>;
def OpLogicalNot : UnaryOp<168, Bools>;
def OpSelect : BuiltinOp<169, NumbersOrBools,
                         [WithLanesOf<0, BoolClass>, Same<0>, Same<0>]>;
def OpShiftRightLogical : ShiftOp<194>;
def OpShiftRightArithmetic : ShiftOp<195>;
def OpShiftLeftLogical : ShiftOp<196>;
def OpNot : UnaryOp<200, Integers>;
def OpBitwiseOr : BinaryOp<197, Integers>;
def OpBitwiseXor : BinaryOp<198, Integers>;
def OpBitwiseAnd : BinaryOp<199, Integers>;
let Capabilities = ["Shader", "BitInstructions"] in {
  def OpBitFieldInsert
      : BuiltinOp<201, Integers, [Same<0>, Same<0>, OneInteger, OneInteger]>;
  def OpBitFieldSExtract
      : BuiltinOp<202, Integers, [Same<0>, OneInteger, OneInteger]>;
  def OpBitFieldUExtract
      : BuiltinOp<203, Integers, [Same<0>, OneInteger, OneInteger]>;
  def OpBitReverse : UnaryOp<204, Integers>;
}
def OpBitCount : BuiltinOp<205, Integers, [WithLanesOf<0, IntegerClass>]>;

// Tests and comparisons.
class FloatTestOp<int number>
    : BuiltinOp<number, Bools, [WithLanesOf<0, FloatClass>]>;
class CompareOp<int number, TypeClass class_>
    : BuiltinOp<number, Bools, [WithLanesOf<0, class_>, Same<1>]>;
def OpAny : BuiltinOp<154, OneBool, [Typed<[BoolClass], VectorOnly>]>;
def OpAll : BuiltinOp<155, OneBool, [Typed<[BoolClass], VectorOnly>]>;
def OpIsNan : FloatTestOp<156>;
def OpIsInf : FloatTestOp<157>;
let Capabilities = ["Kernel"] in {
  def OpIsFinite : FloatTestOp<158>;
  def OpIsNormal : FloatTestOp<159>;
  def OpSignBitSet : FloatTestOp<160>;
  def OpLessOrGreater : CompareOp<161, FloatClass>, Until<15>;
  def OpOrdered : CompareOp<162, FloatClass>;
  def OpUnordered : CompareOp<163, FloatClass>;
}
def OpIEqual : CompareOp<170, IntegerClass>;
def OpINotEqual : CompareOp<171, IntegerClass>;
def OpFOrdEqual : CompareOp<180, FloatClass>;
def OpFUnordEqual : CompareOp<181, FloatClass>;
def OpFOrdNotEqual : CompareOp<182, FloatClass>;
def OpFUnordNotEqual : CompareOp<183, FloatClass>;
foreach i = 0...3 in {
  defvar integer = ["GreaterThan", "GreaterThanEqual", "LessThan",
                    "LessThanEqual"][i];
  def OpU # integer : CompareOp<!add(172, i, i), IntegerClass>;
  def OpS # integer : CompareOp<!add(173, i, i), IntegerClass>;
  defvar float = ["LessThan", "GreaterThan", "LessThanEqual",
                  "GreaterThanEqual"][i];
  def OpFOrd # float : CompareOp<!add(184, i, i), FloatClass>;
  def OpFUnord # float : CompareOp<!add(185, i, i), FloatClass>;
}

// Barriers and atomics.
def OpControlBarrier : VoidBuiltinOp<224, [ScopeId, ScopeId, MemorySemanticsId]>;
def OpMemoryBarrier : VoidBuiltinOp<225, [ScopeId, MemorySemanticsId]>;
let Capabilities = ["NamedBarrier"], FirstVersion = 11 in {
  def OpNamedBarrierInitialize
      : BuiltinOp<328, Handle<NamedBarrierClass>, [OneInt32]>;
  def OpMemoryNamedBarrier : VoidBuiltinOp<329,
      [Handle<NamedBarrierClass>, ScopeId, MemorySemanticsId]>;
}

class AtomicOp<int number, OperandSpec type, list<OperandSpec> rest = [Same<0>]>
    : BuiltinOp<number, type,
                !listconcat([PointerTo<0>, ScopeId, MemorySemanticsId], rest)>,
      Atomic;
def OpAtomicLoad : AtomicOp<227, OneNumber, []>;
def OpAtomicStore
    : VoidBuiltinOp<228, [PointerTo<4>, ScopeId, MemorySemanticsId, OneNumber]>,
      Atomic;
def OpAtomicExchange : AtomicOp<229, Numbers>;
def OpAtomicCompareExchange
    : AtomicOp<230, OneInteger, [MemorySemanticsId, Same<0>, Same<0>]>;
def OpAtomicCompareExchangeWeak
    : AtomicOp<231, OneInteger, [MemorySemanticsId, Same<0>, Same<0>]>,
      Needs<["Kernel"]>, Until<13>;
def OpAtomicIIncrement : AtomicOp<232, OneInteger, []>;
def OpAtomicIDecrement : AtomicOp<233, OneInteger, []>;
foreach i = 0...8 in
  def OpAtomic # ["IAdd", "ISub", "SMin", "UMin", "SMax", "UMax", "And", "Or",
                  "Xor"][i] : AtomicOp<!add(234, i), OneInteger>;
let Capabilities = ["Kernel"] in {
  defvar flag = [PointerToScalar<IntegerClass, 32, WritableSpaces>, ScopeId,
                 MemorySemanticsId];
  def OpAtomicFlagTestAndSet : BuiltinOp<318, OneBool, flag>, Atomic;
  def OpAtomicFlagClear : VoidBuiltinOp<319, flag>, Atomic;
}

// Groups.
let Capabilities = ["Kernel"] in {
  defvar copied = CountedPointerIn<!or(GlobalSpace, LocalSpace)>;
  def OpGroupAsyncCopy
      : BuiltinOp<259, Handle<EventClass>,
                  [ScopeId, copied, copied, SizeT, SizeT, Same<0>]>;
  def OpGroupWaitEvents
      : VoidBuiltinOp<260, [ScopeId, OneInt32, PointerToHandle<EventClass>]>;
}

class GroupReduceOp<int number, OperandSpec type, list<OperandSpec> optional = []>
    : BuiltinOp<number, type, [ScopeId, GroupOperation, Same<0>], optional>;
let Capabilities = ["Groups"] in {
  def OpGroupAll : BuiltinOp<261, OneBool, [ScopeId, OneBool]>;
  def OpGroupAny : BuiltinOp<262, OneBool, [ScopeId, OneBool]>;
  def OpGroupBroadcast
      : BuiltinOp<263, NumbersOrBools,
                  [ScopeId, Same<0>,
                   Typed<[IntegerClass], Lanes<[1, 2, 3]>.Set>]>;
  foreach i = 0...7 in {
    defvar name = ["IAdd", "FAdd", "FMin", "UMin", "SMin", "FMax", "UMax",
                   "SMax"][i];
    def OpGroup # name : GroupReduceOp<!add(264, i),
        !if(!eq(!substr(name, 0, 1), "F"), Floats, Integers)>;
  }
}

class GroupExchangeOp<int number>
    : BuiltinOp<number, NumbersOrBools, [ScopeId, Same<0>, OneInteger]>;
let FirstVersion = 13, Scopes = SubgroupOnly in {
  def OpGroupNonUniformElect : BuiltinOp<333, OneBool, [ScopeId]>,
                               Needs<["GroupNonUniform"]>;
  let Capabilities = ["GroupNonUniformVote"] in {
    def OpGroupNonUniformAll : BuiltinOp<334, OneBool, [ScopeId, OneBool]>;
    def OpGroupNonUniformAny : BuiltinOp<335, OneBool, [ScopeId, OneBool]>;
    def OpGroupNonUniformAllEqual
        : BuiltinOp<336, OneBool, [ScopeId, NumbersOrBools]>;
  }
  let Capabilities = ["GroupNonUniformBallot"] in {
    def OpGroupNonUniformBroadcast : GroupExchangeOp<337>;
    def OpGroupNonUniformBroadcastFirst
        : BuiltinOp<338, NumbersOrBools, [ScopeId, Same<0>]>;
    def OpGroupNonUniformBallot : BuiltinOp<339, BallotMask, [ScopeId, OneBool]>;
    def OpGroupNonUniformInverseBallot
        : BuiltinOp<340, OneBool, [ScopeId, BallotMask]>;
    def OpGroupNonUniformBallotBitExtract
        : BuiltinOp<341, OneBool, [ScopeId, BallotMask, OneInteger]>;
    def OpGroupNonUniformBallotBitCount
        : BuiltinOp<342, OneInteger, [ScopeId, GroupOperation, BallotMask]>;
    def OpGroupNonUniformBallotFindLSB
        : BuiltinOp<343, OneInteger, [ScopeId, BallotMask]>;
    def OpGroupNonUniformBallotFindMSB
        : BuiltinOp<344, OneInteger, [ScopeId, BallotMask]>;
  }
  let Capabilities = ["GroupNonUniformShuffle"] in {
    def OpGroupNonUniformShuffle : GroupExchangeOp<345>;
    def OpGroupNonUniformShuffleXor : GroupExchangeOp<346>;
  }
  let Capabilities = ["GroupNonUniformQuad"] in {
    def OpGroupNonUniformQuadBroadcast : GroupExchangeOp<365>;
    def OpGroupNonUniformQuadSwap : BuiltinOp<366, NumbersOrBools,
        [ScopeId, Same<0>, ConstantInt32<0, 2>]>;
  }
  let Capabilities = ["GroupNonUniformShuffleRelative"] in {
    def OpGroupNonUniformShuffleUp : GroupExchangeOp<347>;
    def OpGroupNonUniformShuffleDown : GroupExchangeOp<348>;
  }
  let Capabilities = ["GroupNonUniformArithmetic", "GroupNonUniformClustered"] in
  foreach i = 0...15 in {
    defvar name = ["IAdd", "FAdd", "IMul", "FMul", "SMin", "UMin", "FMin", "SMax",
                   "UMax", "FMax", "BitwiseAnd", "BitwiseOr", "BitwiseXor",
                   "LogicalAnd", "LogicalOr", "LogicalXor"][i];
    defvar initial = !substr(name, 0, 1);
    def OpGroupNonUniform # name : GroupReduceOp<!add(349, i),
        !cond(!eq(initial, "F") : Floats, !eq(initial, "L") : Bools,
              true : Integers), [ClusterSize<AnyLanes>]>;
  }
}

// Pipes. The last two operands are the size and the alignment of a packet.
let Capabilities = ["Pipes"] in {
  defvar pipe = Handle<PipeClass>;
  defvar reservation = Handle<ReserveIdClass>;
  defvar packet = PointerToBytes<GenericSpace>;
  foreach i = 0...1 in {
    defvar access = ["Read", "Write"][i];
    def Op # access # Pipe
        : BuiltinOp<!add(274, i), OneInt32, [pipe, packet, OneInt32, OneInt32]>;
    def OpReserved # access # Pipe
        : BuiltinOp<!add(276, i), OneInt32,
                    [pipe, reservation, OneInt32, packet, OneInt32, OneInt32]>;
    def OpReserve # access # PipePackets
        : BuiltinOp<!add(278, i), reservation,
                    [pipe, OneInt32, OneInt32, OneInt32]>;
    def OpCommit # access # Pipe
        : VoidBuiltinOp<!add(280, i), [pipe, reservation, OneInt32, OneInt32]>;
    def OpGroupReserve # access # PipePackets
        : BuiltinOp<!add(285, i), reservation,
                    [ScopeId, pipe, OneInt32, OneInt32, OneInt32]>;
    def OpGroupCommit # access # Pipe
        : VoidBuiltinOp<!add(287, i),
                        [ScopeId, pipe, reservation, OneInt32, OneInt32]>;
  }
  def OpIsValidReserveId : BuiltinOp<282, OneBool, [reservation]>;
  def OpGetNumPipePackets : BuiltinOp<283, OneInt32, [pipe, OneInt32, OneInt32]>;
  def OpGetMaxPipePackets : BuiltinOp<284, OneInt32, [pipe, OneInt32, OneInt32]>;
}

def OpConstantPipeStorage : BuiltinOp<323, Handle<PipeStorageClass>,
    [Count<1>, Count<1>, Count<>]>, Needs<["PipeStorage"]>, Since<11>;
// The specification has an OpConstantPipeStorage here. SYCL has a pointer to the
// three numbers, and the compilers for FPGAs expect that.
def OpCreatePipeFromPipeStorage
    : BuiltinOp<324, Handle<PipeClass>, [Typed<[PointerClass, PipeStorageClass]>]>,
      Needs<["PipeStorage"]>, Since<11>;

// Device-side enqueue.
def FunctionId : OperandKind, Typed<[PointerClass]> { let Kind = "FunctionId"; }
let Capabilities = ["DeviceEnqueue"] in {
  defvar queue = Handle<QueueClass>;
  defvar event = Handle<DeviceEventClass>;
  defvar events = PointerToHandle<DeviceEventClass>;
  // The specification has the struct itself here. The Translator writes a
  // pointer to it, and the drivers that are built on its reader need that.
  defvar range = Typed<[AggregateClass], spaces = WritableSpaces>;
  // The function, its argument, and that argument's size and alignment.
  defvar block = [FunctionId, PointerToBytes<AnySpace>, OneInt32, OneInt32];
  def OpEnqueueMarker
      : BuiltinOp<291, OneInt32, [queue, OneInt32, events, events]>;
  def OpEnqueueKernel
      : BuiltinOp<292, OneInt32,
                  !listconcat([queue, OneInt32, range, OneInt32, events, events],
                              block), [AnyValue]>, Variadic;
  def OpGetKernelNDrangeSubGroupCount
      : BuiltinOp<293, OneInt32, !listconcat([range], block)>;
  def OpGetKernelNDrangeMaxSubGroupSize
      : BuiltinOp<294, OneInt32, !listconcat([range], block)>;
  def OpGetKernelWorkGroupSize : BuiltinOp<295, OneInt32, block>;
  def OpGetKernelPreferredWorkGroupSizeMultiple : BuiltinOp<296, OneInt32, block>;
  let Capabilities = ["SubgroupDispatch"], FirstVersion = 11 in {
    def OpGetKernelLocalSizeForSubgroupCount
        : BuiltinOp<325, OneInt32, !listconcat([OneInt32], block)>;
    def OpGetKernelMaxNumSubgroups : BuiltinOp<326, OneInt32, block>;
  }
  def OpRetainEvent : VoidBuiltinOp<297, [event]>;
  def OpReleaseEvent : VoidBuiltinOp<298, [event]>;
  def OpCreateUserEvent : BuiltinOp<299, event>;
  def OpIsValidEvent : BuiltinOp<300, OneBool, [event]>;
  def OpSetUserEventStatus : VoidBuiltinOp<301, [event, OneInt32]>;
  def OpCaptureEventProfilingInfo
      : VoidBuiltinOp<302, [event, OneInt32, PointerToBytes<GlobalSpace>]>;
  def OpGetDefaultQueue : BuiltinOp<303, queue>;
  def OpBuildNDRange : BuiltinOp<304, Typed<[AggregateClass]>,
                                 [AnyValue, Same<1>, Same<1>]>;
}

// Shaders.
def OpImageFetch : ValueOp<95, [Id, Id], [ImageOperands]>;
def OpImageTexelPointer : ValueOp<60, [Id, Id, Id]>;
def OpImageQueryLod : ValueOp<105, [Id, Id]>, Needs<["ImageQuery"]>;
let Capabilities = ["Shader"] in {
  def OpImageSampleImplicitLod : ValueOp<87, [Id, Id], [ImageOperands]>;
  def OpImageSampleDrefImplicitLod : ValueOp<89, [Id, Id, Id], [ImageOperands]>;
  def OpImageSampleDrefExplicitLod : ValueOp<90, [Id, Id, Id, ImageOperands]>;
  def OpImageGather : ValueOp<96, [Id, Id, Id], [ImageOperands]>;
  def OpImageDrefGather : ValueOp<97, [Id, Id, Id], [ImageOperands]>;
}
let Capabilities = ["SparseResidency"] in {
  def OpImageSparseSampleImplicitLod : ValueOp<305, [Id, Id], [ImageOperands]>;
  def OpImageSparseSampleExplicitLod : ValueOp<306, [Id, Id, ImageOperands]>;
  def OpImageSparseSampleDrefImplicitLod
      : ValueOp<307, [Id, Id, Id], [ImageOperands]>;
  def OpImageSparseSampleDrefExplicitLod
      : ValueOp<308, [Id, Id, Id, ImageOperands]>;
  def OpImageSparseFetch : ValueOp<313, [Id, Id], [ImageOperands]>;
  def OpImageSparseGather : ValueOp<314, [Id, Id, Id], [ImageOperands]>;
  def OpImageSparseDrefGather : ValueOp<315, [Id, Id, Id], [ImageOperands]>;
  def OpImageSparseTexelsResident : BuiltinOp<316, OneBool, [OneInt32]>;
  def OpImageSparseRead : ValueOp<320, [Id, Id], [ImageOperands]>;
}
let Capabilities = ["Shader"] in {
  def OpArrayLength : ValueOp<68, [Id, Literal]>;
  def OpKill : Op<252>, Terminator;
}
def OpDemoteToHelperInvocation : Op<5380>, Needs<["DemoteToHelperInvocation"]>,
    Since<16, ["SPV_EXT_demote_to_helper_invocation"]>;
def OpIsHelperInvocationEXT : ValueOp<5381>, Needs<["DemoteToHelperInvocation"]>,
    Since<NoVersion, ["SPV_EXT_demote_to_helper_invocation"]>;
foreach i = 0...8 in
  def Op # ["DPdx", "DPdy", "Fwidth"][!sub(i, !mul(!div(i, 3), 3))]
         # ["", "Fine", "Coarse"][!div(i, 3)]
      : UnaryOp<!add(207, i), Typed<[FloatClass], width = 32>>,
        Needs<[!if(!lt(i, 3), "Shader", "DerivativeControl")]>;
