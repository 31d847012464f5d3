"""Long kernels give modules that grow no faster than they do, and are still right."""

import random
from array import array

import pytest
import vulkan
from compiler import disassemble, llc, run
from spirv_series.paths import CLANG

P = "ptr addrspace(1)"
IR_KERNEL = f"define spir_kernel void @k({P} %out, {P} %in) {{ entry:"
IR_KERNEL += f" %n = load i32, {P} %in"
KERNEL = "kernel void k(global uint *out, global uint *in) {"
INPUT = [3, 1, *(n * n % 5 for n in range(2, 1000))]
WORD = 2**32
SHAPES = {}


def shape(length, level=None):
    """A shape yields its lines, and returns the first words of the result."""

    def add(generate):
        SHAPES[generate.__name__] = generate, length, level
        return generate

    return add


def horner(terms):
    total = 0
    for term in terms:
        total = (3 * total + term) % WORD
    return total


def scramble(n):
    return n * 2654435761 % WORD


@shape(20000)
def row_of_selects(n):
    yield f"{IR_KERNEL} %p0 = getelementptr i32, {P} %out, i64 1"
    for i in range(n):
        yield f"%c{i} = icmp eq i32 %n, {i}"
        yield f"%p{i + 1} = select i1 %c{i}, {P} %out, {P} %p{i}"
    yield f"store i32 1, {P} %p{n} ret void }}"
    return [1, 0]


@shape(1024, "-O2")
def unrolled_stride(n):
    yield f"{KERNEL} uint s = 0, stride = in[1];\n#pragma unroll"
    yield f"for (int i = 0; i < {n}; i++, in += stride) s = 3 * s + *in;"
    yield "*out = s; }"
    return [horner(INPUT[:n])]


@shape(8000)
def constant_steps(n):
    yield f"{IR_KERNEL} %p0 = getelementptr i32, {P} %out, i64 1"
    for i in range(n):
        yield f"store i32 {i}, {P} %p{i}"
        yield f"%p{i + 1} = getelementptr i32, {P} %p{i}, i64 1"
    yield "ret void }"
    return [0, *range(n)]


@shape(2000, "-O0")
def chain_of_calls(n):
    yield "void f0(uint *p) {}"
    for i in range(1, n):
        yield f"void f{i}(uint *p) {{ *p = 3 * *p + {i}; f{i - 1}(p); }}"
    yield f"{KERNEL} uint a[2] = {{1, 0}}; f{n - 1}(a + in[1]); *out = a[1]; }}"
    return [horner(range(n - 1, 0, -1))]


def table(n):
    return f"constant uint t[] = {{{','.join(str(scramble(i)) for i in range(n))}}};"


@shape(80000, "-O2")
def long_table(n):
    yield f"{table(n)} {KERNEL} *out = t[{n} - in[0]]; }}"
    return [scramble(n - 3)]


@shape(20000, "-O2")
def table_read_as_bytes(n):
    yield f"{table(n)} {KERNEL} out[0] = t[in[0]];"
    yield "out[1] = ((constant uchar *)t)[in[1] + 4]; }"
    return [scramble(3), scramble(1) >> 8 & 255]


