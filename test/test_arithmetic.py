"""Operations that the backend expands, run on PoCL and compared with the host.

A snippet computes %r from %a and %b of type T, and from %s, which is below T's
width. It may use 64 bytes at %m.
"""

import ctypes
import random
import re
from array import array

import pytest
from tools import compile_valid, run, runtime

ROUNDS = 64
WORDS = 16  # In each of %a, %b and %r.
SCALARS = ["i1", "i2", "i13", "i24", "i32", "i40", "i64", "i65", "i128", "i256"]
VECTORS = ["<1 x i32>", "<5 x i16>", "<4 x i13>", "<7 x i3>", "<32 x i1>", "<19 x i32>"]
FLOATS = ["float", "double", "<2 x float>"]

INTEGER_SNIPPETS = [
    *(f"%r = {op} T %a, %b" for op in ["add", "sub", "mul", "and", "or", "xor"]),
    *(f"%r = {op} T %a, %s" for op in ["shl", "lshr", "ashr"]),
    *(
        f"%c = icmp {op} T %a, %b; %r = sext C %c to T"
        for op in ["eq", "ne", "ult", "uge", "slt", "sle"]
    ),
    "%c = icmp sgt T %a, %b; %r = select C %c, T %a, T %b",
    "store T %a, ptr %m; %r = load T, ptr %m",
    *(
        f"%r = call T @llvm.{name}(T %a, T %b)"
        for name in ["smin", "umax", "uadd.sat", "sadd.sat", "usub.sat", "ssub.sat"]
    ),
    *(f"%r = call T @llvm.{name}(T %a, T %b, T %s)" for name in ["fshl", "fshr"]),
    *(f"%r = call T @llvm.{name}(T %a)" for name in ["bitreverse", "ctpop"]),
    *(f"%r = call T @llvm.{name}(T %a, i1 0)" for name in ["ctlz", "cttz", "abs"]),
]
OVERFLOW_SNIPPETS = [
    f"%o = call {{T, i1}} @llvm.{name}.with.overflow(T %a, T %b);"
    f"%v = extractvalue {{T, i1}} %o, 0; %f = extractvalue {{T, i1}} %o, 1;"
    f"%w = sext i1 %f to T; %r = xor T %v, %w"
    for name in ["uadd", "sadd", "usub", "ssub", "umul", "smul"]
]
DIVISION_SNIPPETS = [
    f"%h = lshr T %b, 2; %d = or T %h, 1; %r = {op} T %a, %d"
    for op in ["udiv", "sdiv", "urem", "srem"]
]
# Every NaN becomes 7, because its bits are not specified.
WITHOUT_NAN = "%n = fcmp uno T %v, %v; %r = select C %n, T splat (E 7.0), T %v"
FLOAT_SNIPPETS = [
    f"%v = call T @llvm.{name}(T %a, T %b); {WITHOUT_NAN}"
    for name in ["minimum", "maximum", "copysign"]
]
REDUCTION_SNIPPETS = [
    f"%e = call E @llvm.vector.reduce.{name}(T %a);"
    f"%v = insertelement T %b, E %e, i32 0; {WITHOUT_NAN}"
    for name in ["fminimum", "fmaximum"]
]
LANE_SNIPPETS = [
    "%i = urem i32 %round, N; %e = extractelement T %b, i32 %i;"
    "%r = insertelement T %a, E %e, i32 0",
    "%i = urem i32 %round, N; %e = extractelement T %b, i32 0;"
    "%r = insertelement T %a, E %e, i32 %i",
    "%r = shufflevector T %a, T %b, <N x i32> zeroinitializer",
]
MEMORY_SNIPPETS = [
    f"store T %a, ptr %m; %n = and i32 %round, 7; %x = trunc T %b to i8; {call};"
    "%r = load T, ptr %m"
    for call in [
        "call void @llvm.memset(ptr %m, i8 %x, i32 %n, i1 0)",
        "call void @llvm.memset(ptr %m, i8 21, i32 5, i1 0)",
        "%t = getelementptr i8, ptr %m, i32 1;"
        "call void @llvm.memmove(ptr %t, ptr %m, i32 %n, i1 0)",
    ]
]
# LLVM leaves a load undefined if the spare bits in memory are not clear.
LOAD = (
    f"%{{name}}.all = load i{WORDS * 64}, ptr addrspace(1) %{{source}}, align 8;"
    f"%{{name}}.bits = trunc i{WORDS * 64} %{{name}}.all to iBITS;"
    "%{name} = bitcast iBITS %{name}.bits to T"
)
GROUPS = [
    *(("integer", ty, INTEGER_SNIPPETS) for ty in SCALARS + VECTORS),
    *(("overflow", ty, OVERFLOW_SNIPPETS) for ty in ["i8", "i13", "i32", "i64"]),
    *(("division", ty, DIVISION_SNIPPETS) for ty in ["i13", "i40", "i128"]),
    *(
        ("bswap", ty, ["%r = call T @llvm.bswap(T %a)"])
        for ty in ["i16", "i32", "i48", "i64", "i128", "<2 x i32>"]
    ),
    *(("float", ty, FLOAT_SNIPPETS) for ty in FLOATS),
    *(("reduce", ty, REDUCTION_SNIPPETS) for ty in ["<3 x float>", "<2 x double>"]),
    *(("lanes", ty, LANE_SNIPPETS) for ty in VECTORS),
    ("memory", "i64", MEMORY_SNIPPETS),
]


