"""A module needs only what its source does, and can do with less."""

import json
import os
import re
import struct
import subprocess
from array import array
from dataclasses import replace

import device_check
import pytest
import vulkan
from cases import CASES
from compiler import disassemble, run
from spirv_series.paths import CACHE, CLANG, DEVICE_FLAGS, LLC

BOUND = vulkan.DESCRIPTORS_ONLY
LEVELS = pytest.mark.parametrize("level", ["-O0", "-O2"])
FLOATS = {"SignedZeroInfNanPreserve", "RoundingModeRTE"}
ON_LAVAPIPE = {**os.environ, "LD_LIBRARY_PATH": str(CACHE / "lavapipe/lib")}


def kernel(parameters, body):
    return f"""#pragma OPENCL EXTENSION cl_khr_fp16 : enable
    typedef struct {{ int a, b; }} Pair;
    kernel void k({parameters}) {{ {body}; }}"""


@LEVELS
@pytest.mark.parametrize(
    "name, body, needed",
    [
        ("uint", "*x = mul_hi(x[1], x[2]) + mad_sat(x[1], x[2], x[3])", set()),
        ("int", "bool seen[9] = {}; seen[x[1]] = true; *x = seen[x[2]]", set()),
        ("Pair", "x[0] = x[1]; x[2] = (Pair){}", set()),
        ("uint", "uint s = 0; for (uint i = 0; i < *x; ++i) s += i * i; *x = s", set()),
        ("int4", "x->x = any(x[1] > x[2]) + (x[1].x & 255) % 7", set()),
        ("int", "int t[2000] = {}; t[x[1]] = 1; *x = t[x[2]]", set()),
        ("int", "*x = x[1]; barrier(CLK_GLOBAL_MEM_FENCE); x[2] = (size_t)x", set()),
        ("float", '*x = fma(sin(x[1]), x[2], x[3]); printf("%f", *x)', FLOATS),
        ("int", 'printf("%f", *x ? 1.f : 2.f)', FLOATS),
        ("long", "*x /= x[1]", {"Int64"}),
        ("char", "*x += 1", {"Int8", "StorageBuffer8BitAccess"}),
        ("short", "*x += 1", {"Int16", "StorageBuffer16BitAccess"}),
    ],
)
def test_what_a_source_needs(name, body, needed, level, tmp_path):
    module = BOUND.from_text(tmp_path, kernel(f"global {name} *x", body), level)
    assert vulkan.capabilities(module) == {"Shader", *needed}


@pytest.mark.parametrize(
    "target",
    [
        replace(BOUND, name="no-storage", lacks=vulkan.NARROW_STORAGE),
        replace(BOUND, name="no-bytes", lacks=("Int8",)),
        replace(BOUND, name="no-shorts", lacks=("Int16",)),
        replace(BOUND, name="1.3", triple="spirv32-unknown-vulkan"),
        vulkan.Target("addressed-words", vulkan.KERNELS, ("Int8", "Int16")),
        vulkan.Target("addressed-1.2", f"{vulkan.KERNELS}1.2", vulkan.NARROW_STORAGE),
    ],
    ids=str,
)
def test_other_devices(target, tmp_path):
    for case in CASES:
        if not case.fits(target) or not case.expected or "ulps" in case.options:
            continue
        module, given = case.compile(target, "-O2", tmp_path), case.arguments()
        vulkan.launch(module, "k", given, [0], [case.items], [case.group])
        for number, expected in case.expected.items():
            assert vulkan.read(given[number], len(expected)) == expected, case.path


def test_subgroups_of_bytes_need_no_feature_on_the_oldest_vulkan(tmp_path):
    text = kernel("global char *x", "*x = sub_group_reduce_max(*x) + 1")
    module, data = BOUND.from_text(tmp_path, text, "-cl-std=CL2.0"), vulkan.buffer(b"a")
    features = vulkan.listed_features(module) - {"shaderSubgroupExtendedTypes"}
    vulkan.launch(module, "k", [data], [0], [1], [1], features=features)
    assert data.data == b"b"


def test_a_vector_is_one_access(tmp_path):
    text = kernel("global float4 *x", "x[x[0].x > 0] = x[7]")
    text = disassemble(BOUND.from_text(tmp_path, text, "-O2"))
    assert text.count("OpStore") == 1 and "OpLoad %v4float" in text


