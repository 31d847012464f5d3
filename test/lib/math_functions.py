"""OpenCL C's mathematics: what each function gives, by MPFR, and how far it may be off.

The bounds are the specification's, in units of the last place, for half, float and
double. A bound of 0 asks for correct rounding.
"""

import math
import struct
from collections.abc import Callable
from dataclasses import dataclass

import gmpy2
from gmpy2 import copy_sign, is_finite, is_infinite, is_integer, is_nan, mpfr

# A sum of two doubles is exact in this many bits.
EXACT = gmpy2.context(precision=2200)
ZERO, ONE, INF, NAN = map(mpfr, (0, 1, "inf", "nan"))


@dataclass(frozen=True)
class Format:
    name: str
    code: str
    precision: int
    max_exponent: int

    @property
    def size(self):
        return struct.calcsize(self.code)

    @property
    def least_normal(self):
        return 2.0 ** (2 - self.max_exponent)

    @property
    def least(self):
        return self.least_normal * 2.0 ** (1 - self.precision)

    @property
    def largest(self):
        return math.ldexp(1 - 2.0**-self.precision, self.max_exponent)

    def round(self, value, direction=gmpy2.RoundToNearest):
        context = gmpy2.ieee(8 * self.size)
        context.round = direction
        return float(context.mul(value, 1))

    def unit(self, value):
        exponent = min(gmpy2.get_exp(value), self.max_exponent)
        return max(gmpy2.exp2(exponent - self.precision), self.least)

    def neighbour(self, value, goes_up):
        step = mpfr(self.least) / 2
        direction = gmpy2.RoundUp if goes_up else gmpy2.RoundDown
        if math.isinf(value) and (value < 0) == goes_up:
            return math.copysign(self.largest, value)
        return self.round(EXACT.add(value, step if goes_up else -step), direction)


HALF, FLOAT = Format("half", "e", 11, 16), Format("float", "f", 24, 128)
DOUBLE = Format("double", "d", 53, 1024)
FORMATS = HALF, FLOAT, DOUBLE


def by_half_turns(x):
    """Return the angle of x modulo 2, and how many quarter turns it is, if whole."""
    turn = gmpy2.fmod(x, 2)
    quarters = int(2 * turn) % 4 if is_finite(x) and is_integer(2 * turn) else None
    return turn * gmpy2.const_pi(), quarters


def sinpi(x):
    angle, quarters = by_half_turns(x)
    return copy_sign(ZERO, x) if quarters in (0, 2) else gmpy2.sin(angle)


def cospi(x):
    angle, quarters = by_half_turns(x)
    return ZERO if quarters in (1, 3) else gmpy2.cos(angle)


def tanpi(x):
    angle, quarters = by_half_turns(x)
    if quarters is None:
        return gmpy2.tan(angle)
    return (copy_sign(ZERO, x), INF, copy_sign(ZERO, -x), -INF)[quarters]


def in_half_turns(function):
    return lambda *operands: function(*operands) / gmpy2.const_pi()


def powr(x, y):
    is_open = (y == 0 and x in (0, INF)) or (x == 1 and is_infinite(y))
    return NAN if x < 0 or is_open or is_nan(x) or is_nan(y) else abs(x) ** y


def rootn(x, n):
    if n == 0 or (x < 0 and n % 2 == 0):
        return NAN
    root = abs(x) ** (ONE / n)
    return copy_sign(root, x) if n % 2 else root


def whole(function):
    return lambda x: copy_sign(function(x), x)


floor, trunc = whole(gmpy2.rint_floor), whole(gmpy2.rint_trunc)


def modf(x):
    return copy_sign(ZERO if is_infinite(x) else x - trunc(x), x)


def fract(x, form):
    if x == 0 or not is_finite(x):
        return modf(x)
    return min(EXACT.sub(x, floor(x)), mpfr(form.neighbour(1.0, False)))


def nextafter(x, y, form):
    if is_nan(x) or is_nan(y):
        return NAN
    return y if x == y else mpfr(form.neighbour(float(x), y > x))


def frexp(x):
    exponent = gmpy2.get_exp(x) if is_finite(x) and x else 0
    return ldexp(x, -exponent), mpfr(exponent)