def write_module(ty, snippets):
    vector = re.fullmatch(r"<(\d+) x (\w+)>", ty)
    lanes, element = vector.groups() if vector else ("1", ty)
    width = int(element[1:]) if element.startswith("i") else 0
    condition = f"<{lanes} x i1>" if vector else "i1"
    text, calls = "", ""
    for index, snippet in enumerate(snippets):
        if width == 1:
            snippet = snippet.replace("sext C %c to T", "xor C %c, %a")
        mask = (1 << width.bit_length() - 1) - 1 if width else 0
        amount = f"%s = and T %b, splat (E {mask})" if width else ""
        text += f"""
define internal void @f{index}(ptr addrspace(1) %in, ptr addrspace(1) %all,
                               i32 %round) {{
  %m = alloca [128 x i8], align 128
  %second = getelementptr i64, ptr addrspace(1) %in, i32 {WORDS}
  %out = getelementptr i64, ptr addrspace(1) %all, i32 {index * WORDS}
  {LOAD.format(name="a", source="in")}
  {LOAD.format(name="b", source="second")}
  {amount};{snippet}
  %bits = bitcast T %r to iBITS
  %wide = zext iBITS %bits to i{WORDS * 64}
  store i{WORDS * 64} %wide, ptr addrspace(1) %out, align 8
  ret void
}}"""
        calls += (
            f"call void @f{index}(ptr addrspace(1) %i, ptr addrspace(1) %o, i32 %k);"
        )
    text += f"""
define spir_kernel void @all(ptr addrspace(1) %in, ptr addrspace(1) %out) {{
entry:
  br label %loop
loop:
  %k = phi i32 [0, %entry], [%next, %loop]
  %i = getelementptr [{2 * WORDS} x i64], ptr addrspace(1) %in, i32 %k
  %o = getelementptr [{len(snippets) * WORDS} x i64], ptr addrspace(1) %out, i32 %k
  {calls}
  %next = add i32 %k, 1
  %done = icmp eq i32 %next, {ROUNDS}
  br i1 %done, label %exit, label %loop
exit:
  ret void
}}"""
    if not vector:
        text = re.sub(r"splat \(E (.*?)\)", r"\1", text)
    bits = int(lanes) * (width or {"float": 32, "double": 64}[element])
    names = {"T": ty, "E": element, "C": condition, "N": lanes, "iBITS": f"i{bits}"}
    return re.sub(r"\b(T|E|C|N|iBITS)\b", lambda m: names[m[0]], text).replace(
        ";", "\n"
    )


def operands():
    """Random bits, among zeros, ones, signs, infinities and NaNs."""
    generator = random.Random(1)
    edges = [0, 1, 2**64 - 1, 2**63, 2**63 - 1, 2**31, 0x7F800000, 0x7FF << 52]
    values = array("Q")
    for _ in range(2 * ROUNDS):
        fill = generator.choice([None, None, edges, [generator.choice(edges)]])
        for _ in range(WORDS):
            values.append(generator.choice(fill) if fill else generator.getrandbits(64))
    return values


@pytest.mark.parametrize(
    ("ty", "snippets"),
    [pytest.param(ty, snippets, id=f"{name}-{ty}") for name, ty, snippets in GROUPS],
)
def test_same_as_host(ty, snippets, tmp_path):
    text = write_module(ty, snippets)
    source, library = tmp_path / "in.ll", tmp_path / "host.so"
    source.write_text(text)
    module = compile_valid(source, tmp_path / "out.spv", "-mtriple=spirv64")
    inputs = operands()
    actual = array("Q", [0] * (ROUNDS * len(snippets) * WORDS))
    expected = array("Q", actual)
    runtime().run(module, "all", 1, inputs, actual)

    source.write_text(text.replace("spir_kernel ", "").replace(" addrspace(1)", ""))
    run("clang-19", "-w", "-shared", "-fPIC", source, "-o", library)
    ctypes.CDLL(library).all(
        *(ctypes.c_void_p(each.buffer_info()[0]) for each in (inputs, expected))
    )
    wrong = {
        snippets[index // WORDS % len(snippets)]
        for index, (ours, host) in enumerate(zip(actual, expected))
        if ours != host
    }
    assert any(expected) and wrong == set()
