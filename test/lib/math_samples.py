"""Operands for the functions of math_functions.py, and the verdict on a result."""

import itertools
import math
import struct

import gmpy2
from gmpy2 import mpfr

WHOLE_NUMBERS = [
    0,
    1,
    -1,
    2,
    -2,
    3,
    -3,
    24,
    127,
    -150,
    1100,
    -1100,
    2**31 - 1,
    -(2**31),
]
DIRECTIONS = {
    "rte": gmpy2.RoundToNearest,
    "rtz": gmpy2.RoundToZero,
    "rtp": gmpy2.RoundUp,
    "rtn": gmpy2.RoundDown,
}


def pack(code, values):
    return struct.pack(f"{len(values)}{code}", *values)


def special_values(form):
    ends = form.least, form.least_normal, form.largest, 2.0 ** (form.precision - 1) + 1
    sizes = 0.0, 0.5, 1.0, 1.5, 2.0, 3.0, math.inf, *ends
    return [math.nan, *sizes, *(-each for each in sizes)]


def random_value(form, generator):
    """Any bits, a modest number, or what is close to a multiple of 1/2 or of pi/2."""
    kind, sign = generator.randrange(6), generator.choice((1, -1))
    if kind < 2:
        return struct.unpack(form.code, generator.randbytes(form.size))[0]
    if kind < 5:
        return form.round(
            sign * 2 ** generator.uniform(*((-12, 3), (-2, 2), (2, 10))[kind - 2])
        )
    near = generator.choice((0.5, math.pi / 2)) * int(2 ** generator.uniform(0, 9))
    offset = generator.randint(-3, 3) * 2.0 ** (
        generator.randint(1, 9) - form.precision
    )
    return form.round(sign * near * (1 + offset))


def random_operands(form, generator):
    x, y, z = (random_value(form, generator) for _ in range(3))
    # A sum that cancels, or that the product tips over the middle.
    if generator.random() < 0.4:
        z = form.round(-x * y * generator.choice((1, 1, 2.0**form.precision)))
    n = generator.choice((generator.randint(-9, 9), generator.randint(-300, 300)))
    # An exponential or a power at an end of the range.
    if generator.random() < 0.2:
        end = generator.choice((form.least_normal, form.largest))
        logarithm = math.log(end) + generator.uniform(-2, 2)
        if generator.random() < 0.5:
            x = form.round(logarithm / math.log(generator.choice((2, math.e, 10))))
        elif n:
            x, y = form.round(gmpy2.exp(logarithm / n)), float(n)
    return {"x": x, "y": y, "z": z, "n": n}


def is_same(actual, expected):
    return repr(actual) == repr(expected)


def is_close(function, form, bound, actual, operands, flushes):
    exact = function.reference(*operands, *[form] * function.takes_format)
    if exact is None:
        return True
    if function.is_integer:
        return actual == exact
    rounded = form.round(exact)
    if actual == 0 and flushes and 0 < abs(exact) < form.least_normal:
        return True
    if actual == 0 == exact and function.ignores_sign_of_zero:
        return True
    is_special = any(x in (0, math.inf, -math.inf) for x in operands)
    is_prescribed = is_special and rounded == exact and "(V)" not in function.expression
    if not bound or is_prescribed or not gmpy2.is_regular(exact):
        return is_same(actual, rounded)
    if is_same(actual, rounded):
        return True
    if math.isinf(actual):
        actual = gmpy2.exp2(form.max_exponent) * math.copysign(1, actual)
    unit = form.unit(max(abs(exact), mpfr(function.has_absolute_bound)))
    return abs(actual - exact) <= bound * unit


def is_allowed(function, form, bound, actual, operands, flushes):
    """A device that flushes may take a subnormal operand as either zero."""

    def readings(x):
        if isinstance(x, int):
            return [x]
        is_subnormal = flushes and 0 < abs(x) < form.least_normal
        return [mpfr(each) for each in ((x, 0.0, -0.0) if is_subnormal else (x,))]

    return any(
        is_close(function, form, bound, actual, each, flushes)
        for each in itertools.product(*map(readings, operands))
    )