@shape(600, "-O2")
def strings_and_kernels(n):
    names = ",".join(f'"{i}th"' for i in range(n))
    yield f"constant char *constant names[] = {{{names}}};"
    for i in range(n // 10):
        yield f"kernel void k{i}(global char *o, int i) {{ *o = names[i][{i % 3}]; }}"
    yield f"{KERNEL} *out = *names[*in]; }}"
    return [ord("3")]


@shape(120, "-O2")
def table_of_private_pointers(n):
    yield f"{KERNEL} uint *t[{n}];"
    yield from (f"uint a{i} = in[{i}]; t[{i}] = &a{i};" for i in range(n))
    yield from (f"*t[in[{i}]] += {i};" for i in range(n))
    yield "*out = *t[in[1]]; }"
    return [1 + sum(i for i in range(n) if INPUT[i] == 1)]


@shape(2000, "-O0")
def early_returns(n):
    """Lavapipe nests these again, and overlooks a branch that is 80 deep."""
    yield KERNEL
    yield from (f"if (in[0] * {i} == 210) return; *out = {i};" for i in range(n))
    yield "}"
    return [69]


@shape(1600, "-O0")
def breaks_and_continues(n):
    yield f"{KERNEL} for (uint j = 0; j < in[0]; j++) {{"
    for i in range(n):
        jump = "break" if i % 2 else "continue"
        yield f"if (in[1] * {i} == {n - 4} + j) {jump}; ++*out;"
    yield "} }"
    return [2 * n - 7]


@shape(2400, "-O0")
def loops_in_a_row(n):
    yield f"{KERNEL} uint s = 0;"
    for i in range(n):
        yield f"for (global uint *p = in; p < in + {i % 4}; p++) s += *p;"
    yield "*out = s; }"
    return [sum(sum(INPUT[: i % 4]) for i in range(n))]


@shape(4000, "-O0")
def calls_in_a_row(n):
    yield "void f(uint *p, uint i) { uint t[4] = {}; t[i & 3] = 2; if (i) *p += t[1]; }"
    yield f"{KERNEL} uint a = 0;"
    yield from (f"f(&a, in[{i}]);" for i in range(n))
    yield "*out = a; }"
    return [2 * INPUT[:n].count(1)]


@shape(1000, "-O0")
def state_machine(n):
    jumps = random.Random(1).choices(range(n), k=n)
    yield f"{KERNEL} uint s = 0, fuel = 9 * in[0];"
    for i in range(n):
        yield f"L{i}: s = 3 * s + {i};"
        yield f"if (s % 7 == 0 && fuel && fuel--) goto L{jumps[i]};"
    yield "*out = s; }"
    state, total, fuel = 0, 0, 27
    while state < n:
        total = (3 * total + state) % WORD
        goes = total % 7 == 0 and fuel > 0
        state, fuel = jumps[state] if goes else state + 1, fuel - goes
    return [total]


@shape(800)
def irreducible_ladder(n):
    yield f"{IR_KERNEL} %c = icmp eq i32 %n, 3 br i1 %c, label %b0, label %b{n - 1}"
    for i in range(n):
        yield f"b{i}: %v{i} = atomicrmw add {P} %out, i32 1 monotonic"
        yield f"%c{i} = icmp ne i32 %v{i}, 5"
        yield f"br i1 %c{i}, label %b{i + 1}, label %b{max(i - 1, 0)}"
    yield f"b{n}: ret void }}"
    return [n + 2]


def compile_shape(name, divisor, target, folder):
    """Return the module and its result. llc runs within limits of time and memory."""
    generate, length, level = SHAPES[name]
    expected = []

    def lines():
        expected.extend((yield from generate(length // divisor)))

    (source := folder / ("in.cl" if level else "in.ll")).write_text("\n".join(lines()))
    if level:
        flags = "-target", target.triple, level, "-w", "-c", "-emit-llvm"
        run(CLANG, *flags, source, "-o", source := folder / "in.bc")
    output, triple = folder / "out.spv", f"-mtriple={target.triple}"
    module, messages = llc(source, output, triple, seconds=60, validates=False)
    assert module, messages
    return module, expected


def check_result(module, expected):
    out = vulkan.buffer(bytes(4 * len(expected)))
    arguments = [out, vulkan.buffer(array("I", INPUT).tobytes())]
    vulkan.launch(vulkan.validate(module), "k", arguments, [0], [1], [1])
    assert array("I", out.data).tolist() == expected


@pytest.mark.parametrize("target", vulkan.TARGETS[:2], ids=str)
@pytest.mark.parametrize("name", SHAPES)
def test_a_long_kernel(name, target, tmp_path):
    # Lavapipe and spirv-val take minutes for some at their full length.
    check_result(*compile_shape(name, 20, target, tmp_path))
    short, long = (compile_shape(name, n, target, tmp_path)[0] for n in (4, 1))
    assert len(long) < 6 * len(short)


def test_a_table_beyond_one_instruction_is_in_rows(tmp_path):
    module, _ = compile_shape("long_table", 1, vulkan.ADDRESSES, tmp_path)
    assert disassemble(vulkan.validate(module)).count("OpConstantComposite %_arr") > 2


def test_a_tree_of_calls_that_would_explode_is_refused(tmp_path):
    lines = ["define internal void @f0(ptr %p) { store i32 1, ptr %p ret void }"]
    for i in range(60):
        call = f"call void @f{i}(ptr %p)"
        lines.append(
            f"define internal void @f{i + 1}(ptr %p) {{ {call} {call} ret void }}"
        )
    lines.append(f"{IR_KERNEL} %a = alloca i32 call void @f60(ptr %a) ret void }}")
    (source := tmp_path / "in.ll").write_text("\n".join(lines))
    triple = f"-mtriple={vulkan.KERNELS}"
    module, messages = llc(source, tmp_path / "out.spv", triple, seconds=1)
    assert not module and "more instructions than the limit" in messages
