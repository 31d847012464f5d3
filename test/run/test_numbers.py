"""The fallbacks of extensions, run on PoCL for every input that they distinguish."""

import math
import struct
from array import array

import pytest
from compiler import compile_valid, disassemble
from execution import on_host, on_pocl
from programs import GLOBAL


def for_each(count, result, body, declarations=""):
    """A kernel that stores the %r of its body for each %i below the count."""
    return f"""target triple = "spirv64"
{declarations}
define spir_kernel void @all({GLOBAL} %in, {GLOBAL} %out) {{
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  {body}
  %slot = getelementptr {result}, {GLOBAL} %out, i32 %i
  store {result} %r, {GLOBAL} %slot, align 1
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, {count}
  br i1 %done, label %exit, label %loop
exit:
  ret void
}}"""


def build(text, folder, *flags):
    (folder / "in.ll").write_text(text)
    return compile_valid(folder / "in.ll", folder / "out.spv", *flags)


BFLOAT = """%short = trunc i32 %i to i16
  %x = bitcast i16 %short to bfloat
  %scrambled = mul i16 %short, 40503
  %y = bitcast i16 %scrambled to bfloat
  %high = shl i32 %i, 16
"""
BFLOAT_RESULTS = {
    "extend": "%wide = fpext bfloat %x to float\n%v = fptrunc float %wide to bfloat",
    **{op: f"%v = {op} bfloat %x, %y" for op in ["fadd", "fsub", "fmul", "fdiv"]},
    **{
        f"round-{low:x}": f"""%bits = or i32 %high, {low}
        %wide = bitcast i32 %bits to float
        %v = fptrunc float %wide to bfloat"""
        for low in [0x0001, 0x7FFF, 0x8000, 0x8001, 0xFFFF]
    },
}


@pytest.mark.parametrize("name", BFLOAT_RESULTS)
@pytest.mark.checks("fallback run", "SPV_KHR_bfloat16", "SPV_INTEL_bfloat16_arithmetic")
def test_every_bfloat(name, tmp_path):
    body = f"""{BFLOAT}{BFLOAT_RESULTS[name]}
      %nan = fcmp uno bfloat %v, %v
      %r = select i1 %nan, bfloat 0xR7FC0, bfloat %v"""
    text, size = for_each(1 << 16, "bfloat", body), 2 << 16
    expected = on_host(text, b"\0", size, tmp_path)
    assert len(set(array("H", expected))) > 5000
    assert on_pocl(build(text, tmp_path), b"\0", size, tmp_path) == expected


def test_integers_round_once_to_bfloat(tmp_path):
    """The host rounds twice, so exact arithmetic is the reference."""
    ties = [(257 + 2 * odd) << shift for odd in (0, 1) for shift in range(54)]
    values = [
        sign * (tie + off) for tie in ties for off in (-1, 0, 1) for sign in (1, -1)
    ]
    body = f"""%from = getelementptr i64, {GLOBAL} %in, i32 %i
      %n = load i64, {GLOBAL} %from
      %v = sitofp i64 %n to bfloat
      %r = fpext bfloat %v to float"""

    def rounded(value):
        unit = 1 << abs(value).bit_length() - 8
        kept, rest = divmod(abs(value), unit)
        return math.copysign((kept + (2 * rest + kept % 2 > unit)) * unit, value)

    module = build(for_each(len(values), "float", body), tmp_path)
    actual = on_pocl(module, array("q", values).tobytes(), 4 * len(values), tmp_path)
    assert array("f", actual).tolist() == [rounded(value) for value in values]


TERNARY = "--spirv-ext=+SPV_INTEL_ternary_bitwise_function"
INPUTS = f"""%abc = load <4 x i8>, {GLOBAL} %in
  %a = extractelement <4 x i8> %abc, i32 0
  %b = extractelement <4 x i8> %abc, i32 1
  %c = extractelement <4 x i8> %abc, i32 2
"""
# By the specification, a function of these three is its own table.
ROWS = b"\xaa\xcc\xf0\0"


