//===- SPIRVBuiltins.td ------------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Which instruction each OpenCL C builtin function becomes. A builtin that has
// the name and the operands of an OpenCL.std instruction needs no row.
//
//===----------------------------------------------------------------------===//

// Builtins that are lowered alike; see SPIRVLowerBuiltins.cpp.
class BuiltinFamily;
def BuiltinFamily : NameEnum;
foreach name = ["AddressCast", "AnyAll", "AsyncCopy", "Atomic", "AtomicInit",
                "Barrier", "BitField", "Broadcast", "CompareExchange", "Convert",
                "Direct", "Dot", "Enqueue", "Fence", "FenceOfPointer",
                "ImageChannel", "ImageLast", "ImageSize", "InIR",
                "IntegerDot", "KernelQuery",
                "LegacyAtomic", "NDRange", "ReadImage",
                "Sampler", "Sized", "Variable", "VectorAccess", "WorkItem",
                "WriteImage"] in
  def name # Family : BuiltinFamily;

// The type of the first argument picks the instruction.
class OpenCLBuiltin<string name, BuiltinFamily family, Op signed = OpUndef,
                    Op unsigned = signed, Op float = signed> {
  string Name = name;
  BuiltinFamily Family = family;
  Op ForSigned = signed;
  Op ForUnsigned = unsigned;
  Op ForFloat = float;
  Op ForImage = signed;
  // C++ enumerators. The scope and then the group operation, where given, go
  // before the arguments; the family gives the variant its meaning.
  code Scope = "std::nullopt";
  code GroupOperation = "std::nullopt";
  code Variant = "0";
}

def OpenCLBuiltins : GenericTable {
  let FilterClass = "OpenCLBuiltin";
  let Fields = ["Name", "Family", "ForSigned", "ForUnsigned", "ForFloat",
                "ForImage", "Scope", "GroupOperation", "Variant"];
  string TypeOf_Family = "BuiltinFamily";
  string TypeOf_ForSigned = "OpKind";
  string TypeOf_ForUnsigned = "OpKind";
  string TypeOf_ForFloat = "OpKind";
  string TypeOf_ForImage = "OpKind";
  string TypeOf_Scope = "code";
  string TypeOf_GroupOperation = "code";
  string TypeOf_Variant = "code";
}
def lookupOpenCLBuiltin : SearchIndex {
  let Table = OpenCLBuiltins;
  let Key = ["Name"];
}

