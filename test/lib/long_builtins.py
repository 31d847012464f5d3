"""Calls of OpenCL C's builtins on vectors of one length, and what each has to give."""

import math
import operator
import random
import re
import struct
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from gmpy2 import mpfr
from math_functions import FORMATS, FUNCTIONS, length, normalize
from math_samples import DIRECTIONS, is_allowed, pack

NAMES = [sign + name for name in ("char", "short", "int", "long") for sign in ("", "u")]
NAMES += ["half", "float", "double"]
CODES = dict(zip(NAMES, "bBhHiIqQefd"))
FORMS = {form.name: form for form in FORMATS}
RELATIONS = {
    "isequal(x, y)": operator.eq,
    "isnotequal(x, y)": operator.ne,
    "isgreater(x, y)": operator.gt,
    "isgreaterequal(x, y)": operator.ge,
    "isless(x, y)": operator.lt,
    "islessequal(x, y)": operator.le,
    "islessgreater(x, y)": lambda x, y: x < y or x > y,
    "isordered(x, y)": lambda x, y: not math.isnan(x + y),
    "isunordered(x, y)": lambda x, y: math.isnan(x + y),
    "isfinite(x)": math.isfinite,
    "isinf(x)": math.isinf,
    "isnan(x)": math.isnan,
    "isnormal(x)": lambda x: math.isfinite(x) and x != 0,
    "signbit(x)": lambda x: math.copysign(1, x) < 0,
}


def width(name):
    return 8 * struct.calcsize(CODES[name])


