"""Our clspv, with the command lines that clvk writes, and launched by our own host."""

import math
import re
import struct
import subprocess
from array import array
from dataclasses import dataclass

import pytest
import vulkan
from cases import CASES
from compiler import disassemble, run
from spirv_series.paths import CLSPV

# What clvk adds to each command on lavapipe.
COMMON = """-cl-single-precision-constant -cl-kernel-arg-info -rounding-mode-rte=16,32
    -fp64=0 -rewrite-packed-structs -std430-ubo-layout -decorate-nonuniform
    -hack-convert-to-float -cl-arm-integer-dot-product -spv-version=1.6
    --use-native-builtins=ceil,copysign,fabs,floor,isnan,mad,rint,trunc,
    -max-pushconstant-size=256 -max-ubo-size=65536 -global-offset -long-vector
    -module-constants-in-storage-buffer -enable-printf -printf-buffer-size=1048576
    -cl-arm-non-uniform-work-group-size"""
# clvk refuses a module with any other.
ALLOWED = """Shader Sampled1D Image1D ImageQuery ImageBuffer SampledBuffer Float16
    Float64 Int8 Int16 Int64 StorageImageReadWithoutFormat VariablePointers
    StorageImageWriteWithoutFormat VariablePointersStorageBuffer GroupNonUniform
    GroupNonUniformVote GroupNonUniformArithmetic GroupNonUniformBallot
    GroupNonUniformShuffle GroupNonUniformRotateKHR VulkanMemoryModel ShaderNonUniform
    PhysicalStorageBufferAddresses RoundingModeRTE DenormPreserve DenormFlushToZero
    DotProduct DotProductInputAll DotProductInput4x8Bit DotProductInput4x8BitPacked"""
# clvk enables these, though it refuses their capabilities.
ENABLED = {"storageBuffer8BitAccess", "storageBuffer16BitAccess"}


@dataclass
class Clspv:
    folder: object
    mode: str

    def command(self, *words):
        return [CLSPV, *COMMON.split(), *self.mode.split(), *words]

    def write(self, text, name="source.cl"):
        (source := self.folder / name).write_text(text)
        return source

    def module(self, *words):
        run(*self.command(*words, "-o", output := self.folder / "compiled.spv"))
        module = output.read_bytes()
        assert vulkan.capabilities(module) <= set(ALLOWED.split())
        assert not re.search("LocalSizeId|ProgramScope", disassemble(module))
        return vulkan.validate(module)

    def build(self, text, *flags):
        return self.module(self.write(text), *flags)

    def bitcode(self, name, *words):
        output = self.folder / f"{name}.bc"
        run(*self.command(*words, "--output-format=bc", "-o", output))
        assert output.read_bytes()[:4] == b"BC\xc0\xde"
        return output

    def refusal(self, text, *flags):
        output = self.folder / "compiled.spv"
        command = self.command(self.write(text), *flags, "-o", output)
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == 1 and not output.exists(), result.stderr
        return result.stderr

    def macros(self, names, *flags):
        """Return those of the names that are defined."""
        text = "".join(
            f"#ifdef {n}\nkernel void has{n}() {{}}\n#endif\n" for n in names
        )
        return {name[3:] for name in vulkan.kernel_bindings(self.build(text, *flags))}


@pytest.fixture(
    params=["-arch=spir", "-arch=spir64 -physical-storage-buffers"],
    ids=["descriptors", "addresses"],
)
def clspv(request, tmp_path):
    (folder := tmp_path / "clvk's földer").mkdir()
    return Clspv(folder, request.param)


@pytest.fixture
def plain(tmp_path):
    return Clspv(tmp_path, "")


def launch(module, arguments, items=1, group=1, driver=vulkan.LAVAPIPE):
    features = vulkan.listed_features(module) | ENABLED
    features |= {"shaderFloat64"} if driver.weakens else set()
    grid = [0], [items], [group]
    return vulkan.launch(module, "k", arguments, *grid, driver, features=features)


def results(module, code, values, *more, **options):
    data = vulkan.buffer(array(code, values).tobytes())
    launch(module, [data, *more], **options)
    return array(code, data.data).tolist()[: len(values)]


def reflection(module):
    """Return the instructions, with their strings and numbers in place of the ids."""
    text = disassemble(module)
    known = dict(re.findall(r'(%\w+) = OpString "(.*)"', text))
    known |= dict(re.findall(r"(%\w+) = OpConstant %uint (\d+)", text))
    lines = re.findall(r"OpExtInst %void \S+ (.*)", text)
    return [[known.get(word, word) for word in line.split()] for line in lines]


def records(module, name):
    return [operands for first, *operands in reflection(module) if first == name]