def ldexp(x, n):
    return x * gmpy2.exp2(max(-5000, min(n, 5000)))


def logb(x):
    return frexp(x)[1] - 1 if is_finite(x) and x else gmpy2.log(abs(x))


def ilogb(x):
    return mpfr(2**31 - 1 if not is_finite(x) else logb(x) if x else -(2**31))


def quotient_bits(x, y):
    """The seven low bits of remquo's quotient, with its sign."""
    if is_nan(gmpy2.remainder(x, y)) or is_infinite(y):
        return ZERO
    quotient = int(round(gmpy2.mpq(x) / gmpy2.mpq(y)))
    return mpfr(abs(quotient) % 128 * (1 if quotient > 0 else -1))


def gamma_sign(x):
    if x == 0 or (x < 0 and is_integer(x)):
        return ZERO
    return mpfr(gmpy2.lgamma(x)[1]) if is_finite(x) else None


def by_magnitude(choose, otherwise):
    def function(x, y):
        differ = abs(x) < abs(y) or abs(x) > abs(y)
        return choose(x, y, key=abs) if differ else otherwise(x, y)

    return function


def length(*lanes):
    return gmpy2.sqrt(sum(each * each for each in lanes))


def normalize(*lanes):
    """Return the first lane."""
    if any(map(is_nan, lanes)):
        return NAN
    if any(map(is_infinite, lanes)):
        lanes = [copy_sign(ONE if is_infinite(x) else ZERO, x) for x in lanes]
    return lanes[0] / length(*lanes) if any(lanes) else lanes[0]


@dataclass(frozen=True)
class Function:
    """The expression reads x, y and z of type T and the int n, and may set t and i."""

    expression: str
    reference: Callable
    # None where the specification has no such function.
    bounds: tuple = (0, 0, 0)
    flags: tuple = ()
    takes_format: bool = False
    is_integer: bool = False
    # Either zero will do.
    ignores_sign_of_zero: bool = False
    # The unit is at least that of 1.
    has_absolute_bound: bool = False


def plain(names, *bounds):
    return [Function(f"{n}(x)", getattr(gmpy2, n), bounds) for n in names.split()]


def rough(name, reference, operands="x"):
    return Function(f"half_{name}({operands})", reference, (None, 8192, None))


def fdim(x, y):
    return ZERO if x <= y else EXACT.sub(x, y)


def rsqrt(x):
    return 1 / gmpy2.sqrt(x)


