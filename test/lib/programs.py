"""Writes seeded IR programs that are free of undefined behaviour.

Every result goes to a place of its own in the output, so a mismatch names the
instruction. NaNs are replaced there, because their bits are not specified.
"""

import random
from collections import defaultdict
from dataclasses import dataclass, replace

FLOATS = {"bfloat": 16, "half": 16, "float": 32, "double": 64}
FRACTIONS = {"bfloat": 7, "half": 10, "float": 23, "double": 52}
WIDTHS = [1, 1, 2, 3, 7, 8, 8, 13, 16, 24, 32, 32, 33, 48, 64, 64, 65, 100, 128, 256]
ELEMENTS = [f"i{width}" for width in WIDTHS] + ["bfloat", "float", "double"] * 3
LENGTHS = [0] * 16 + [1, 2, 2, 3, 4, 4, 5, 7, 8, 9, 16, 17, 31, 32]
INPUT_BYTES = 1 << 16
GLOBAL = "ptr addrspace(1)"


@dataclass(frozen=True)
class Type:
    element: str
    lanes: int = 0  # A scalar has none.

    @classmethod
    def parse(cls, text):
        lanes, _, element = text.strip("<>").rpartition(" x ")
        return cls(element, int(lanes or 0))

    def __str__(self):
        return f"<{self.lanes} x {self.element}>" if self.lanes else self.element

    @property
    def is_float(self):
        return self.element in FLOATS

    @property
    def width(self):
        return FLOATS.get(self.element) or int(self.element[1:])

    @property
    def bits(self):
        return self.width * (self.lanes or 1)

    @property
    def padded(self):
        """A type like this one that has no spare bits in memory."""
        if self.is_float:
            return self
        return self.of(f"i{max(8, 1 << (self.width - 1).bit_length())}")

    def of(self, element):
        return replace(self, element=element)

    def splat(self, value):
        return f"splat ({self.element} {value})" if self.lanes else str(value)