@LEVELS
def test_arguments_may_alias(level, tmp_path):
    text = kernel("global int *a, global float *b", "*a = 1; *b = 2; a[1] = *a")
    module = BOUND.from_text(tmp_path, text, level, "-fno-strict-aliasing")
    assert disassemble(module).count(" Aliased") == 2
    data = vulkan.buffer(bytes(8))
    vulkan.launch(module, "k", [data, data], [0], [1], [1])
    assert struct.unpack("2f", data.data) == (2, 2)


def test_kernels_that_share_a_function_keep_their_own_bindings(tmp_path):
    text = """__attribute__((noinline))
    int get(uintptr_t at) { return *(global int *)at; }
    kernel void first(global int *a) { *a = get((uintptr_t)(a + 1)); }
    kernel void second(read_only image2d_t unused, global int *b, global int *c) {
      *b = get((uintptr_t)(*b ? b : c)); }"""
    module = BOUND.from_text(tmp_path, text, "-O2")
    a, b, c = (vulkan.buffer(struct.pack("2i", n, n + 1)) for n in (5, 0, 8))
    vulkan.launch(module, "first", [a], [0], [1], [1])
    vulkan.launch(
        module, "second", [vulkan.image(bytes(4), "i1", 1, 1), b, c], [0], [1], [1]
    )
    assert (a.data[0], b.data[0]) == (6, 8)


def test_a_number_reaches_the_end_of_a_large_buffer(tmp_path):
    text = kernel(
        "global int *a, global int *b, int n",
        "global int *ends[] = {a + n, b + 1}; *b = ends[*b][-1]",
    )
    count = 2**24
    a, b = vulkan.buffer(bytes(4 * count - 4) + b"last"), vulkan.buffer(bytes(4))
    vulkan.launch(
        BOUND.from_text(tmp_path, text),
        "k",
        [a, b, struct.pack("i", count)],
        [0],
        [1],
        [1],
    )
    assert b.data == b"last"


@LEVELS
@pytest.mark.parametrize(
    "text",
    [
        "kernel void k(global int *global *x, global int *y) { *x = y; }",
        "kernel void k(global int *global *x) { **x = 1; }",
        "kernel void k(global uint *x) { *(global int *)*x = 1; }",
        "struct s { global int *p; }; kernel void k(struct s x) { *x.p = 1; }",
        "int n; global int *p = &n; kernel void k(global int *x) { *x = *p++; }",
    ],
)
def test_a_pointer_in_a_buffer_names_the_other_target(text, level, tmp_path):
    flags = "-cl-std=CL2.0", level, "-w"
    assert vulkan.KERNELS in BOUND.refusal(tmp_path, text, *flags)
    vulkan.ADDRESSES.from_text(tmp_path, text, *flags)


@pytest.mark.parametrize(
    "target",
    [
        vulkan.Target("1.1", f"{vulkan.KERNELS}1.1"),
        vulkan.Target("no-longs", vulkan.KERNELS, ("Int64",)),
    ],
    ids=str,
)
def test_too_little_names_the_target_that_would_do(target, tmp_path):
    assert BOUND.triple in target.refusal(tmp_path, "kernel void k() {}")


@pytest.mark.parametrize(
    "lacks, name, body, cause",
    [
        ("Float64", "double", "*x += 1", "cl_khr_fp64"),
        ("Float16", "half", "*x += 1", "cl_khr_fp16|half"),
        ("Int64", "long", "atom_inc(x)", "atom_inc"),
        (
            "Int64",
            "long",
            "*x = sub_group_reduce_add(*x)",
            "Int64.*--spirv-device-lacks",
        ),
        (
            "GroupNonUniformArithmetic",
            "int",
            "*x = sub_group_reduce_add(*x)",
            "--spirv-device-lacks",
        ),
    ],
)
def test_what_cannot_be_done_without_is_an_error(lacks, name, body, cause, tmp_path):
    text, target = kernel(f"global {name} *x", body), replace(BOUND, lacks=(lacks,))
    flags = "-cl-std=CL2.0", "-w"
    assert re.search(cause, target.refusal(tmp_path, text, *flags))


def test_floats_without_doubles_halves_or_controls(tmp_path):
    target = replace(
        vulkan.WORDS, lacks=(*vulkan.WORDS.lacks, "Float16", "Float64", *FLOATS)
    )
    text = """kernel void k(global float *x, global half *h) {
      vstore_half(*x * 0.5, 1, h); *x = vload_half(0, h); }"""
    module = target.from_text(tmp_path, text, "-w")
    assert vulkan.capabilities(module) == {"Shader"}
    x, h = vulkan.buffer(struct.pack("f", 3)), vulkan.buffer(struct.pack("2e", 7, 0))
    vulkan.launch(module, "k", [x, h], [0], [1], [1])
    assert struct.unpack("f2e", x.data + h.data) == (7, 7, 1.5)


