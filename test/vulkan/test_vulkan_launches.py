"""What a kernel shares with its host and its group: ids, variables and tables."""

import itertools
import math
import operator
import random
import re
import struct
from array import array

import pytest
import vulkan
from compiler import disassemble

TARGETS = pytest.mark.parametrize("target", vulkan.TARGETS, ids=str)
LEVELS = pytest.mark.parametrize("level", ["-O0", "-O2"])
STANDARD, SPLIT = "-cl-std=CL2.0", "--spirv-split-launches"
QUERIES = "global_id local_id group_id global_size local_size enqueued_local_size"
QUERIES += " num_groups global_offset"
IDS = f"""__attribute__((noinline)) static uint ask(uint query, uint axis) {{
  uint answers[] = {{{", ".join(f"get_{each}(axis)" for each in QUERIES.split())}}};
  return answers[query];
}}
kernel void k(global uint *out) {{
  out += 25 * get_global_linear_id();
  for (int n = 0; n < 24; ++n)
    out[n] = ask(n % 8, n / 8);
  out[24] = get_local_linear_id();
}}"""


def ids_on_axis(item, offset, items, group):
    size = min(group, items - item // group * group)
    places = offset + item, item % group, item // group
    return *places, items, size, group, math.ceil(items / group), offset


@TARGETS
@LEVELS
def test_each_id_is_that_of_the_whole_range(target, level, tmp_path):
    grid = [100, 20, 3], [7, 5, 3], [4, 2, 2]
    out, expected = vulkan.buffer(bytes(100 * math.prod(grid[1]))), []
    vulkan.launch(
        target.from_text(tmp_path, IDS, STANDARD, SPLIT, level), "k", [out], *grid
    )
    for place in itertools.product(*map(range, reversed(grid[1]))):
        x, y, z = map(ids_on_axis, reversed(place), *grid)
        expected += [*x, *y, *z, x[1] + x[4] * (y[1] + y[4] * z[1])]
    assert array("I", out.data).tolist() == expected


@TARGETS
def test_more_groups_than_the_device_takes(target, tmp_path):
    text = """kernel void k(global uint *out) {
      out[get_global_id(0)] = get_group_id(0) + get_num_groups(0); }"""
    items = 4 * 65535 + 3
    out, groups = vulkan.buffer(bytes(4 * items)), (items + 1) // 2
    vulkan.launch(
        target.from_text(tmp_path, text, SPLIT), "k", [out], [0], [items], [2]
    )
    assert array("I", out.data).tolist() == [n // 2 + groups for n in range(items)]


def test_the_parts_leave_room_for_many_arguments(tmp_path):
    text = """kernel void k(global uint *out, uint16 values) {
      out[get_global_id(0)] = values.sf + get_global_size(0) + get_group_id(0); }"""
    for target in vulkan.TARGETS:
        out, values = vulkan.buffer(bytes(12)), array("I", range(16)).tobytes()
        module = target.from_text(
            tmp_path, text.replace("values)", "values, uint16 more)"), SPLIT
        )
        assert "ArgumentPodUniform" in disassemble(module)
        vulkan.launch(module, "k", [out, values, values], [0], [3], [2])
        assert array("I", out.data).tolist() == [18, 18, 19]


@TARGETS
def test_variables_last_between_launches_and_kernels(target, tmp_path):
    # The array takes several instructions of the reflection.
    text = """global uint total = 5, big[70000] = {[69999] = 3};
    kernel void add(global uint *x) { total += *x + big[69999]++; }
    kernel void get(global uint *x) { *x = total; }"""
    module, data = (
        target.from_text(tmp_path, text, STANDARD, "-O2"),
        vulkan.buffer(struct.pack("I", 10)),
    )
    for number, name in enumerate(["add", "add", "get"]):
        vulkan.launch(module, name, [data], [0], [1], [1], again=number > 0)
    assert struct.unpack("I", data.data) == (32,)


@TARGETS
def test_a_large_table_is_no_variable_of_the_work_item(target, tmp_path):
    table = random.Random(0).choices(range(2**32), k=16384)
    text = f"""constant uint table[] = {{{"u,".join(map(str, table))}u}};
    kernel void k(global uint *x) {{
      x[get_global_id(0)] = table[get_global_id(0)]; }}"""
    module = target.from_text(tmp_path, text, "-O2", "--spirv-constant-buffer")
    assert not re.search(r"OpTypeArray .*16384", disassemble(module))
    out = vulkan.buffer(bytes(4 * len(table)))
    vulkan.launch(module, "k", [out], [0], [len(table)], [64])
    assert array("I", out.data).tolist() == table
    assert "ConstantData" not in disassemble(target.from_text(tmp_path, text))


def test_the_sets_have_no_gaps(tmp_path):
    text = """constant int table[32] = {1, 2}; int count;
    kernel void k(read_only image2d_t image, int n, global int *out) {
      const sampler_t plain = CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
      *out = printf("%d", table[n] + count++ + read_imagei(image, plain, (int2)n).x);
    }"""
    flags = STANDARD, "--spirv-constant-buffer"
    text = disassemble(vulkan.DESCRIPTORS_ONLY.from_text(tmp_path, text, *flags))
    for record in (
        "LiteralSampler %uint_0 %uint_0",
        r"ArgumentSampledImage \S+ %uint_0 %uint_1 %uint_0",
        r"ArgumentStorageBuffer \S+ %uint_2 %uint_1 %uint_1",
        "ConstantDataStorageBuffer %uint_2 %uint_0",
        "ProgramScopeVariablesStorageBuffer %uint_3 %uint_0",
        "PrintfBufferStorageBuffer %uint_4 %uint_0 %uint_1048576",
    ):
        assert re.search(record, text), record


COLLECTIVES = {
    "int": "i",
    "uint": "I",
    "long": "q",
    "ulong": "Q",
    "float": "f",
    "double": "d",
}


def identities(code):
    if code in "fd":
        return 0, math.inf, -math.inf
    count = 256 ** struct.calcsize(code)
    least = -count // 2 if code.islower() else 0
    return 0, least + count - 1, least


@TARGETS
@pytest.mark.parametrize("name", COLLECTIVES)
def test_work_group_functions(target, name, tmp_path):
    kinds = "reduce", "scan_inclusive", "scan_exclusive"
    calls = [f"{kind}_{each}(x)" for each in ("add", "min", "max") for kind in kinds]
    calls += ["broadcast(x, get_local_size(0) - 1, 0, get_local_size(2) - 1)"]
    calls += ["all(x != 7) != 0", "any(x == 7) != 0"]
    body = "".join(
        f"out[{n} * size] = work_group_{each};" for n, each in enumerate(calls)
    )
    text = f"""kernel void k(global {name} *in, global {name} *out, uint size) {{
      {name} x = in[get_local_linear_id()]; out += get_local_linear_id(); {body} }}"""
    module, code = target.from_text(tmp_path, text, STANDARD, "-O2"), COLLECTIVES[name]
    for group in [1, 1, 1], [3, 1, 1], [128, 1, 1], [7, 9, 5], [1024, 1, 1]:
        size = math.prod(group)
        scale, low = 2**33 if code in "qQd" else 1, -500 if code.islower() else 0
        values = [
            n * scale for n in random.Random(size).choices(range(low, 500), k=size)
        ]
        values[size // 2] = 7 if size % 2 else values[0]
        expected = []
        for combine, identity in zip([operator.add, min, max], identities(code)):
            scan = list(itertools.accumulate(values, combine))
            expected += [*scan[-1:] * size, *scan, identity, *scan[:-1]]
        chosen = values[size - group[0] * group[1] + group[0] - 1]
        for shared in chosen, 7 not in values, 7 in values:
            expected += [shared] * size
        data = array(code, expected).tobytes()
        buffers = (
            vulkan.buffer(array(code, values).tobytes()),
            vulkan.buffer(bytes(len(data))),
        )
        vulkan.launch(
            module, "k", [*buffers, struct.pack("I", size)], [0] * 3, group, group
        )
        assert array(code, buffers[1].data).tolist() == expected, group


@TARGETS
def test_a_multisampled_image(target, tmp_path):
    text = """kernel void k(read_only image2d_msaa_t image, global int *out) {
      out[0] = get_image_num_samples(image); out[1] = get_image_height(image);
      out[2] = read_imagef(image, (int2)(1, 0), 3).y; }"""
    image = vulkan.texture(struct.pack("4f", 1, 2, 3, 4), "f4", "2D", [2, 3], samples=4)
    out = vulkan.buffer(bytes(12))
    vulkan.launch(
        target.from_text(tmp_path, text, STANDARD), "k", [image, out], [0], [1], [1]
    )
    assert struct.unpack("3i", out.data) == (4, 3, 2)


@TARGETS
@pytest.mark.parametrize("text", ["", "int twice(global int *x) { return 2 * *x; }"])
def test_a_program_without_a_kernel(target, text, tmp_path):
    assert vulkan.kernel_bindings(target.from_text(tmp_path, text)) == {}


@TARGETS
@LEVELS
def test_two_arguments_that_are_one_buffer_compare_equal(target, level, tmp_path):
    text = """kernel void k(global int *a, global int *b, global int *c) {
      a[0] = a == b; a[1] = a == c; a[2] = b + 2 - a; a[3] = a < b + 1; }"""
    same, other = vulkan.buffer(bytes(16)), vulkan.buffer(bytes(16))
    module = target.from_text(tmp_path, text, level)
    vulkan.launch(module, "k", [same, same, other], [0], [1], [1])
    assert struct.unpack("4i", same.data) == (1, 0, 2, 1)


@TARGETS
def test_powers_of_small_integers_are_exact(target, tmp_path):
    """OpenCL allows an error, but programs cut these results off to integers."""
    text = """kernel void k(global float *x) {
      int n = get_global_id(0); x += 4 * n;
      x[0] = exp2((float)n); x[1] = pow(2.0f, x[1]); x[2] = log2(x[0]);
      x[3] = pown(x[3], 2); }"""
    numbers = [float(n) for n in range(24) for _ in range(4)]
    data = vulkan.buffer(array("f", numbers).tobytes())
    vulkan.launch(target.from_text(tmp_path, text, "-O2"), "k", [data], [0], [24], [1])
    expected = [each for n in range(24) for each in (2**n, 2**n, n, n * n)]
    assert array("f", data.data).tolist() == expected
