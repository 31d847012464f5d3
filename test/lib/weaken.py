"""Rewrites a module to the least that Vulkan's rules on precision promise.

A CPU driver then computes as the worst conforming GPU may:

- Fma is a product and then a sum.
- A quotient is a product with a reciprocal, or is two units off.
- InverseSqrt is a unit off, and Sqrt is its reciprocal.
- For doubles, these have only a float's precision.
- GLSL's other functions give nonsense for NaN and infinity, and lose a zero's sign.
- UnpackHalf2x16 gives zero for a subnormal half.
- What lacks NoContraction is folded and reordered.
- Without its execution mode, a NaN goes unnoticed, a conversion rounds towards zero,
  and a subnormal half is flushed.
"""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from compiler import run
from spirv_series.paths import conda_program

MANTISSA = {16: 10, 32: 23, 64: 52}
CONVERSIONS = ["FConvert", "ConvertSToF", "ConvertUToF", "ConvertFToS", "ConvertFToU"]
EXACT_FUNCTIONS = [
    "Ceil",
    "FAbs",
    "FMax",
    "FMin",
    "Floor",
    "NMax",
    "NMin",
    "Round",
    "RoundEven",
    "Trunc",
]
NONSENSE = 42


@dataclass(frozen=True)
class Type:
    kind: str
    width: int = 0
    lanes: int = 1

    @property
    def bits(self):
        return replace(self, kind="Int")

    @property
    def bools(self):
        return Type("Bool", 0, self.lanes)