def test_a_later_start_keeps_the_widths(tmp_path):
    (source := tmp_path / "in.cl").write_text(
        kernel("global uint *x", "*x = mul_hi(x[1], x[2])")
    )
    bitcode = run(CLANG, "-target", BOUND.triple, "-c", "-emit-llvm", source, "-o", "-")
    middle = run(LLC, "-stop-after=spirv-expand-operations", "-o", "-", input=bitcode)
    flags = "-x=mir", "-start-after=spirv-expand-operations", "-filetype=obj", "-o", "-"
    assert vulkan.capabilities(run(LLC, *flags, input=middle)) == {"Shader"}


def ask_device(*flags, **variables):
    command = [DEVICE_FLAGS, "--vulkan", *flags]
    return subprocess.run(
        command, env=ON_LAVAPIPE | variables, capture_output=True, text=True
    )


def test_the_flags_of_a_device(tmp_path):
    flags = ask_device().stdout.split()
    assert flags[0] == "--target=spirv32-unknown-vulkan1.3"
    (source := tmp_path / "in.cl").write_text(
        kernel("global char *x", "*x = sub_group_reduce_add(*x) + 0.5 * *x")
    )
    module = run(CLANG, *flags, "-cl-std=CL2.0", "-c", source, "-o", "-")
    assert {"Int8", "Float64"} <= vulkan.capabilities(module)
    data = vulkan.buffer(bytes([5]))
    vulkan.launch(vulkan.validate(module), "k", [data], [0], [1], [1])
    assert array("b", data.data)[0] == 7


def as_amd(folder, family):
    """Mesa then describes such a GPU, though it can run nothing."""
    driver = {"library_path": str(vulkan.AMD.settings()[0]), "api_version": "1.3.0"}
    manifest = folder / "amd.json"
    manifest.write_text(json.dumps({"file_format_version": "1.0.0", "ICD": driver}))
    return {"VK_DRIVER_FILES": str(manifest), "RADV_FORCE_FAMILY": family}


def test_the_flags_say_what_an_older_gpu_lacks(tmp_path):
    old, new = as_amd(tmp_path, "pitcairn"), as_amd(tmp_path, "navi21")
    assert re.match(
        r"--target=\S+ --spirv-device-lacks=\S*\bFloat16\b", ask_device(**old).stdout
    )
    assert not re.search(r"\bFloat16\b", ask_device(**new).stdout)


def test_devices_are_listed_and_chosen(tmp_path):
    assert ask_device("--list").stdout.startswith("0: llvmpipe")
    assert "there is no device 7" in ask_device("--device=7").stderr
    assert ask_device("--addresses").stdout.startswith(f"--target={vulkan.KERNELS}1.")
    assert (
        "no Vulkan device" in ask_device(VK_DRIVER_FILES=str(tmp_path / "none")).stderr
    )


def test_the_packed_check(tmp_path):
    def check(**variables):
        command = [folder / "check-device"]
        result = subprocess.run(
            command, env=ON_LAVAPIPE | variables, capture_output=True, text=True
        )
        return result.returncode, result.stdout

    device_check.pack(folder := tmp_path / "a földer", programs=2)
    assert sum(each.stat().st_size for each in folder.rglob("*")) < 50e6
    count = len(list(folder.glob("launches/*.txt")))
    status, output = check()
    assert status == 0 and f"{count} right, 0 wrong, 0 need" in output

    cases = "null-argument", "nextafter-half"
    kept = {f"{case}-{target}" for case in cases for target in vulkan.TARGETS}
    for each in folder.glob("launches/*"):
        if each.stem not in kept:
            each.unlink()
    spoiled = folder / "launches/null-argument-words.txt"
    spoiled.write_text(spoiled.read_text().replace("ffffffff", "feffffff"))
    status, output = check()
    assert status == 1 and "wrong: null-argument-words\n5 right, 1 wrong" in output

    for each in folder.glob("launches/null-*"):
        each.unlink()
    status, output = check(**as_amd(tmp_path, "pitcairn"))
    assert status == 1 and "0 right, 0 wrong, 3 need" in output
