"""Modules of a given shape and size, to see how compile time grows."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

Lines = Iterator[str]
GLOBAL = "ptr addrspace(1)"
TABLE_ENTRIES = 4096


def scramble(i: int) -> int:
    """Map i one-to-one onto a 31-bit number."""
    return (i * 2654435761 + 12345) % 2**31


def kernel(name: str) -> Lines:
    yield f"define spir_kernel void @{name}({GLOBAL} %out, i32 %x) {{"
    yield "entry:"


def finish(value: str) -> Lines:
    yield f"  store i32 {value}, {GLOBAL} %out, align 4"
    yield "  ret void"
    yield "}"


def kernels(n: int) -> Lines:
    """N small kernels."""
    yield "declare spir_func i64 @_Z13get_global_idj(i32)"
    for i in range(n):
        yield from kernel(f"k{i}")
        yield "  %id = call spir_func i64 @_Z13get_global_idj(i32 0)"
        yield f"  %p = getelementptr inbounds i32, {GLOBAL} %out, i64 %id"
        yield f"  %v = load i32, {GLOBAL} %p, align 4"
        yield "  %m = mul i32 %v, %x"
        yield f"  %r = add i32 %m, {i + 1}"
        yield from finish("%r")


def globalfns(n: int) -> Lines:
    """N globals, each read by all of N kernels."""
    for g in range(n):
        yield f"@g{g} = addrspace(1) global i32 {g + 1}, align 4"
    for i in range(n):
        yield from kernel(f"k{i}")
        total = "%x"
        for g in range(n):
            yield f"  %v{g} = load i32, {GLOBAL} @g{g}, align 4"
            yield f"  %s{g} = add i32 {total}, %v{g}"
            total = f"%s{g}"
        yield from finish(total)


def tablefns(n: int) -> Lines:
    """One constant table of fixed size, read by N kernels."""
    table = f"[{TABLE_ENTRIES} x i32]"
    entries = ", ".join(f"i32 {scramble(i)}" for i in range(TABLE_ENTRIES))
    yield f"@table = internal addrspace(2) constant {table} [{entries}], align 4"
    for i in range(n):
        yield from kernel(f"k{i}")
        yield f"  %a = add i32 %x, {i + 1}"
        yield f"  %i = and i32 %a, {TABLE_ENTRIES - 1}"
        yield f"  %p = getelementptr {table}, ptr addrspace(2) @table, i32 0, i32 %i"
        yield "  %v = load i32, ptr addrspace(2) %p, align 4"
        yield from finish("%v")


def callchain(n: int) -> Lines:
    """N functions that hand a pointer down; only the last shows its type."""
    yield from kernel("k")
    yield f"  %r = call spir_func i32 @f0({GLOBAL} %out, i32 %x)"
    yield from finish("%r")
    for i in range(n):
        yield f"define spir_func i32 @f{i}({GLOBAL} %p, i32 %x) {{"
        yield f"  %a = add i32 %x, {i + 1}"
        if i + 1 < n:
            yield f"  %v = call spir_func i32 @f{i + 1}({GLOBAL} %p, i32 %a)"
        else:
            yield f"  %v = load i32, {GLOBAL} %p, align 4"
        yield "  %r = xor i32 %v, %a"
        yield "  ret i32 %r"
        yield "}"


def structs(n: int) -> Lines:
    """N distinct struct types, nested up to eight deep, used by one kernel."""
    for i in range(n):
        inner = f"%S{i - 1}" if i % 8 else "float"
        yield f"%S{i} = type {{ i32, {inner}, [{i + 1} x i8] }}"
    yield from kernel("k")
    for i in range(n):
        yield f"  %p{i} = getelementptr %S{i}, {GLOBAL} %out, i32 %x, i32 0"
        yield f"  store i32 %x, {GLOBAL} %p{i}, align 4"
    yield from finish("%x")


def hugefn(n: int) -> Lines:
    """One kernel of N blocks: a row of N/2 conditional updates."""
    yield from kernel("k")
    value, block = "%x", "entry"
    for i in range(n // 2):
        yield f"  %c{i} = icmp ult i32 {value}, {i % 64 + 1}"
        yield f"  br i1 %c{i}, label %then{i}, label %join{i}"
        yield f"then{i}:"
        yield f"  %l{i} = load volatile i32, {GLOBAL} %out, align 4"
        yield f"  %a{i} = add i32 {value}, %l{i}"
        yield f"  br label %join{i}"
        yield f"join{i}:"
        yield f"  %v{i} = phi i32 [ {value}, %{block} ], [ %a{i}, %then{i} ]"
        value, block = f"%v{i}", f"join{i}"
    yield from finish(value)


def consts(n: int) -> Lines:
    """One block that uses N distinct constants."""
    yield from kernel("k")
    value = "%x"
    for i in range(n):
        yield f"  %v{i} = {('add', 'xor')[i % 2]} i32 {value}, {scramble(i)}"
        value = f"%v{i}"
    yield from finish(value)


def vectors(n: int) -> Lines:
    """Two hundred elementwise operations, a shuffle and a sum, on N lanes."""
    ty = f"<{n} x i32>"
    yield from kernel("k")
    yield f"  %v0 = load {ty}, {GLOBAL} %out, align 4"
    for i in range(200):
        yield f"  %v{i + 1} = {('mul', 'xor', 'add')[i % 3]} {ty} %v{i}, %v{i // 2}"
    mask = ", ".join(f"i32 {scramble(lane) % (2 * n)}" for lane in range(n))
    yield f"  %mixed = shufflevector {ty} %v200, {ty} %v0, {ty} <{mask}>"
    yield f"  %sum = call i32 @llvm.vector.reduce.add({ty} %mixed)"
    yield from finish("%sum")


def switch(n: int) -> Lines:
    """One switch of N cases, which meet in one phi."""
    yield from kernel("k")
    yield "  switch i32 %x, label %join ["
    yield from (f"    i32 {scramble(i)}, label %case{i}" for i in range(n))
    yield "  ]"
    for i in range(n):
        yield f"case{i}:"
        yield f"  %v{i} = mul i32 %x, {i + 2}"
        yield "  br label %join"
    yield "join:"
    incoming = "".join(f", [%v{i}, %case{i}]" for i in range(n))
    yield f"  %r = phi i32 [0, %entry]{incoming}"
    yield from finish("%r")


def loops(n: int) -> Lines:
    """N loops, each inside the one before, and each with a hint."""
    yield from kernel("k")
    for i in range(n):
        yield f"  br label %head{i}"
        yield f"head{i}:"
        before = f"head{i - 1}" if i else "entry"
        yield f"  %i{i} = phi i32 [0, %{before}], [%next{i}, %latch{i}]"
    yield f"  br label %latch{n - 1}"
    for i in reversed(range(n)):
        after = f"latch{i - 1}" if i else "exit"
        yield f"latch{i}:"
        yield f"  %next{i} = add i32 %i{i}, 1"
        yield f"  %c{i} = icmp ult i32 %next{i}, %x"
        yield f"  br i1 %c{i}, label %head{i}, label %{after}, !llvm.loop !{i}"
    yield "exit:"
    yield from finish("%x")
    for i in range(n):
        yield f'!{i} = distinct !{{!{i}, !{{!"llvm.loop.unroll.disable"}}}}'


def decorations(n: int) -> Lines:
    """N pointers, each with an alignment and a text of its own."""
    yield from kernel("k")
    for i in range(n):
        listed = f'!{{!{{i32 44, i32 4}}, !{{i32 5635, !"text {i}"}}}}'
        address = f"getelementptr i32, {GLOBAL} %out, i32 {i + 1}"
        yield f"  %p{i} = {address}, !spirv.Decorations {listed}"
        yield f"  store i32 %x, {GLOBAL} %p{i}, align 4"
    yield from finish("%x")


def debug(n: int) -> Lines:
    """N variables under -g, each of a struct type that points to the next."""
    yield "define spir_kernel void @k(i32 %x) !dbg !2 {"
    for i in range(n):
        place = f"!DILocation(line: {i + 1}, scope: !2)"
        yield f"  %v{i} = alloca i32"
        yield f"  #dbg_declare(ptr %v{i}, !{2 * i + 4}, !DIExpression(), {place})"
        yield f"  store i32 %x, ptr %v{i}, !dbg {place}"
    yield "  ret void"
    yield "}"
    yield "!llvm.dbg.cu = !{!0}"
    yield "!llvm.module.flags = !{!3}"
    unit = "language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug"
    yield f"!0 = distinct !DICompileUnit({unit})"
    yield '!1 = !DIFile(filename: "k.cl", directory: "")'
    function = 'name: "k", file: !1, unit: !0, spFlags: DISPFlagDefinition'
    yield f"!2 = distinct !DISubprogram({function})"
    yield '!3 = !{i32 2, !"Debug Info Version", i32 3}'
    for i in range(n):
        target = 2 * (i + 1 if (i + 1) % 8 and i + 1 < n else i - i % 8) + 5
        pointer = f"!DIDerivedType(tag: DW_TAG_pointer_type, baseType: !{target})"
        member = f'!DIDerivedType(tag: DW_TAG_member, name: "m", baseType: {pointer})'
        fields = f'tag: DW_TAG_structure_type, name: "S{i}", elements: !{{{member}}}'
        variable = f'name: "v{i}", scope: !2, type: !{2 * i + 5}'
        yield f"!{2 * i + 4} = !DILocalVariable({variable})"
        yield f"!{2 * i + 5} = distinct !DICompositeType({fields})"


@dataclass(frozen=True)
class Shape:
    lines: Callable[[int], Lines]
    size: int
    # The N whose module is ten times as large, if that is not ten times the N.
    larger: int = 0
    extensions: str = ""

    def text(self, n: int) -> str:
        return "\n".join(['target triple = "spirv64-unknown-unknown"', *self.lines(n)])


SHAPES = {
    "kernels": Shape(kernels, 200),
    "globalfns": Shape(globalfns, 50, larger=158),
    "globalfns, 100 times": Shape(globalfns, 50),
    "tablefns": Shape(tablefns, 200),
    "callchain": Shape(callchain, 200),
    "structs": Shape(structs, 1000),
    "hugefn": Shape(hugefn, 5000),
    "consts": Shape(consts, 5000),
    "switch": Shape(switch, 1500),
    "decorations": Shape(decorations, 2000),
    "loops": Shape(loops, 500, extensions="+SPV_INTEL_unstructured_loop_controls"),
    "vectors, split": Shape(vectors, 400),
    "vectors, whole": Shape(vectors, 400, extensions="+SPV_EXT_long_vector"),
    "debug": Shape(debug, 1000, extensions="all"),
}