ROUNDED = ("-cl-fp32-correctly-rounded-divide-sqrt",)
UNORDERED = {"ignores_sign_of_zero": True}
FUNCTIONS = [
    Function("x + y", EXACT.add),
    Function("x - y", EXACT.sub),
    Function("x * y", EXACT.mul),
    Function("x / y", gmpy2.div, (0, 2.5, 0)),
    Function("1 / x", lambda x: 1 / x, (0, 2.5, 0)),
    Function("x / 3", lambda x: x / 3, (0, 2.5, 0)),
    Function("x / y", gmpy2.div, (None, 0, None), ROUNDED),
    Function("sqrt(x)", gmpy2.sqrt, (None, 0, None), ROUNDED),
    Function("fma(x, y, z)", lambda x, y, z: EXACT.add(EXACT.mul(x, y), z)),
    *plain("sqrt", 1.5, 3, 0),
    Function("rsqrt(x)", rsqrt, (1, 2, 2)),
    *plain("acos acosh asin asinh cos cosh sin sinh", 2, 4, 4),
    *plain("atan atanh tanh", 2, 5, 5),
    *plain("tan", 2.5, 5, 5),
    *plain("cbrt log1p degrees radians", 2, 2, 2),
    *plain("erf erfc", 4, 16, 16),
    *plain("exp exp2 exp10 expm1 log log2 log10", 2, 3, 3),
    Function("acospi(x)", in_half_turns(gmpy2.acos), (2, 5, 5)),
    Function("asinpi(x)", in_half_turns(gmpy2.asin), (2, 5, 5)),
    Function("atanpi(x)", in_half_turns(gmpy2.atan), (2, 5, 5)),
    Function("atan2(x, y)", gmpy2.atan2, (2, 6, 6)),
    Function("atan2pi(x, y)", in_half_turns(gmpy2.atan2), (2, 6, 6)),
    Function("sinpi(x)", sinpi, (2, 4, 4)),
    Function("cospi(x)", cospi, (2, 4, 4)),
    Function("tanpi(x)", tanpi, (2, 6, 6)),
    Function("sincos(x, &t)", gmpy2.sin, (2, 4, 4)),
    Function("(sincos(x, &t), t)", gmpy2.cos, (2, 4, 4)),
    Function("tgamma(x)", gmpy2.gamma, (4, 16, 16)),
    # The specification gives it no bound, only special values.
    Function(
        "lgamma(x)", lambda x: gmpy2.lgamma(x)[0], (4, 64, 64), has_absolute_bound=True
    ),
    Function("(lgamma_r(x, &i), i)", gamma_sign, is_integer=True),
    Function("hypot(x, y)", gmpy2.hypot, (2, 4, 4)),
    Function("pow(x, y)", pow, (4, 16, 16)),
    Function("pown(x, n)", lambda x, n: x ** mpfr(n), (4, 16, 16)),
    Function("powr(x, y)", powr, (4, 16, 16)),
    Function("rootn(x, n)", rootn, (4, 16, 16)),
    Function("ceil(x)", whole(gmpy2.rint_ceil)),
    Function("floor(x)", floor),
    Function("rint(x)", whole(gmpy2.rint)),
    Function("round(x)", whole(gmpy2.round_away)),
    Function("trunc(x)", trunc),
    Function("fabs(x)", abs),
    Function("copysign(x, y)", lambda x, y: None if is_nan(y) else copy_sign(x, y)),
    Function("sign(x)", lambda x: ZERO if is_nan(x) else copy_sign(mpfr(x != 0), x)),
    Function("step(x, y)", lambda x, y: ZERO if y < x else ONE),
    Function("fdim(x, y)", fdim),
    Function("fmax(x, y)", gmpy2.maxnum, **UNORDERED),
    Function("fmin(x, y)", gmpy2.minnum, **UNORDERED),
    Function("maxmag(x, y)", by_magnitude(max, gmpy2.maxnum), **UNORDERED),
    Function("minmag(x, y)", by_magnitude(min, gmpy2.minnum), **UNORDERED),
    Function(
        "clamp(x, (T)0, (T)1)", lambda x: min(gmpy2.maxnum(x, ZERO), ONE), **UNORDERED
    ),
    Function("fmod(x, y)", gmpy2.fmod),
    Function("remainder(x, y)", gmpy2.remainder),
    Function("remquo(x, y, &i)", gmpy2.remainder),
    Function("(remquo(x, y, &i), i % 128)", quotient_bits, is_integer=True),
    Function("fract(x, &t)", fract, takes_format=True),
    Function("(fract(x, &t), t)", floor),
    Function("modf(x, &t)", modf),
    Function("(modf(x, &t), t)", trunc),
    Function("frexp(x, &i)", lambda x: frexp(x)[0]),
    Function("(frexp(x, &i), i)", lambda x: frexp(x)[1], is_integer=True),
    Function("ldexp(x, n)", ldexp),
    Function("logb(x)", logb),
    Function("ilogb(x)", ilogb, is_integer=True),
    Function("nextafter(x, y)", nextafter, takes_format=True),
    Function(
        "isnan(x) + 2 * isinf(x) + 4 * signbit(fabs(x))",
        lambda x: mpfr(is_nan(x) + 2 * is_infinite(x)),
        is_integer=True,
    ),
    Function("length(x)", length, (0.75, 3.25, 6.5)),
    Function("length((V)(x, y, z))", length, (1.75, 4.25, 8.5)),
    Function("distance(x, y)", lambda x, y: abs(x - y), (2, 4.5, 7.5)),
    Function("normalize(x)", normalize, (2, 3, 5.5)),
    Function("normalize((V)(x, y, z)).x", normalize, (4, 5, 7.5)),
    rough("divide", gmpy2.div, "x, y"),
    rough("recip", lambda x: 1 / x),
    rough("rsqrt", rsqrt),
    rough("sqrt", gmpy2.sqrt),
    rough("exp", gmpy2.exp),
]