def test_compile_make_a_library_and_link(clspv):
    clspv.write("#define FACTOR 3\n", "factor.h")
    sources = {
        "kernel": "int outer(global int *); kernel void k(global int *p) {"
        "p[1] = outer(p) + ADDED; }",
        "outer": "int inner(int); int outer(global int *p) { return inner(*p) + 1; }",
        "inner": '#include "factor.h"\nint inner(int x) { return FACTOR * x; }',
    }
    kernel, *others = (
        clspv.bitcode(name, clspv.write(text), "-D", "ADDED=100", f"-I{clspv.folder}")
        for name, text in sources.items()
    )
    library = clspv.bitcode("library", *others, "-x", "ir")
    module = clspv.module(kernel, library, "-x", "ir")
    assert results(module, "i", [5, 0]) == [5, 116]
    assert records(module, "ArgumentInfo")[0][:2] == ["p", "int*"]
    command = clspv.command(kernel, "-x", "ir", "-o", clspv.folder / "lacking.spv")
    assert "'outer'" in subprocess.run(command, capture_output=True, text=True).stderr


def test_bitcode_keeps_the_options_of_its_compilation(clspv):
    source = clspv.write("kernel void k(global float *p) { *p = sin(*p); }")
    for flags, is_native in ([], False), (["-cl-fast-relaxed-math"], True):
        module = clspv.module(clspv.bitcode("sine", source, *flags), "-x", "ir")
        assert (" Sin " in disassemble(module)) == is_native


def test_a_program_needs_no_kernel(clspv):
    for text, flags in ("", ["-x", "ir"]), ("int f(int x) { return x; }", []):
        assert not records(clspv.build(text, *flags), "Kernel")


def test_ranges_that_clvk_splits(clspv):
    module = clspv.build("""kernel void k(global int *a) {
      a[get_global_id(0)] += get_global_size(0) + get_group_id(0) * get_num_groups(0);
    }""")
    assert results(module, "i", [0] * 10, items=10, group=4) == [
        10 + n // 4 * 3 for n in range(10)
    ]
    module = clspv.build("kernel void k(global int *a) { a[get_global_id(0)] += 1; }")
    assert set(results(module, "i", [0] * 1000003, items=1000003)) == {1}


def test_bytes_shorts_and_floats_need_no_other_capability(clspv):
    module = clspv.build("""kernel void k(global char *a, global short *b) {
      a[1]++; b[1] += 1.5f * a[2]; }""")
    shorts = vulkan.buffer(struct.pack("2h", 1, 2))
    assert results(module, "b", [1, 2, 4, 8], shorts) == [1, 3, 4, 8]
    assert struct.unpack("2h", shorts.data) == (1, 8)


def test_special_values_are_seen_without_their_execution_mode(clspv):
    module = clspv.build("""kernel void k(global float *p) {
      float nan = p[0], inf = p[1];
      p[0] = isnan(nan); p[1] = isinf(inf); p[2] = isfinite(nan); p[3] = fmax(nan, 7);
    }""")
    given = [math.nan, math.inf, 9, 9]
    assert results(module, "f", given, driver=vulkan.WEAKEST) == [1, 1, 0, 7]


def test_no_argument_ends_in_a_word_that_clvk_leaves_out(clspv):
    module = clspv.build("""typedef struct { char x[3]; } Three;
    kernel void k(global int *o, char a, char b, Three s) {
      o[0] = s.x[0] + a; o[1] = s.x[1] + b; o[2] = s.x[2]; }""")
    for _, _, offset, size, _ in records(module, "ArgumentPodPushConstant"):
        assert int(offset) % 4 + int(size) <= (int(size) + 3) // 4 * 4
    values = b"\1", b"\2", bytes([7, 8, 9])
    assert results(module, "i", [0] * 3, *values) == [8, 10, 9]


def test_reflection_describes_the_kernel(clspv):
    module = clspv.build("""kernel __attribute__((reqd_work_group_size(4, 1, 1),
        intel_reqd_sub_group_size(8), vec_type_hint(uint4)))
    void k(global int *restrict data, constant float *table, local volatile char *room,
           read_only image2d_t picture, uint count) {
      local int scratch[256];
      scratch[get_local_id(0)] = data[0];
      barrier(CLK_LOCAL_MEM_FENCE);
      data[1] = scratch[count] + *table + *room + get_image_width(picture);
    }""")
    assert sorted(records(module, "ArgumentInfo")) == [
        ["count", "uint", "4510", "4515", "0"],
        ["data", "int*", "4507", "4515", "2"],
        ["picture", "image2d_t", "4507", "4512", "0"],
        ["room", "char*", "4508", "4515", "4"],
        ["table", "float*", "4509", "4515", "1"],
    ]
    ((_, name, count, _, attributes),) = records(module, "Kernel")
    assert (name, count) == ("k", "5")
    assert sorted(attributes.split()) == [
        "intel_reqd_sub_group_size(8)",
        "reqd_work_group_size(4,1,1)",
        "vec_type_hint(uint4)",
    ]
    assert [size for _, size in records(module, "WorkgroupVariableSize")] == ["1024"]


