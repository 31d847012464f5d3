"""Long inputs compile and short ones that would explode are refused, within limits."""

import pytest
from compiler import llc

P = "ptr addrspace(1)"
KERNEL = f"define spir_kernel void @k({P} %out, i1 %c) {{"
END = "ret void }"


def linked_list(n=40000):
    for i in range(n):
        following = f"@g{i + 1}" if i + 1 < n else "null"
        yield f"@g{i} = addrspace(1) global {{i32, {P}}} {{i32 {i}, {P} {following}}}"
    yield f"{KERNEL} store {P} @g0, {P} %out {END}"


def ring(n=40000):
    for i in range(n):
        yield f"@g{i} = addrspace(1) global {P} @g{(i + 1) % n}"
    yield f"{KERNEL} store {P} @g0, {P} %out {END}"


def call_chain(n=30000):
    for i in range(n):
        call = f"call spir_func void @f{i + 1}()" * (i + 1 < n)
        yield f"@g{i} = addrspace(1) global i32 0"
        yield f"define spir_func void @f{i}() {{ store i32 1, {P} @g{i} {call} {END}"
    yield f"{KERNEL} call spir_func void @f0() {END}"


def shared_trapping_chain(n=20000):
    yield "@g = addrspace(1) global i32 0"
    for i in range(n):
        last = f"store i32 1, {P} @g call void @llvm.trap()"
        body = f"call spir_func void @f{i + 1}()" if i + 1 < n else last
        yield f"define internal spir_func void @f{i}() {{ {body} {END}"
    for i in range(n // 10):
        yield f"define spir_kernel void @k{i}() {{ call spir_func void @f0() {END}"


def offset_chain(n=200000):
    yield f"@table = global [{n} x i8] zeroinitializer"
    yield f"{KERNEL} %p0 = getelementptr i8, ptr @table, i64 0"
    for i in range(1, n):
        yield f"%p{i} = getelementptr i8, ptr %p{i - 1}, i64 1"
    yield f"store i8 1, ptr %p{n - 1} {END}"


def self_pointers(n=2000):
    for i in range(n):
        yield f"@g{i} = addrspace(1) global {P} @g{i}"
        yield f"define spir_kernel void @k{i}({P} %p) {{ store {P} @g{i}, {P} %p {END}"


def annotations_of_one_variable(n=12000):
    yield f"{KERNEL} %a = alloca i32"
    for i in range(n):
        yield f"call void @llvm.var.annotation(ptr %a, ptr @t{i},"
        yield "ptr null, i32 0, ptr null)"
    yield f"store volatile i32 1, ptr %a {END}"
    for i in range(n):
        yield f'@t{i} = private constant [6 x i8] c"{i:05}\\00",'
        yield 'section "llvm.metadata"'


def table_with_bools(n=17000):
    entries = (f"{{i1, i32}} {{i1 {i % 2}, i32 {i % 3}}}" for i in range(n))
    yield f"@table = addrspace(2) constant [{n} x {{i1, i32}}] [{', '.join(entries)}]"


def nested(n, members):
    yield "%t0 = type { i1 }"
    for i in range(n):
        yield f"%t{i + 1} = type {{ {', '.join([f'%t{i}'] * members)} }}"


def doubling_type():
    yield from nested(40, 2)
    yield f"@g = addrspace(1) global %t40 zeroinitializer {KERNEL}"
    yield f"%p = getelementptr %t40, {P} @g, i64 0, i32 1 store i8 1, {P} %p {END}"


def widest_overflow():
    yield f"{KERNEL} %x = load i4096, {P} %out"
    yield "%r = call {i4096, i1} @llvm.smul.with.overflow.i4096(i4096 %x, i4096 %x)"
    yield f"store {{i4096, i1}} %r, {P} %out {END}"


def operation(ty, text):
    yield f"{KERNEL} %x = load {ty}, {P} %out %r = {text.replace('TYPE', ty)}"
    yield f"store {ty} %r, {P} %out {END}"


COMPILED = [linked_list, ring, call_chain, shared_trapping_chain, offset_chain]
COMPILED += [annotations_of_one_variable]
COMPILED += [self_pointers, table_with_bools, doubling_type, widest_overflow]
SELECT = "select i1 %c, TYPE %x, TYPE zeroinitializer"
REFUSED = {
    "product": [*operation("<4096 x i4096>", "mul TYPE %x, %x")],
    "quotient": [*operation("<4096 x i4096>", "udiv TYPE %x, %x")],
    "select": [*operation("[100000000 x i32]", SELECT)],
    "bools": [*operation("[100000000 x i1]", "freeze TYPE %x")],
    "doubling": [*nested(40, 2), *operation("%t40", "freeze TYPE %x")],
    "deep": [*nested(5000, 1), *operation("%t5000", "freeze TYPE %x")],
}


def compile_lines(lines, folder, triple, **options):
    source = folder / "in.ll"
    source.write_text("\n".join(lines))
    return llc(source, folder / "out.spv", f"-mtriple={triple}", **options)


@pytest.mark.parametrize("shape", COMPILED, ids=lambda shape: shape.__name__)
def test_long_input_compiles(shape, tmp_path):
    # spirv-val takes minutes for some, so it is given a twentieth of the length.
    if shape.__defaults__:
        length = shape.__defaults__[0] // 20
        assert compile_lines(shape(length), tmp_path, "spirv64")[0]
    is_quick = shape in (table_with_bools, doubling_type, widest_overflow)
    module, messages = compile_lines(shape(), tmp_path, "spirv64", validates=is_quick)
    assert module, messages
    assert len(module) < 10 * (tmp_path / "in.ll").stat().st_size + (4 << 20)


@pytest.mark.parametrize("name", REFUSED)
def test_explosive_input_is_refused(name, tmp_path):
    module, messages = compile_lines(REFUSED[name], tmp_path, "spirv64v1.3")
    assert not module and "than the limit of" in messages