def integer(bits, is_signed=True):
    return "u" * (not is_signed) + NAMES[2 * (bits // 8).bit_length() - 2]


def limits(name):
    least = 0 if name[0] == "u" else -(2 ** (width(name) - 1))
    return least, least + 2 ** width(name) - 1


def wrap(name, number):
    least = limits(name)[0]
    return (number - least) % 2 ** width(name) + least


def saturate(name, number):
    least, most = limits(name)
    return max(least, min(number, most))


def as_mask(test, *operands):
    return -test(*operands)


def to_float(name, mode, number):
    return FORMS[name].round(mpfr(number), DIRECTIONS[mode])


def to_integer(name, mode, number):
    whole = {"rte": round, "rtz": int, "rtp": math.ceil, "rtn": math.floor}[mode]
    return saturate(name, whole(number))


@dataclass
class Call:
    """Its operands are vectors, by name, each with the type of its lanes."""

    expression: str
    result: str
    # With 0 it is a scalar.
    lanes: int
    operands: dict
    is_right: Callable


class Calls:
    def __init__(self, name, lanes):
        self.name, self.lanes, self.all = name, lanes, []
        self.random = random.Random(f"{name}{lanes}")
        self.mask = integer(width(name), is_signed=False)

    def draw(self, name, least=None, most=None, lanes=None):
        count = range(lanes or self.lanes)
        if name in FORMS:
            bounds = (-4, 4) if least is None else (least, most)
            return name, [
                FORMS[name].round(self.random.uniform(*bounds)) for _ in count
            ]
        bounds = limits(name) if least is None else (least, most)
        return name, [self.random.randint(*bounds) for _ in count]

    def draw_halves(self):
        return self.name, [n / 2 for n in self.draw("int", -8, 8)[1]]

    def fill(self, expression, operands):
        names = re.findall(r"(?<![\w.])[xyz]\b", expression)
        return {each: operands.get(each) or self.draw(self.name) for each in names}

    def exact(self, expression, result, lanes, expected, **operands):
        is_right = tuple(expected).__eq__
        self.all.append(Call(expression, result, lanes, operands, is_right))

    def lanewise(self, expression, compute, result=None, **given):
        result, operands = (
            result or self.name,
            dict(sorted(self.fill(expression, given).items())),
        )
        expected = [compute(*row) for row in zip(*(v for _, v in operands.values()))]
        if result not in FORMS:
            expected = [wrap(result, each) for each in expected]
        self.exact(expression, result, self.lanes, expected, **operands)

    def near(self, expression, lanes, expected, units, **operands):
        form = FORMS[self.name]

        def is_right(actual):
            return all(
                mine == right or abs(mine - right) <= units * form.unit(mpfr(right))
                for mine, right in zip(actual, expected, strict=True)
            )

        self.all.append(Call(expression, self.name, lanes, operands, is_right))

    def add_function(self, function, bound):
        form = FORMS[self.name]
        text = function.expression
        operands = dict(sorted(self.fill(text, {}).items()))
        if re.search(r"\bn\b", text):
            operands["n"] = self.draw("int", 1, 5)
        rows = list(zip(*(values for _, values in operands.values())))

        def is_right(actual):
            return all(
                is_allowed(function, form, bound, mine, row, True)
                for mine, row in zip(actual, rows, strict=True)
            )

        result = "int" if function.is_integer else self.name
        self.all.append(Call(text, result, self.lanes, operands, is_right))

    def add_mathematics(self):
        form = FORMS[self.name]
        for each in FUNCTIONS:
            bound = each.bounds[FORMATS.index(form)]
            is_lanewise = not re.search("length|distance|normal|isnan", each.expression)
            if (
                bound is not None
                and is_lanewise
                and "(" in each.expression
                and not each.flags
            ):
                self.add_function(each, bound)
        halves = self.draw_halves
        self.lanewise(
            "mad(x, y, z)",
            lambda x, y, z: x * y + z,
            x=halves(),
            y=halves(),
            z=halves(),
        )
        self.lanewise(
            "mix(x, y, (S)0.5)", lambda x, y: (x + y) / 2, x=halves(), y=halves()
        )
        self.lanewise(
            "smoothstep((S)0, (S)1, x)", lambda x: min(max(x, 0), 1), x=halves()
        )
        self.lanewise("max(x, (S)1)", lambda x: max(x, 1))
        self.lanewise("min(x, y)", min)
        self.lanewise(
            "isnan(nan(x))",
            lambda x: -1,
            integer(width(self.name)),
            x=self.draw(self.mask),
        )
        edges = 0.0, -0.0, 1.0, -2.0, math.inf
        for expression, test in RELATIONS.items():
            x = self.name, self.random.choices([*edges, math.nan], k=self.lanes)
            y = self.name, self.random.choices([0.0, 1.0, math.nan], k=self.lanes)
            self.lanewise(
                expression, partial(as_mask, test), integer(width(self.name)), x=x, y=y
            )

    def add_geometry(self, lanes):
        """The bounds are the specification's, which grow with the length."""
        form = FORMS[self.name]
        far = 2.0 ** (form.max_exponent - 8)
        for scale in 1, far, 1 / far:
            x = self.draw(self.name, scale, 4 * scale, lanes)
            y = self.draw(self.name, -4 * scale, -scale, lanes)
            size = length(*map(mpfr, x[1]))
            self.near("length(x)", 0, [size], 2.75 + lanes / 2, x=x)
            self.near(
                "normalize(x)", lanes, [each / size for each in x[1]], 2 + lanes, x=x
            )
            apart = length(*(mpfr(a) - b for a, b in zip(x[1], y[1])))
            self.near("distance(x, y)", 0, [apart], 2.5 + 2 * lanes, x=x, y=y)
            if scale == 1:
                self.near(
                    "dot(x, y)",
                    0,
                    [sum(map(operator.mul, x[1], y[1]))],
                    2 * lanes,
                    x=x,
                    y=y,
                )
            if scale == 1 and self.name == "float":
                self.near("fast_length(x)", 0, [size], 8192, x=x)
                self.near("fast_distance(x, y)", 0, [apart], 8192, x=x, y=y)
                self.near(
                    "fast_normalize(x)",
                    lanes,
                    [each / size for each in x[1]],
                    8192,
                    x=x,
                )
        for first, rest in (0.0, 0.0), (-math.inf, 2.0):
            x = [first] + [rest] * (lanes - 1)
            expected = [normalize(*map(mpfr, x))] + [0] * (lanes - 1)
            self.near("normalize(x)", lanes, expected, 2, x=(self.name, x))

    def add_integers(self):
        name, bits = self.name, width(self.name)
        unsigned = partial(wrap, self.mask)
        functions = {
            "add_sat(x, y)": lambda x, y: saturate(name, x + y),
            "sub_sat(x, y)": lambda x, y: saturate(name, x - y),
            "mad_sat(x, y, z)": lambda x, y, z: saturate(name, x * y + z),
            "hadd(x, y)": lambda x, y: (x + y) >> 1,
            "rhadd(x, y)": lambda x, y: (x + y + 1) >> 1,
            "mul_hi(x, y)": lambda x, y: x * y >> bits,
            "mad_hi(x, y, z)": lambda x, y, z: (x * y >> bits) + z,
            "min(x, y)": min,
            "max(x, (S)9)": lambda x: max(x, 9),
            "clamp(x, (S)3, (S)99)": lambda x: min(max(x, 3), 99),
            "clz(x)": lambda x: bits - unsigned(x).bit_length(),
            "ctz(x)": lambda x: (x & -x).bit_length() - 1 if x else bits,
            "popcount(x)": lambda x: unsigned(x).bit_count(),
            "rotate(x, y)": lambda x, y: unsigned(x) * (2**bits + 1) >> bits - y % bits,
            "bitselect(x, y, z)": lambda x, y, z: x & ~z | y & z,
        }
        for expression, compute in functions.items():
            self.lanewise(expression, compute)
        self.lanewise("abs(x)", abs, self.mask)
        self.lanewise("abs_diff(x, y)", lambda x, y: abs(x - y), self.mask)
        if bits < 64:
            wide = integer(2 * bits, name[0] != "u")
            self.lanewise(
                "upsample(x, y)",
                lambda x, y: x << bits | y,
                wide,
                y=self.draw(self.mask),
            )
        if bits == 32:
            small = {each: self.draw(name, 0, 30000) for each in "xy"}
            self.lanewise("mul24(x, y)", operator.mul, **small)
            self.lanewise("mad24(x, y, z)", lambda x, y, z: x * y + z, **small)
        if name[0] != "u":
            for rest, last in (1, 1), (1, -1), (-1, 1), (-1, -1):
                x = [rest] * (self.lanes - 1) + [last]
                self.exact("any(x)", "int", 0, [int(min(x) < 0)], x=(name, x))
                self.exact("all(x)", "int", 0, [int(max(x) < 0)], x=(name, x))

    def add_choices(self):
        top = 2 ** (width(self.name) - 1)
        for least, most in (0, 2 * top - 1), (1, top - 1), (top, top):
            z = self.draw(self.mask, least, most)
            self.lanewise("select(x, y, z)", lambda x, y, z: x if z < top else y, z=z)
        own = self.lanes
        for given, taken in (own, own), (own, 4), (16, own), (3, own), (own, own + 9):
            x, y = (self.draw(self.name, lanes=given) for _ in range(2))
            z = self.draw(self.mask, lanes=taken)
            for expression, table in (
                ("shuffle(x, z)", x[1]),
                ("shuffle2(x, y, z)", x[1] + y[1]),
            ):
                expected = [table[each % len(table)] for each in z[1]]
                self.exact(expression, self.name, taken, expected, x=x, y=y, z=z)

    def add_conversions(self):
        for target in NAMES:
            mode = self.random.choice(list(DIRECTIONS))
            stem = f"convert_{target}{self.lanes}"
            if target in FORMS:
                self.lanewise(
                    f"{stem}_{mode}(x)", partial(to_float, target, mode), target
                )
            elif self.name in FORMS:
                x = self.draw(self.name, -300, 300)
                self.lanewise(
                    f"{stem}_sat_{mode}(x)",
                    partial(to_integer, target, mode),
                    target,
                    x=x,
                )
            else:
                self.lanewise(f"{stem}(x)", int, target)
                self.lanewise(f"{stem}_sat(x)", partial(saturate, target), target)


def gather(name, lanes):
    calls = Calls(name, lanes)
    if name in FORMS:
        calls.add_mathematics()
        calls.add_geometry(lanes)
        calls.add_geometry(8)
    else:
        calls.add_integers()
    calls.add_choices()
    calls.add_conversions()
    return calls.all


def write_kernel(name, lanes, calls):
    """Return the source, its input, and where each result starts and the last ends."""
    types, lines, data, starts = set(), [], b"", [0]

    def vector(element, count):
        attribute = f"__attribute__((ext_vector_type({count})))"
        types.add(f"typedef {element} {element}_{count} {attribute};")
        return f"{element}_{count}"

    head = f"typedef {name} S; typedef {vector(name, lanes)} T;"
    for call in calls:
        lines.append(f"{{ T t; {vector('int', lanes)} i;")
        for operand, (element, values) in call.operands.items():
            packed = pack(CODES[element], values)
            lines.append(f"{vector(element, len(values))} {operand} = 0;")
            place = f"(global ulong *)in + {len(data) // 8}"
            lines.append(f"COPY(&{operand}, {place}, {len(packed)});")
            data += packed + bytes(-len(packed) % 8)
        size = max(call.lanes, 1) * width(call.result) // 8
        result = vector(call.result, call.lanes) if call.lanes else call.result
        lines.append(f"{result} r = {call.expression};")
        lines.append(f"COPY((global ulong *)out + {starts[-1] // 8}, &r, {size}); }}")
        starts.append(starts[-1] + size + -size % 8)
    lines = [
        "#pragma OPENCL EXTENSION cl_khr_fp16 : enable",
        "#define COPY __builtin_memcpy",
        *sorted(types),
        head,
        "kernel void k(global void *out, global void *in) {",
        *lines,
        "}",
    ]
    return "\n".join(lines), data, starts