def test_printf_as_clvk_reads_it(clspv):
    text = 'kernel void k(int n) { printf("100%%\\n"); printf("%d %s\\n", n, "a"); }'
    assert launch(clspv.build(text), [struct.pack("i", 7)]) == "100%\n7 a\n"


@pytest.mark.parametrize("flags", ["", "-int8=1 -spv-version=1.5"])
def test_arm_dot(plain, flags):
    text = """kernel void k(global int *p) {
      char4 a = as_char4(p[0]);
      p[0] = arm_dot(a, (char4)(1, 2, 3, 4));
      p[1] = arm_dot_acc(as_uchar4(a), (uchar4)(1), (uint)p[1]);
      p[2] = arm_dot_acc_sat(a, a, p[2]);
      p[3] = arm_dot_acc((short2)(-300, 2), (short2)(300, 4), p[3]);
    }"""
    module = plain.build(text, *flags.split())
    given = [0x010101FF, 10, 2**31 - 2, 1]
    assert results(module, "i", given) == [8, 268, 2**31 - 1, -89991]


def test_the_macros_are_those_of_the_device(plain):
    always = {"VULKAN", "__OPENCL_VERSION__", "cl_khr_global_int32_base_atomics"}
    optional = {"cl_khr_fp16", "__IMAGE_SUPPORT__", "cl_khr_subgroup_shuffle"}
    never = """cl_khr_fp64 cl_khr_int64_base_atomics cl_intel_subgroups cl_amd_media_ops
        cl_khr_gl_msaa_sharing __opencl_c_generic_address_space __opencl_c_pipes"""
    features = {"__opencl_c_int64", "__opencl_c_images"}
    names = always | optional | features | set(never.split())
    assert plain.macros(names) - features == always | optional
    lacking = "-fp16=0", "-images=0", "-spv-version=1.0"
    assert plain.macros(names, *lacking) - features == always
    for feature in features:
        flags = "-cl-std=CL3.0", f"-enable-feature-macros={feature}"
        assert plain.macros(names, *flags) & (features | set(never.split())) == {
            feature
        }


@pytest.mark.parametrize("version, number", [("1.1", 120), ("2.0", 200), ("3.0", 300)])
def test_the_version_of_opencl(plain, version, number):
    text = "kernel void k(global int *p) { p[0] = __OPENCL_VERSION__; p[1] = VULKAN; }"
    module = plain.build(text, f"-cl-std=CL{version}", "-inline-entry-points")
    assert results(module, "i", [0, 0]) == [number, 100]


SAMPLE = """constant int table[32] = {1, 2};
kernel void k(global float *p, global char *c, int n, uint16 more) {
  p[0] = fma(p[0], p[1], p[2]) + table[n] + mul_hi(more.s0, more.s1);
  c[n] = printf("%d", c[0]);
}"""


@pytest.mark.parametrize(
    "flag, sign, is_there",
    [
        ("--use-native-builtins=fma,", " Fma ", True),
        ("-denorm-preserve=32", "DenormPreserve 32", True),
        ("-enable-printf=0", "PrintfInfo", False),
        ("-hack-mul-extended", "OpUMulExtended", False),
        ("-int8=0", "OpTypeInt 8", False),
        ("-max-pushconstant-size=64", "ArgumentPodUniform", True),
        ("-module-constants-in-storage-buffer=0", "ConstantData", False),
        ("-no-8bit-storage=ssbo", "OpAtomicAnd", True),
        ("-pod-ubo", "ArgumentPodUniform", True),
        ("-printf-buffer-size=4444", "%uint_4444", True),
        ("-spv-version=1.0", "Version: 1.0", True),
        ("-spv-version=1.4", "Version: 1.4", True),
    ],
)
def test_a_flag_has_its_effect(plain, flag, sign, is_there):
    assert (sign in disassemble(plain.build(SAMPLE))) != is_there
    assert (sign in disassemble(plain.build(SAMPLE, flag))) == is_there


def test_the_flags_that_need_no_effect_have_none(plain):
    listed = run(CLSPV, "--help", text=True).partition("NEEDING NO EFFECT")[2]
    flags = [
        re.sub("=<.*", "=32", each) for each in re.findall(r"(?m)^  (-.*)", listed)
    ]
    assert len(flags) > 10 and plain.build(SAMPLE, *flags) == plain.build(SAMPLE)