class Weakener:
    def __init__(self, text):
        self.lines = [line.split() for line in text.splitlines()]
        self.text, self.output, self.declarations = text, [], []
        self.types, self.ids, self.definitions, self.constants = {}, {}, {}, {}
        self.exact = set(re.findall(r"OpDecorate (\S+) NoContraction", text))
        # Under FPFastMathDefault every freedom has to be granted by name.
        self.has_defaults = "FPFastMathDefault" in text
        self.glsl = "".join(re.findall(r'(\S+) = OpExtInstImport "GLSL', text))
        self.needs, self.count = set(), 0

    def new_id(self):
        self.count += 1
        return f"%new{self.count}"

    def declare(self, text):
        result = self.new_id()
        self.declarations.append(f"{result} = {text}")
        return result

    def type_id(self, ty):
        if ty not in self.ids:
            text = f"OpType{ty.kind} {ty.width or ''} {'0' * (ty.kind == 'Int')}"
            if ty.lanes > 1:
                text = f"OpTypeVector {self.type_id(replace(ty, lanes=1))} {ty.lanes}"
            elif ty.width in (16, 64):
                self.needs.add(f"OpCapability {ty.kind}{ty.width}")
            self.ids[ty] = self.declare(text)
        return self.ids[ty]

    def constant(self, ty, value):
        if (ty, value) not in self.constants:
            text = f"OpConstant {self.type_id(ty)} {value}"
            if ty.lanes > 1:
                lanes = [self.constant(replace(ty, lanes=1), value)] * ty.lanes
                text = f"OpConstantComposite {self.type_id(ty)} {' '.join(lanes)}"
            self.constants[ty, value] = self.declare(text)
        return self.constants[ty, value]

    def emit(self, name, ty, *operands):
        result = self.new_id()
        self.output.append(
            f"{result} = Op{name} {self.type_id(ty)} {' '.join(operands)}"
        )
        if ty.kind == "Float" and name != "Bitcast" and not self.has_defaults:
            self.exact.add(result)
        return result

    def has_mode(self, name, ty):
        return re.search(rf"OpExecutionMode \S+ {name} {ty.width}\b", self.text)

    def is_loose(self, result):
        return not self.has_defaults and result not in self.exact

    def type_of(self, value):
        return self.types[self.definitions[value][1]]

    def field(self, ty, value, mask):
        bits = self.emit("Bitcast", ty.bits, value)
        return self.emit("BitwiseAnd", ty.bits, bits, self.constant(ty.bits, mask))

    def exponent_is(self, ty, value, ones):
        mask = 2 ** (ty.width - 1) - 2 ** MANTISSA[ty.width]
        wanted = self.constant(ty.bits, mask * ones)
        return self.emit("IEqual", ty.bools, self.field(ty, value, mask), wanted)

    def choose(self, ty, condition, number, otherwise):
        return self.emit("Select", ty, condition, self.constant(ty, number), otherwise)

    def truncate(self, ty, value, width):
        """Keep as much of the mantissa as the narrower float has."""
        mask = 2**ty.width - 2 ** (MANTISSA[ty.width] - MANTISSA[width])
        return self.emit("Bitcast", ty, self.field(ty, value, mask))

    def nudge(self, ty, value, units, seed):
        """Move a normal number up or down within its binade, as the seed says."""
        bits, size = self.emit("Bitcast", ty.bits, value), 2 ** MANTISSA[ty.width]
        zero, step = self.constant(ty.bits, 0), self.constant(ty.bits, units)
        goes_up = self.emit("IEqual", ty.bools, self.field(ty, seed, 4), zero)
        up, down = (self.emit(name, ty.bits, bits, step) for name in ("IAdd", "ISub"))
        moved = self.emit(
            "Bitcast", ty, self.emit("Select", ty.bits, goes_up, up, down)
        )
        margin = self.constant(ty.bits, 4)
        inner = self.emit("ISub", ty.bits, self.field(ty, value, size - 1), margin)
        stays = self.emit(
            "UGreaterThan", ty.bools, inner, self.constant(ty.bits, size - 9)
        )
        for ones in False, True:
            special = self.exponent_is(ty, value, ones)
            stays = self.emit("LogicalOr", ty.bools, stays, special)
        return self.emit("Select", ty, stays, value, moved)

    def flush(self, ty, value):
        sign = self.emit("Bitcast", ty, self.field(ty, value, 2 ** (ty.width - 1)))
        return self.emit("Select", ty, self.exponent_is(ty, value, False), sign, value)

    def divide(self, ty, x, y):
        reciprocal = self.flush(ty, self.emit("FDiv", ty, self.constant(ty, 1), y))
        if ty.width == 64:
            return self.emit("FMul", ty, x, self.truncate(ty, reciprocal, 32))
        product = self.emit("FMul", ty, x, reciprocal)
        inexact = self.nudge(ty, self.emit("FDiv", ty, x, y), 2, x)
        # The last bit of the divisor says which of the two it gets.
        zero = self.constant(ty.bits, 0)
        is_even = self.emit("IEqual", ty.bools, self.field(ty, y, 1), zero)
        return self.emit("Select", ty, is_even, product, inexact)

    def inverse_root(self, ty, x):
        wide = replace(ty, width=64)
        given = x if ty == wide else self.emit("FConvert", wide, x)
        root = self.emit("ExtInst", wide, self.glsl, "Sqrt", given)
        value = self.emit("FDiv", wide, self.constant(wide, 1), root)
        if ty == wide:
            return self.truncate(ty, value, 32)
        return self.nudge(ty, self.emit("FConvert", ty, value), 1, x)

    def function(self, ty, name, operands):
        x = operands[0]
        if name == "UnpackHalf2x16":
            value = self.emit("ExtInst", ty, self.glsl, name, x)
            size = self.emit("ExtInst", ty, self.glsl, "FAbs", value)
            is_tiny = self.emit(
                "FOrdLessThan", ty.bools, size, self.constant(ty, 2**-14)
            )
            return self.choose(ty, is_tiny, 0, value)
        if name == "Fma":
            product = self.emit("FMul", ty, *operands[:2])
            return self.emit("FAdd", ty, product, operands[2])
        if name in EXACT_FUNCTIONS:
            value = self.emit("ExtInst", ty, self.glsl, name, *operands)
        elif name in ("InverseSqrt", "Sqrt"):
            value, zero = self.inverse_root(ty, x), self.constant(ty, 0)
            undefined = "FOrdLessThanEqual"
            if name == "Sqrt":
                value = self.divide(ty, self.constant(ty, 1), value)
                undefined = "FOrdLessThan"
            value = self.choose(
                ty, self.emit(undefined, ty.bools, x, zero), NONSENSE, value
            )
        else:
            return None
        if self.has_defaults:
            return value
        for each in operands:
            value = self.choose(ty, self.exponent_is(ty, each, True), NONSENSE, value)
        magnitude = self.field(ty, value, 2 ** (ty.width - 1) - 1)
        is_zero = self.emit("IEqual", ty.bools, magnitude, self.constant(ty.bits, 0))
        return self.choose(ty, is_zero, 0, value)

    def loose_source(self, result, value):
        """Return the name and the operands of what may be merged with the result."""
        if not self.is_loose(result) or not self.is_loose(value):
            return None, ()
        name, _, *operands = self.definitions[value]
        return name.removeprefix("Op"), operands

    def convert(self, result, name, ty, x):
        inner, operands = self.loose_source(result, x)
        if inner in CONVERSIONS and self.type_of(operands[0]) == ty:
            return operands[0]
        if name != "FConvert":
            return None
        source = self.type_of(x)
        if ty.width < source.width and not self.has_mode("RoundingModeRTE", ty):
            x = self.truncate(source, x, ty.width)
        if self.has_mode("DenormPreserve", Type("Float", 16)):
            return self.emit(name, ty, x)
        value = self.emit(name, ty, self.flush(source, x) if source.width == 16 else x)
        return self.flush(ty, value) if ty.width == 16 else value

    def reorder(self, result, name, ty, x, y):
        inner, operands = self.loose_source(result, x)
        if (name, inner) == ("FSub", "FAdd") and y in operands:
            return operands[operands[0] == y]
        if (name, inner) in (("FAdd", "FAdd"), ("FSub", "FAdd"), ("FMul", "FMul")):
            return self.emit(
                inner, ty, operands[0], self.emit(name, ty, operands[1], y)
            )
        return None

    def keeps_special_values(self, ty):
        return self.has_defaults or self.has_mode("SignedZeroInfNanPreserve", ty)

    def rewrite(self, result, name, ty, operands):
        """Return the id of what replaces the instruction, or None."""
        if name in CONVERSIONS:
            return self.convert(result, name, ty, *operands)
        if name in ("IsNan", "IsInf"):
            if not self.keeps_special_values(self.type_of(operands[0])):
                return self.declare(f"OpConstantNull {self.type_id(ty)}")
        elif name == "ExtInst" and operands[0] == self.glsl and ty.kind == "Float":
            return self.function(ty, operands[1], operands[2:])
        elif name == "FDiv":
            return self.divide(ty, *operands)
        elif name in ("FAdd", "FSub", "FMul", "Dot"):
            value = self.reorder(result, name, ty, *operands)
            if self.keeps_special_values(ty):
                return value
            value = value or self.emit(name, ty, *operands)
            return self.choose(ty, self.exponent_is(ty, value, True), NONSENSE, value)
        return None

    def note(self, result, name, operands):
        self.definitions[result] = [name, *operands]
        if name == "OpTypeVector":
            ty = replace(self.types[operands[0]], lanes=int(operands[1]))
        elif name in ("OpTypeFloat", "OpTypeInt", "OpTypeBool"):
            kind = "Signed" if operands[1:] == ["1"] else name.removeprefix("OpType")
            ty = Type(kind, int(operands[0]) if operands else 0)
        else:
            return
        self.types[result], self.ids[ty] = ty, result

    def run(self):
        for words in self.lines:
            if words[1:2] == ["="]:
                self.note(words[0], words[2], words[3:])
        replaced = set()
        for line, words in zip(self.text.splitlines(), self.lines):
            if words[1:2] == ["="] and words[3:] and words[3] in self.types:
                result, _, name, ty, *operands = words
                name = name.removeprefix("Op")
                if value := self.rewrite(result, name, self.types[ty], operands):
                    line = f"{result} = OpCopyObject {ty} {value}"
                    replaced.add(result)
            self.output.append(line)
        # Lavapipe would refuse DenormPreserve.
        text = re.sub(
            r"(?m)^.*(NoContraction|DenormPreserve.*)\n", "", "\n".join(self.output)
        )
        exact = (f"OpDecorate {each} NoContraction" for each in self.exact - replaced)
        for anchor, added in (
            (r"OpCapability", self.needs),
            (r"\S+ = OpType", exact),
            (r"\S+ = OpFunction ", self.declarations),
        ):
            at = re.search(f"(?m)^{anchor}", text).start()
            text = "\n".join([text[:at], *added, text[at:]])
        return text


@lru_cache(4)
def weaken(module):
    flags = "--raw-id", "--no-header", "--no-indent", "-"
    text = run(conda_program("spirv-dis"), *flags, input=module).decode()
    command = (
        conda_program("spirv-as"),
        "--target-env",
        f"spv1.{module[5]}",
        "-",
        "-o",
        "-",
    )
    return run(*command, input=Weakener(text).run().encode())