@pytest.mark.checks("fallback run", "SPV_INTEL_ternary_bitwise_function")
def test_every_ternary_table(tmp_path):
    body, whole = INPUTS, "poison"
    for table in range(256):
        name = "%r" if table == 255 else f"%r{table}"
        body += f"""%f{table} = call spir_func i8 @__spirv_BitwiseFunctionINTEL(
            i8 %a, i8 %b, i8 %c, i32 {table})
          {name} = insertvalue [256 x i8] {whole}, i8 %f{table}, {table}\n"""
        whole = name
    builtin = "declare spir_func i8 @__spirv_BitwiseFunctionINTEL(i8, i8, i8, i32)"
    text = for_each(1, "[256 x i8]", body, builtin)
    assert on_pocl(build(text, tmp_path), ROWS, 256, tmp_path) == bytes(range(256))
    listing = disassemble(build(text, tmp_path, TERNARY)).splitlines()
    tables = [line.split()[-1] for line in listing if "OpBitwiseFunction" in line]
    assert tables == [f"%uint_{table}" for table in range(256)]


def test_every_table_is_formed_from_logic(tmp_path):
    """No runtime here has the instruction, so it is evaluated as specified."""
    text = 'target triple = "spirv64"\n'
    for table in range(1, 256):
        text += f"define spir_func i8 @f{table}(i8 %a, i8 %b, i8 %c) {{\n"
        total = None
        for row in (row for row in range(8) if table >> row & 1):
            factors = []
            for bit, name in enumerate("abc"):
                factors.append(f"%{name}" if row >> bit & 1 else f"%not{name}{row}")
                text += f"%not{name}{row} = xor i8 %{name}, -1\n" * (~row >> bit & 1)
            text += f"%ab{row} = and i8 {factors[0]}, {factors[1]}\n"
            text += f"%abc{row} = and i8 %ab{row}, {factors[2]}\n"
            text += f"%or{row} = or i8 {total}, %abc{row}\n" * bool(total)
            total = f"%or{row}" if total else f"%abc{row}"
        # Twice negated, so that even the shortest has three operations.
        text += f"%not = xor i8 {total}, -1\n%r = xor i8 %not, -1\nret i8 %r\n}}\n"
    listing = disassemble(build(text, tmp_path, TERNARY)).splitlines()
    results = []
    for words in (line.split() for line in listing if "OpBitwiseFunction" in line):
        inputs = [ROWS["abc".index(word[1])] for word in words[4:7]]
        table = int(words[7].removeprefix("%uint_"))
        rows = [
            sum((x >> bit & 1) << n for n, x in enumerate(inputs)) for bit in range(8)
        ]
        results.append(sum((table >> row & 1) << bit for bit, row in enumerate(rows)))
    assert results == list(range(1, 256))


@pytest.mark.checks("fallback run", "SPV_INTEL_predicated_io")
def test_predicated_access_touches_memory_only_if_asked(tmp_path):
    """Where the predicate is false, the pointer is null."""
    body = f"""%odd = trunc i32 %i to i1
      %element = getelementptr i32, {GLOBAL} %in, i32 %i
      %p = select i1 %odd, {GLOBAL} %element, {GLOBAL} null
      %old = call i32 @__spirv_PredicatedLoadINTEL({GLOBAL} %p, i1 %odd, i32 -1)
      %twice = shl i32 %old, 1
      call void @__spirv_PredicatedStoreINTEL({GLOBAL} %p, i32 %twice, i1 %odd)
      %new = load i32, {GLOBAL} %element
      %r = add i32 %old, %new"""
    builtins = f"""declare i32 @__spirv_PredicatedLoadINTEL({GLOBAL}, i1, i32)
      declare void @__spirv_PredicatedStoreINTEL({GLOBAL}, i32, i1)"""
    module = build(for_each(4, "i32", body, builtins), tmp_path)
    actual = on_pocl(module, struct.pack("4i", 10, 20, 30, 40), 16, tmp_path)
    assert struct.unpack("4i", actual) == (9, 60, 29, 120)


def test_long_array_keeps_every_element(tmp_path):
    """It does not fit into one instruction."""
    data = bytes(index * index % 251 for index in range(140000))
    escaped = "".join(f"\\{byte:02x}" for byte in data)
    table = f'@table = addrspace(2) constant [{len(data)} x i8] c"{escaped}"'
    body = """%from = getelementptr i8, ptr addrspace(2) @table, i32 %i
      %r = load i8, ptr addrspace(2) %from"""
    module = build(for_each(len(data), "i8", body, table), tmp_path)
    assert on_pocl(module, b"\0", len(data), tmp_path) == data