def test_subnormal_floats_are_kept_where_clvk_reports_them(plain):
    text = """kernel void k(global float *p) {
      p[0] /= 4; p[1] = sqrt(p[1]); p[2] = exp2(p[2]); p[3] = log2(p[3]);
      p[4] = fma(p[4], p[4], p[5]); p[5] = ldexp(p[5], -2); }"""
    module = plain.build(text, "-denorm-preserve=32")
    given = [2.0**-126, 2.0**-140, -140, 2.0**-140, 2.0**-70, 2.0**-140]
    wanted = [2.0**-128, 2.0**-70, 2.0**-140, -140, 2.0**-139, 2.0**-142]
    found = results(module, "f", given, driver=vulkan.WITH_SUBNORMALS)
    assert found == pytest.approx(wanted, rel=1e-6, abs=0)


@pytest.mark.parametrize(
    "text, flags, message",
    [
        ("", "-no-such-flag", "unknown argument '-no-such-flag'"),
        ("", "-spv-version=2.0", "invalid value '2.0' of -spv-version"),
        ("", "-arch=spir64", "CLVK_PHYSICAL_ADDRESSING=1"),
        ("", "-enable-feature-macros=x;y", "'x;y' is no feature"),
        ("", "other.cl", "'other.cl' is a second"),
        ("kernel void k() { x; }", "", "source.cl:1:19: error: use of undeclared"),
        ("int n; kernel void k() { n++; }", "-cl-std=CL2.0", "clvk has no"),
    ],
)
def test_refusal(plain, text, flags, message):
    assert message in plain.refusal(text, *flags.split())


COMPARING = "kernel void k(global int *a, global int *%s b, int n) { *a = %s; }"


@pytest.mark.parametrize("level", ["", "-cl-opt-disable"])
@pytest.mark.parametrize(
    "question", ["a == b", "a + n < b", "b - a", "(ulong)a != (ulong)(b + n)"]
)
def test_no_kernel_asks_whether_two_arguments_are_one_buffer(plain, question, level):
    """With 32 bits, the answer would always be no."""
    refusal = plain.refusal(COMPARING % ("", question), *level.split())
    assert "whether two arguments are one buffer" in refusal
    plain.build(COMPARING % ("restrict", question), *level.split())


def test_a_kernel_may_ask_which_argument_it_has_chosen(clspv):
    text = """kernel void k(global int *a, global int *b) {
      global int *from = a, *to = b, *other;
      for (int round = a[0]; round; --round, other = from, from = to, to = other)
        to[1] = from[1] + 1;
      a[0] = from == a;
    }"""
    module = clspv.build(text)
    for rounds, wanted in [(3, [0, 2]), (4, [1, 4])]:
        assert results(module, "i", [rounds, 0], vulkan.buffer(bytes(8))) == wanted


@pytest.mark.parametrize("to, start", [(1, 0), (0, 1)])
def test_memmove_between_two_arguments_that_are_one_buffer(clspv, to, start):
    text = """kernel void k(global int *a, global int *b, int to, int from, uint n) {
      __builtin_memmove(a + to, b + from, n);
    }"""
    values = list(range(8))
    data = vulkan.buffer(array("i", values).tobytes())
    numbers = [array("i", [each]).tobytes() for each in (to, start, 7 * 4)]
    launch(clspv.build(text), [data, data, *numbers])
    values[to : to + 7] = values[start : start + 7]
    assert array("i", data.data).tolist()[:8] == values


def test_version_2_has_the_functions_that_later_became_optional(plain):
    text = """kernel void k(global atomic_int *sum) {
      atomic_fetch_add(sum, work_group_reduce_add(1));
    }"""
    assert "OpAtomicIAdd" in disassemble(plain.build(text, "-cl-std=CL2.0"))


def test_the_source_is_never_overwritten(plain):
    source = plain.write("kernel void k() {}")
    assert subprocess.run(plain.command(source, "-o", source)).returncode == 1
    assert source.read_text() == "kernel void k() {}"


def test_no_case_needs_what_clvk_refuses(clspv):
    """Those that ask for what clvk lacks, such as double, are errors."""
    sources = [case.path for case in CASES if case.path.suffix == ".cl"][::3]
    flags = "-cl-std=CL2.0", "-fp64", "-w"
    built = 0
    for source in sources:
        command = clspv.command(source, *flags, "-o", "-")
        result = subprocess.run(command, capture_output=True)
        assert result.returncode in (0, 1), source
        if result.returncode == 0:
            module = vulkan.validate(result.stdout)
            assert vulkan.capabilities(module) <= set(ALLOWED.split()), source
            built += 1
    assert built > 0.8 * len(sources)