class Program:
    """One function, and the globals and helpers that it uses."""

    def __init__(self, name, seed, flushes=False):
        """Flushing keeps subnormal numbers out, which Vulkan need not have."""
        self.flushes = flushes
        self.name, self.random = name, random.Random(seed)
        self.blocks, self.globals = [["entry:"]], []
        self.label, self.count = "entry", 0
        self.known = defaultdict(list)
        # The offset and the instruction of each result.
        self.results, self.size = [], 0

    def pick(self, *choices):
        return self.random.choice(choices)

    def any_type(self):
        ty = Type(self.pick(*ELEMENTS), self.pick(*LENGTHS))
        return ty if ty.width <= 64 or ty.lanes <= 3 else replace(ty, lanes=0)

    def fresh(self, prefix):
        self.count += 1
        return f"{prefix}{self.count}"

    def do(self, text):
        self.blocks[-1].append(f"  {text}")

    def let(self, text):
        name = self.fresh("%v")
        self.do(f"{name} = {text}")
        return name

    def start(self, label):
        self.blocks.append([f"{label}:"])
        self.label = label

    def slot(self, ty):
        name = self.fresh("%slot")
        self.blocks[0].insert(1, f"  {name} = alloca {ty}")
        return name

    def define(self, text):
        name = self.fresh(f"@{self.name}.")
        self.globals.append(text.replace("NAME", name))
        return name

    def scalar(self, ty):
        if ty.is_float:
            return self.pick("0.0", "-0.0", "1.0", "-1.5", "0.375", "256.0", "-3.0")
        top = 1 << ty.width - 1
        return self.pick(0, 1, -1, top, top - 1, self.random.getrandbits(ty.width))

    def constant(self, ty):
        if not ty.lanes:
            return str(self.scalar(ty))
        lanes = (f"{ty.element} {self.scalar(ty)}" for _ in range(ty.lanes))
        return f"<{', '.join(lanes)}>"

    def input_address(self):
        offset = self.random.randrange(0, INPUT_BYTES // 4, 8)
        return self.let(f"getelementptr i8, {GLOBAL} %in, i32 {offset}")

    def load(self, ty):
        value = self.let(f"load {ty.padded}, {GLOBAL} {self.input_address()}, align 8")
        if ty != ty.padded:
            value = self.let(f"trunc {ty.padded} {value} to {ty}")
        value = self.flush(ty, value)
        self.known[ty].append(value)
        return value

    def value(self, ty):
        if len(self.known[ty]) < 2 or self.random.random() < 0.2:
            return self.load(ty)
        return self.pick(*self.known[ty])

    def operand(self, ty):
        return self.constant(ty) if self.random.random() < 0.15 else self.value(ty)

    def compare(self, ty, predicate, left, right):
        kind = "fcmp" if ty.is_float else "icmp"
        return self.let(f"{kind} {predicate} {ty} {left}, {right}")

    def select(self, ty, condition, true, false):
        return self.let(f"select {ty.of('i1')} {condition}, {ty} {true}, {ty} {false}")

    def without_nan(self, ty, value):
        is_nan = self.compare(ty, "uno", value, value)
        return self.select(ty, is_nan, ty.splat("7.0"), value)

    def flush(self, ty, value):
        if not self.flushes or not ty.is_float:
            return value
        whole, sign = ty.of(f"i{ty.width}"), 1 << ty.width - 1
        bits = self.let(f"bitcast {ty} {value} to {whole}")
        size = self.let(f"and {whole} {bits}, {whole.splat(sign - 1)}")
        is_tiny = self.compare(
            whole, "ult", size, whole.splat(1 << FRACTIONS[ty.element])
        )
        zero = self.let(f"xor {whole} {bits}, {size}")
        return self.let(
            f"bitcast {whole} {self.select(whole, is_tiny, zero, bits)} to {ty}"
        )

    def below(self, ty, limit):
        return self.let(f"urem {ty} {self.value(ty)}, {ty.splat(limit)}")

    def keep(self, ty, text):
        """Compute a result, write it out, and offer it to later operations."""
        value = self.let(text)
        if ty.is_float:
            value = self.flush(ty, self.without_nan(ty, value))
        self.known[ty].append(value)
        stored = value
        if ty != ty.padded:
            stored = self.let(f"zext {ty} {value} to {ty.padded}")
        address = self.let(f"getelementptr i8, {GLOBAL} %out, i32 {self.size}")
        self.do(f"store {ty.padded} {stored}, {GLOBAL} {address}, align 8")
        self.results.append((self.size, text[:200]))
        self.size += -(-ty.padded.bits // 64) * 8
        return value

    def text(self):
        entry, *rest = self.blocks
        self.random.shuffle(rest)
        last = f"{self.label}:"
        lines = [
            line
            for block in [entry, *rest]
            for line in block + ["  ret void"] * (block[0] == last)
        ]
        header = f"define internal void @{self.name}({GLOBAL} %in, {GLOBAL} %out) {{"
        return "\n".join([*self.globals, header, *lines, "}\n"])


def input_bytes(seed):
    """Random bits, among zeros, ones, signs, subnormals, infinities and NaNs."""
    generator = random.Random(seed)
    edges = [0, 0, 1, 2**64 - 1, 2**64 - 1, 2**63, 2**63 - 1, 2**31, 0x7F800000]
    edges += [0x7FF << 52, 0xFF807F8080000001, 0x3FC0000042F60000, 0xC05EDD2F1A9FBE77]
    words = []
    while len(words) < INPUT_BYTES // 8:
        run = generator.choice([1, 1, 2, 4])
        edge = generator.random() < 0.4
        words += [generator.choice(edges) if edge else generator.getrandbits(64)] * run
    return b"".join(word.to_bytes(8, "little") for word in words)[:INPUT_BYTES]


def module(programs, rounds):
    """Return a kernel @all that runs each program on several parts of the input."""
    calls, offset = "", 0
    for each in programs:
        calls += f"  %{each.name} = getelementptr i8, {GLOBAL} %row, i32 {offset}\n"
        calls += f"  call void @{each.name}({GLOBAL} %part, {GLOBAL} %{each.name})\n"
        offset += each.size
    return f"""{"".join(each.text() for each in programs)}
define spir_kernel void @all({GLOBAL} %in, {GLOBAL} %out) {{
entry:
  br label %loop
loop:
  %round = phi i32 [0, %entry], [%next, %loop]
  %part = getelementptr [41 x i64], {GLOBAL} %in, i32 %round
  %row = getelementptr [{offset} x i8], {GLOBAL} %out, i32 %round
{calls}  %next = add i32 %round, 1
  %done = icmp eq i32 %next, {rounds}
  br i1 %done, label %exit, label %loop
exit:
  ret void
}}
"""
