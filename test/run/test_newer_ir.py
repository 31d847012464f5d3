"""The operations of LLVM 22, and rare ones of 19, against their definitions."""

import math
import re
from array import array
from functools import reduce

import pytest
from compiler import clang_valid, compile_valid, disassemble, runtime
from spirv_series.paths import LLVM

needs_22 = pytest.mark.skipif(LLVM < 22, reason="LLVM 19 cannot read it")
P = "ptr addrspace(1)"
A, B = [7, 0, 0xFFFFFFF0, 3, 12, 5, 0, 9], [9, 4, 7, 3, 0, 5, 2, 1]
X, Y = [-0.0, 0.0, math.nan, -2.75], [0.0, -0.0, 1.5, math.nan]


def execute(body, element, left, right, folder):
    """%a and %b are the vectors at %p and %q. Returns what is then at %p and %q."""
    vector = f"<{len(left)} x {element}>"
    source = folder / "k.ll"
    source.write_text(
        f"define spir_kernel void @k({P} %p, {P} %q) {{\n"
        f"%a = load V, {P} %p\n%b = load V, {P} %q\n{body}\nret void\n}}".replace(
            "V", vector
        )
    )
    module = compile_valid(source, folder / "k.spv", "-mtriple=spirv64")
    data = [array("I" if element == "i32" else "f", each) for each in (left, right)]
    runtime().run(module, "k", 1, *data)
    return [each.tolist() for each in data]


def carryless(a, b):
    return reduce(int.__xor__, (a << n for n in range(32) if b >> n & 1), 0) % 2**32


# Each body leaves a vector in %r, the rest of whose lanes are 0.
MASK = "%m = icmp ugt V %a, %b;"
HALF = "%h = call <4 x i32> @llvm.vector.extract(V %b, i64 0);"
LATER = f"%w = getelementptr i8, {P} %p, i64 12;"
WIDEN = "%r = call V @llvm.vector.insert(V zeroinitializer, <4 x i32> %s, i64 0)"
FIRST = "%r = insertelement V zeroinitializer, i32 %s, i32 0"
BITS = "%r = zext <8 x i1> %s to V"
RELOAD = f"%r = load V, {P} %p"
RARE = "@llvm.experimental"
INTEGERS = [
    ("%r = call V @llvm.clmul(V %a, V %b)", [*map(carryless, A, B)]),
    ("%r = call V @llvm.stepvector()", [*range(8)]),
    ("%r = call V @llvm.vector.splice.left(V %a, V %b, i32 3)", (A + B)[3:11]),
    ("%r = call V @llvm.vector.splice.right(V %a, V %b, i32 3)", (A + B)[5:13]),
    (
        """%w = call <24 x i32> @llvm.vector.interleave3(V %a, V %b, V %a)
        %r = call V @llvm.vector.extract(<24 x i32> %w, i64 0)""",
        [n for a, b in zip(A, B) for n in (a, b, a)][:8],
    ),
    (
        f"""%w = call {{<4 x i32>, <4 x i32>}} @llvm.vector.deinterleave2(V %a)
        %s = extractvalue {{<4 x i32>, <4 x i32>}} %w, 1; {WIDEN}""",
        A[1::2],
    ),
    (
        f"""{HALF} %w = call <4 x i32> @llvm.vector.partial.reduce.add(
            <4 x i32> %h, V %a)
        %s = call i32 @llvm.vector.reduce.add(<4 x i32> %w); {FIRST}""",
        [sum(A + B[:4]) % 2**32],
    ),
    (
        f"{MASK} %r = call V {RARE}.vector.compress(V %a, <8 x i1> %m, V %b)",
        [A[2], 12, 9, *B[3:]],
    ),
    (f"{MASK} %s = call i32 {RARE}.cttz.elts(<8 x i1> %m, i1 0); {FIRST}", [2]),
    (
        f"""{MASK} %s = call i32 {RARE}.vector.extract.last.active(
            V %b, <8 x i1> %m, i32 77); {FIRST}""",
        [1],
    ),
    (
        f"""{HALF} %s = call <8 x i1> {RARE}.vector.match(
            V %a, <4 x i32> %h, <8 x i1> splat (i1 1)); {BITS}""",
        [int(a in B[:4]) for a in A],
    ),
    (
        f"""%x = extractelement V %a, i32 2
        %s = call <8 x i1> @llvm.get.active.lane.mask(i32 %x, i32 -13); {BITS}""",
        [1, 1, 1],
    ),
    (
        f"""{LATER} %u = addrspacecast {P} %p to ptr; %v = addrspacecast {P} %w to ptr
        %s = call <8 x i1> @llvm.loop.dependence.war.mask(ptr %u, ptr %v, i64 4)
        {BITS}""",
        [1, 1, 1],
    ),
    (
        f"{LATER} call void {RARE}.memset.pattern({P} %w, i32 6, i64 4, i1 0);{RELOAD}",
        [*A[:3], 6, 6, 6, 6, 9],
    ),
    (
        f"""%w = getelementptr i32, {P} %p, <2 x i32> splat (i32 3)
        call void {RARE}.vector.histogram.add(
            <2 x {P}> %w, i32 10, <2 x i1> splat (i1 1)); {RELOAD}""",
        [*A[:3], 23, *A[4:]],
    ),
    (
        f"""{LATER} %x = ptrtoaddr {P} %w to i64; %y = ptrtoaddr {P} %p to i64
        %d = sub i64 %x, %y; %s = trunc i64 %d to i32; {FIRST}""",
        [12],
    ),
]
NAMES = [
    max(re.findall(r"@llvm\.([\w.]+)", body) or ["ptrtoaddr"], key=len)
    for body, _ in INTEGERS
]