defvar DeviceScope = "Scope::Device";
defvar WorkgroupScope = "Scope::Workgroup";
defvar SubgroupScope = "Scope::Subgroup";
class InScope<string scope> { code Scope = scope; }
class Operation<string name> { code GroupOperation = "GroupOperation::" # name; }
class Variant<string value> { code Variant = value; }

// The arguments are the operands, but for scalars that stand for vectors and
// integers that stand for bools.
class Direct<string name, Op signed, Op unsigned = signed, Op float = signed>
    : OpenCLBuiltin<name, DirectFamily, signed, unsigned, float>;

defvar LaneSuffixes = ["", "2", "3", "4", "8", "16"];
defvar RoundingSuffixes = ["", "_rte", "_rtz", "_rtp", "_rtn"];

// Arithmetic.
foreach name = ["abs", "abs_diff", "add_sat", "hadd", "rhadd", "mad_hi",
                "mad_sat", "mul_hi", "sub_sat", "upsample", "mad24", "mul24"] in
  def : Direct<name, !cast<Op>("ocl_s_" # name), !cast<Op>("ocl_u_" # name)>;
def : Direct<"clamp", ocl_s_clamp, ocl_u_clamp, ocl_fclamp>;
def : Direct<"max", ocl_s_max, ocl_u_max, ocl_fmax>;
def : Direct<"min", ocl_s_min, ocl_u_min, ocl_fmin>;
def : OpenCLBuiltin<"bit_reverse", BitFieldFamily, OpBitReverse>;
def : OpenCLBuiltin<"bitfield_insert", BitFieldFamily, OpBitFieldInsert>;
def : OpenCLBuiltin<"bitfield_extract_signed", BitFieldFamily,
                    OpBitFieldSExtract>;
def : OpenCLBuiltin<"bitfield_extract_unsigned", BitFieldFamily,
                    OpBitFieldUExtract>;
foreach name = ["dot", "dot_acc_sat", "arm_dot", "arm_dot_acc",
                "arm_dot_acc_sat"] in
  def : OpenCLBuiltin<name, DotFamily>;
foreach prefix = ["dot_4x8packed_", "dot_acc_sat_4x8packed_"] in
  foreach signs = ["uu_uint", "ss_int", "us_int", "su_int"] in
    def : OpenCLBuiltin<prefix # signs, DotFamily>;

// Relations.
def : Direct<"isequal", OpFOrdEqual>;
def : Direct<"isnotequal", OpFUnordNotEqual>;
def : Direct<"isgreater", OpFOrdGreaterThan>;
def : Direct<"isgreaterequal", OpFOrdGreaterThanEqual>;
def : Direct<"isless", OpFOrdLessThan>;
def : Direct<"islessequal", OpFOrdLessThanEqual>;
def : Direct<"islessgreater", OpFOrdNotEqual>;
def : Direct<"isordered", OpOrdered>;
def : Direct<"isunordered", OpUnordered>;
def : Direct<"isfinite", OpIsFinite>;
def : Direct<"isinf", OpIsInf>;
def : Direct<"isnan", OpIsNan>;
def : Direct<"isnormal", OpIsNormal>;
def : Direct<"signbit", OpSignBitSet>;
def : OpenCLBuiltin<"any", AnyAllFamily, OpAny>;
def : OpenCLBuiltin<"all", AnyAllFamily, OpAll>;

// Conversions, and vector loads and stores.
foreach lanes = LaneSuffixes in {
  foreach rounding = RoundingSuffixes in {
    foreach type = ["char", "uchar", "short", "ushort", "int", "uint", "long",
                    "ulong"] in
      foreach sat = ["", "_sat"] in
        def : OpenCLBuiltin<"convert_" # type # lanes # sat # rounding,
                            ConvertFamily>;
    foreach type = ["half", "float", "double"] in
      def : OpenCLBuiltin<"convert_" # type # lanes # rounding, ConvertFamily>;

    defvar suffix = !if(!empty(lanes), "", "n") # !if(!empty(rounding), "", "_r");
    foreach a = ["", "a"] in
      def : OpenCLBuiltin<"vstore" # a # "_half" # lanes # rounding,
          VectorAccessFamily,
          !cast<Op>("ocl_vstore" # !if(!empty(lanes), "", a) # "_half" # suffix)>;
  }
  foreach a = ["", "a"] in
    def : OpenCLBuiltin<"vload" # a # "_half" # lanes, VectorAccessFamily,
        !if(!empty(lanes), ocl_vload_half, !cast<Op>("ocl_vload" # a # "_halfn"))>;
  if !not(!empty(lanes)) then {
    def : OpenCLBuiltin<"vload" # lanes, VectorAccessFamily, ocl_vloadn>;
    def : OpenCLBuiltin<"vstore" # lanes, VectorAccessFamily, ocl_vstoren>;
  }
}

// Work-items.
class WorkItem<string name, string variable>
    : OpenCLBuiltin<name, WorkItemFamily>, Variant<"BuiltIn::" # variable>;
def : WorkItem<"get_global_id", "GlobalInvocationId">;
def : WorkItem<"get_global_offset", "GlobalOffset">;
def : WorkItem<"get_global_size", "GlobalSize">;
def : WorkItem<"get_group_id", "WorkgroupId">;
def : WorkItem<"get_local_id", "LocalInvocationId">;
def : WorkItem<"get_local_size", "WorkgroupSize">;
def : WorkItem<"get_enqueued_local_size", "EnqueuedWorkgroupSize">;
def : WorkItem<"get_num_groups", "NumWorkgroups">;

class Variable<string name, string variable>
    : OpenCLBuiltin<name, VariableFamily>, Variant<"BuiltIn::" # variable>;
def : Variable<"get_work_dim", "WorkDim">;
def : Variable<"get_global_linear_id", "GlobalLinearId">;
def : Variable<"get_local_linear_id", "LocalInvocationIndex">;
def : Variable<"get_sub_group_size", "SubgroupSize">;
def : Variable<"get_max_sub_group_size", "SubgroupMaxSize">;
def : Variable<"get_num_sub_groups", "NumSubgroups">;
def : Variable<"get_enqueued_num_sub_groups", "NumEnqueuedSubgroups">;
def : Variable<"get_sub_group_id", "SubgroupId">;
def : Variable<"get_sub_group_local_id", "SubgroupLocalInvocationId">;
def : Variable<"__hlsl_wave_get_lane_index", "SubgroupLocalInvocationId">;
foreach relation = ["Eq", "Ge", "Gt", "Le", "Lt"] in
  def : Variable<"get_sub_group_" # !tolower(relation) # "_mask",
                 "Subgroup" # relation # "Mask">;

// Atomics, barriers and fences.
multiclass LegacyAtomic<string name, Op signed, Op unsigned = signed> {
  foreach prefix = ["atom_", "atomic_"] in
    def : OpenCLBuiltin<prefix # name, LegacyAtomicFamily, signed, unsigned>;
}
defm : LegacyAtomic<"add", OpAtomicIAdd>;
defm : LegacyAtomic<"sub", OpAtomicISub>;
defm : LegacyAtomic<"inc", OpAtomicIIncrement>;
defm : LegacyAtomic<"dec", OpAtomicIDecrement>;
defm : LegacyAtomic<"min", OpAtomicSMin, OpAtomicUMin>;
defm : LegacyAtomic<"max", OpAtomicSMax, OpAtomicUMax>;
defm : LegacyAtomic<"and", OpAtomicAnd>;
defm : LegacyAtomic<"or", OpAtomicOr>;
defm : LegacyAtomic<"xor", OpAtomicXor>;
defm : LegacyAtomic<"xchg", OpAtomicExchange>;
defm : LegacyAtomic<"cmpxchg", OpAtomicCompareExchange>;

multiclass Atomic<string name, Op signed, Op unsigned = signed,
                  BuiltinFamily family = AtomicFamily> {
  foreach suffix = ["", "_explicit"] in
    def : OpenCLBuiltin<"atomic_" # name # suffix, family, signed, unsigned>;
}
def : OpenCLBuiltin<"atomic_init", AtomicInitFamily>;
defm : Atomic<"load", OpAtomicLoad>;
defm : Atomic<"store", OpAtomicStore>;
defm : Atomic<"exchange", OpAtomicExchange>;
defm : Atomic<"fetch_add", OpAtomicIAdd>;
defm : Atomic<"fetch_sub", OpAtomicISub>;
defm : Atomic<"fetch_min", OpAtomicSMin, OpAtomicUMin>;
defm : Atomic<"fetch_max", OpAtomicSMax, OpAtomicUMax>;
defm : Atomic<"fetch_and", OpAtomicAnd>;
defm : Atomic<"fetch_or", OpAtomicOr>;
defm : Atomic<"fetch_xor", OpAtomicXor>;
defm : Atomic<"flag_test_and_set", OpAtomicFlagTestAndSet>;
defm : Atomic<"flag_clear", OpAtomicFlagClear>;
defm : Atomic<"compare_exchange_strong", OpAtomicCompareExchange,
              family = CompareExchangeFamily>;
defm : Atomic<"compare_exchange_weak", OpAtomicCompareExchangeWeak,
              family = CompareExchangeFamily>;

foreach prefix = ["", "work_group_", "sub_group_"] in
  def : OpenCLBuiltin<prefix # "barrier", BarrierFamily, OpControlBarrier>,
        InScope<!if(!eq(prefix, "sub_group_"), SubgroupScope, WorkgroupScope)>,
        Variant<"MemorySemantics::SequentiallyConsistent">;

class Fence<string name, string order>
    : OpenCLBuiltin<name, FenceFamily>, Variant<"MemorySemantics::" # order>;
def : Fence<"atomic_work_item_fence", "SequentiallyConsistent">;
def : Fence<"mem_fence", "AcquireRelease">;
def : Fence<"read_mem_fence", "Acquire">;
def : Fence<"write_mem_fence", "Release">;

// Address spaces and copies.
def : OpenCLBuiltin<"get_fence", FenceOfPointerFamily>;
foreach space = ["Global", "Local", "Private"] in {
  foreach prefix = ["to_", "__to_"] in
    def : OpenCLBuiltin<prefix # !tolower(space), AddressCastFamily,
                        OpGenericCastToPtrExplicit>;
  def : OpenCLBuiltin<"__spirv_GenericCastToPtr_To" # space, AddressCastFamily,
                      OpGenericCastToPtr>;
  def : OpenCLBuiltin<"__spirv_GenericCastToPtrExplicit_To" # space,
                      AddressCastFamily, OpGenericCastToPtrExplicit>;
}
def : OpenCLBuiltin<"async_work_group_copy", AsyncCopyFamily>;
def : OpenCLBuiltin<"async_work_group_strided_copy", AsyncCopyFamily>;
def : Direct<"wait_group_events", OpGroupWaitEvents>, InScope<WorkgroupScope>;

// Images.
foreach type = ["f", "h", "i", "ui"] in {
  def : OpenCLBuiltin<"read_image" # type, ReadImageFamily>;
  def : OpenCLBuiltin<"write_image" # type, WriteImageFamily>;
}
def : OpenCLBuiltin<"__translate_sampler_initializer", SamplerFamily>;
def : OpenCLBuiltin<"get_image_width", ImageSizeFamily>, Variant<"0">;
def : OpenCLBuiltin<"get_image_height", ImageSizeFamily>, Variant<"1">;
def : OpenCLBuiltin<"get_image_depth", ImageSizeFamily>, Variant<"2">;
def : OpenCLBuiltin<"get_image_array_size", ImageSizeFamily>, Variant<"3">;
def : OpenCLBuiltin<"get_image_dim", ImageSizeFamily>;
// The variant is the first of OpenCL's constants, where SPIR-V counts from 0.
def : OpenCLBuiltin<"get_image_channel_data_type", ImageChannelFamily,
                    OpImageQueryFormat>, Variant<"FirstChannelType">;
def : OpenCLBuiltin<"get_image_channel_order", ImageChannelFamily,
                    OpImageQueryOrder>, Variant<"FirstChannelOrder">;
def : Direct<"get_image_num_samples", OpImageQuerySamples>;
def : Direct<"get_image_num_mip_levels", OpImageQueryLevels>;

// Groups.
class SubGroup<string name, Op op>
    : Direct<"sub_group_" # name, op>, InScope<SubgroupScope>;

multiclass Scans<string prefix, string scope, string name, Op signed,
                 Op unsigned, Op float> {
  foreach i = 0...2 in
    def : Direct<prefix # ["reduce_", "scan_inclusive_", "scan_exclusive_"][i]
                 # name, signed, unsigned, float>, InScope<scope>,
          Operation<!cond(!eq(i, 0): "Reduce", !eq(i, 1): "InclusiveScan",
                          true: "ExclusiveScan")>;
}
multiclass WorkGroupScans<string name, Op signed, Op unsigned = signed,
                          Op float = signed> {
  defm : Scans<"work_group_", WorkgroupScope, name, signed, unsigned, float>;
}
multiclass UniformScans<string name, Op signed, Op unsigned, Op float> {
  defm : WorkGroupScans<name, signed, unsigned, float>;
  defm : Scans<"sub_group_", SubgroupScope, name, signed, unsigned, float>;
}
multiclass NonUniformScans<string name, string signed, string unsigned = signed,
                           string float = signed> {
  defvar ops = !foreach(n, [signed, unsigned, float],
                        !cast<Op>("OpGroupNonUniform" # n));
  defm : Scans<"sub_group_non_uniform_", SubgroupScope, name, ops[0], ops[1],
               ops[2]>;
  def : Direct<"sub_group_clustered_reduce_" # name, ops[0], ops[1], ops[2]>,
        InScope<SubgroupScope>, Operation<"ClusteredReduce">;
}

foreach i = 0...1 in {
  defvar group = ["work_group_", "sub_group_"][i];
  defvar scope = [WorkgroupScope, SubgroupScope][i];
  def : Direct<group # "all", OpGroupAll>, InScope<scope>;
  def : Direct<group # "any", OpGroupAny>, InScope<scope>;
  def : OpenCLBuiltin<group # "broadcast", BroadcastFamily>, InScope<scope>;
  foreach access = ["Read", "Write"] in {
    defvar suffix = "_" # !tolower(access) # "_pipe";
    def : OpenCLBuiltin<"__" # group # "reserve" # suffix, DirectFamily,
                        !cast<Op>("OpGroupReserve" # access # "PipePackets")>,
          InScope<scope>;
    def : OpenCLBuiltin<"__" # group # "commit" # suffix, DirectFamily,
                        !cast<Op>("OpGroupCommit" # access # "Pipe")>,
          InScope<scope>;
  }
}
defm : UniformScans<"add", OpGroupIAdd, OpGroupIAdd, OpGroupFAdd>;
defm : UniformScans<"min", OpGroupSMin, OpGroupUMin, OpGroupFMin>;
defm : UniformScans<"max", OpGroupSMax, OpGroupUMax, OpGroupFMax>;
defm : NonUniformScans<"add", "IAdd", "IAdd", "FAdd">;
defm : NonUniformScans<"mul", "IMul", "IMul", "FMul">;
defm : NonUniformScans<"min", "SMin", "UMin", "FMin">;
defm : NonUniformScans<"max", "SMax", "UMax", "FMax">;
foreach name = ["And", "Or", "Xor"] in {
  defm : NonUniformScans<!tolower(name), "Bitwise" # name>;
  defm : NonUniformScans<"logical_" # !tolower(name), "Logical" # name>;
}
def : SubGroup<"elect", OpGroupNonUniformElect>;
def : SubGroup<"non_uniform_all", OpGroupNonUniformAll>;
def : SubGroup<"non_uniform_any", OpGroupNonUniformAny>;
def : SubGroup<"non_uniform_all_equal", OpGroupNonUniformAllEqual>;
def : SubGroup<"non_uniform_broadcast", OpGroupNonUniformBroadcast>;
def : SubGroup<"broadcast_first", OpGroupNonUniformBroadcastFirst>;
def : SubGroup<"ballot", OpGroupNonUniformBallot>;
def : SubGroup<"inverse_ballot", OpGroupNonUniformInverseBallot>;
def : SubGroup<"ballot_bit_extract", OpGroupNonUniformBallotBitExtract>;
def : SubGroup<"ballot_bit_count", OpGroupNonUniformBallotBitCount>,
      Operation<"Reduce">;
def : SubGroup<"ballot_inclusive_scan", OpGroupNonUniformBallotBitCount>,
      Operation<"InclusiveScan">;
def : SubGroup<"ballot_exclusive_scan", OpGroupNonUniformBallotBitCount>,
      Operation<"ExclusiveScan">;
def : SubGroup<"ballot_find_lsb", OpGroupNonUniformBallotFindLSB>;
def : SubGroup<"ballot_find_msb", OpGroupNonUniformBallotFindMSB>;
def : SubGroup<"shuffle", OpGroupNonUniformShuffle>;
def : SubGroup<"shuffle_xor", OpGroupNonUniformShuffleXor>;
def : SubGroup<"shuffle_up", OpGroupNonUniformShuffleUp>;
def : SubGroup<"shuffle_down", OpGroupNonUniformShuffleDown>;

// Pipes.
foreach access = ["Read", "Write"] in {
  defvar name = !tolower(access) # "_pipe";
  def : OpenCLBuiltin<"__" # name # "_2", DirectFamily,
                      !cast<Op>("Op" # access # "Pipe")>;
  def : OpenCLBuiltin<"__" # name # "_4", DirectFamily,
                      !cast<Op>("OpReserved" # access # "Pipe")>;
  def : OpenCLBuiltin<"__reserve_" # name, DirectFamily,
                      !cast<Op>("OpReserve" # access # "PipePackets")>;
  def : OpenCLBuiltin<"__commit_" # name, DirectFamily,
                      !cast<Op>("OpCommit" # access # "Pipe")>;
}
foreach access = ["ro", "wo"] in {
  def : OpenCLBuiltin<"__get_pipe_num_packets_" # access, DirectFamily,
                      OpGetNumPipePackets>;
  def : OpenCLBuiltin<"__get_pipe_max_packets_" # access, DirectFamily,
                      OpGetMaxPipePackets>;
}
def : Direct<"is_valid_reserve_id", OpIsValidReserveId>;

// Device-side enqueue.
foreach form = ["basic", "basic_events", "varargs", "events_varargs"] in
  def : OpenCLBuiltin<"__enqueue_kernel_" # form, EnqueueFamily>;
class KernelQuery<string name, Op op>
    : OpenCLBuiltin<"__get_kernel_" # name # "_impl", KernelQueryFamily, op>;
def : KernelQuery<"work_group_size", OpGetKernelWorkGroupSize>;
def : KernelQuery<"preferred_work_group_size_multiple",
                  OpGetKernelPreferredWorkGroupSizeMultiple>;
def : KernelQuery<"sub_group_count_for_ndrange", OpGetKernelNDrangeSubGroupCount>;
def : KernelQuery<"max_sub_group_size_for_ndrange",
                  OpGetKernelNDrangeMaxSubGroupSize>;
foreach n = ["1", "2", "3"] in
  def : OpenCLBuiltin<"ndrange_" # n # "D", NDRangeFamily>, Variant<n>;
def : Direct<"enqueue_marker", OpEnqueueMarker>;
def : Direct<"get_default_queue", OpGetDefaultQueue>;
def : Direct<"create_user_event", OpCreateUserEvent>;
def : Direct<"retain_event", OpRetainEvent>;
def : Direct<"release_event", OpReleaseEvent>;
def : Direct<"is_valid_event", OpIsValidEvent>;
def : Direct<"set_user_event_status", OpSetUserEventStatus>;
def : Direct<"capture_event_profiling_info", OpCaptureEventProfilingInfo>;

// OpImageFetch is for the sampled images of shaders. SYCL means a plain read.
def : Direct<"__spirv_ImageFetch", OpImageRead>;

foreach signs = ["S", "U", "SU"] in
  foreach name = [signs # "Dot", signs # "DotAccSat"] in
    foreach suffix = ["", "KHR"] in
      def : OpenCLBuiltin<"__spirv_" # name # suffix, IntegerDotFamily,
                          !cast<Op>("Op" # name)>;

// IR has an instruction of its own for each of these.
foreach op = [OpBitcast, OpCompositeExtract, OpCompositeInsert, OpCopyLogical,
              OpGenericCastToPtr, OpInBoundsAccessChain,
              OpInBoundsPtrAccessChain, OpPtrAccessChain, OpPtrCastToGeneric,
              OpPtrEqual, OpPtrNotEqual, OpUndef, OpVectorShuffle] in
  def : OpenCLBuiltin<"__spirv_" # op.Name, InIRFamily, op>;