@needs_22
@pytest.mark.parametrize(("body", "expected"), INTEGERS, ids=NAMES)
def test_integers(body, expected, tmp_path):
    body = f"{body}; store V %r, {P} %q".replace(";", "\n")
    assert execute(body, "i32", A, B, tmp_path)[1] == (expected + [0] * 8)[:8]


@pytest.mark.parametrize(("to", "start"), [(3, 0), (0, 3), (2, 2)])
@pytest.mark.parametrize("length", ["i64 16", "i32 %n", "i5 %short"])
def test_memmove_in_both_directions(to, start, length, tmp_path):
    body = f"""%n = extractelement V %b, i32 0
        %short = trunc i32 %n to i5
        %to = getelementptr i32, {P} %p, i32 {to}
        %from = getelementptr i32, {P} %p, i32 {start}
        call void @llvm.memmove({P} align 4 %to, {P} align 4 %from, {length}, i1 0)"""
    expected = A[:to] + A[start : start + 4] + A[to + 4 :]
    assert execute(body, "i32", A, [16] * 8, tmp_path)[0] == expected


@needs_22
@pytest.mark.parametrize(
    ("operation", "element", "left", "right", "expected"),
    [
        ("usub_cond", "i32", A, B, [a - b if a >= b else a for a, b in zip(A, B)]),
        ("usub_sat", "i32", A, B, [max(a - b, 0) for a, b in zip(A, B)]),
        ("fmaximum", "float", X, Y, [0.0, 0.0, math.nan, math.nan]),
        ("fminimum", "float", X, Y, [-0.0, -0.0, math.nan, math.nan]),
    ],
)
def test_atomics(operation, element, left, right, expected, tmp_path):
    body = "".join(
        f"""%p{n} = getelementptr i32, {P} %p, i32 {n}
        %q{n} = getelementptr i32, {P} %q, i32 {n}
        %v{n} = load {element}, {P} %q{n}
        %old{n} = atomicrmw {operation} {P} %p{n}, {element} %v{n} monotonic
        store {element} %old{n}, {P} %q{n}\n"""
        for n in range(len(left))
    )
    assert repr(execute(body, element, left, right, tmp_path)) == repr([expected, left])


@needs_22
def test_minimumnum_ignores_a_nan_and_orders_zeros(tmp_path):
    body = f"""%low = call V @llvm.minimumnum(V %a, V %b)
        %high = call V @llvm.maximumnum(V %a, V %b)
        store V %low, {P} %p
        store V %high, {P} %q"""
    expected = [[-0.0, -0.0, 1.5, -2.75], [0.0, 0.0, 1.5, -2.75]]
    assert repr(execute(body, "float", X, Y, tmp_path)) == repr(expected)


@needs_22
@pytest.mark.parametrize(
    ("name", "define"),
    [
        ("modf", math.modf),
        ("sincos", lambda x: (math.sin(x), math.cos(x))),
        ("sincospi", lambda x: (math.sin(x * math.pi), math.cos(x * math.pi))),
    ],
)
def test_two_results(name, define, tmp_path):
    values = [0.25, -2.75, 10.125, 1.375]
    body = f"""%r = call {{V, V}} @llvm.{name}(V %a)
        %first = extractvalue {{V, V}} %r, 0
        %second = extractvalue {{V, V}} %r, 1
        store V %first, {P} %p
        store V %second, {P} %q"""
    for actual, expected in zip(
        execute(body, "float", values, values, tmp_path), zip(*map(define, values))
    ):
        assert actual == pytest.approx(expected, rel=1e-5)


@needs_22
def test_atan2(tmp_path):
    y, x = [1.0, -1.0, 2.0, 0.0], [1.0, -3.0, 0.0, -1.0]
    body = f"%r = call V @llvm.atan2(V %a, V %b)\nstore V %r, {P} %p"
    assert execute(body, "float", y, x, tmp_path)[0] == pytest.approx(
        list(map(math.atan2, y, x)), rel=1e-5
    )


@needs_22
def test_builtins_of_clang_for_work_items():
    names = [
        "global_invocation_id",
        "local_invocation_id",
        "workgroup_id",
        "workgroup_size",
        "num_workgroups",
        "global_size",
        "global_offset",
    ]
    stores = "".join(
        f"p[{n}] = __builtin_spirv_{name}(0);" for n, name in enumerate(names)
    )
    text = f"kernel void k(global int *p) {{ p += 7 * get_global_id(0); {stores} }}"
    values = array("i", [-1] * 21)
    runtime().run(clang_valid("-", "-x", "cl", text=text), "k", 3, values)
    assert values[14:].tolist() == [2, 0, 2, 1, 3, 3, 0]


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_a_kernel_has_one_body_and_its_attributes_no_warning(level, capfd):
    text = """__attribute__((reqd_work_group_size(1, 1, 1),
        intel_maximum_registers(128)))
        kernel void k(global float *p) { p[0] /= p[1]; }"""
    flags = ["-x", "cl", level, "--spirv-ext=+SPV_INTEL_maximum_registers"]
    listing = disassemble(clang_valid("-", *flags, text=text))
    assert listing.count("OpFDiv") == 1 and "kern_imp" not in listing
    assert "MaximumRegistersINTEL 128" in listing and capfd.readouterr().err == ""
