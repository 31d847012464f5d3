"""On every driver, each function keeps OpenCL's bound and its special values."""

import itertools
import math
import os
import random
import re
import struct

import gmpy2
import pytest
import vulkan
from gmpy2 import mpfr
from math_functions import DOUBLE, FLOAT, FORMATS, FUNCTIONS, HALF
from math_samples import (
    DIRECTIONS,
    WHOLE_NUMBERS,
    is_allowed,
    is_same,
    pack,
    random_operands,
    random_value,
    special_values,
)

SAMPLES = int(os.environ.get("MATH_SAMPLES", 1000))
GROUP = 8
KERNEL = """
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void k(global R *out, global T *xs, global T *ys, global T *zs, global int *ns) {
  size_t id = get_global_id(0);
  T x = xs[id], y = ys[id], z = zs[id], t;
  int n = ns[id], i;
  out[id] = EXPRESSION;
}"""
# What lavapipe gets right in the one way that it keeps subnormals.
KEEPING = (
    r"double-(x /|r?sqrt|cbrt|exp|log|hypot|atan|fm|frexp|ldexp|nextafter|remainder)"
)
INTEGERS = {"short": "h", "int": "i", "uint": "I", "long": "q", "ulong": "Q"}


@pytest.fixture(autouse=True)
def precision():
    with gmpy2.context(precision=200):
        yield


def inputs(form, names):
    generator = random.Random(form.name)
    choices = (WHOLE_NUMBERS if name == "n" else special_values(form) for name in names)
    rows = [dict(zip(names, each)) for each in itertools.product(*choices)]
    count = SAMPLES + -(len(rows) + SAMPLES) % GROUP
    return rows + [random_operands(form, generator) for _ in range(count)]


def compile_text(folder, text, *flags, target=vulkan.ADDRESSES):
    return target.from_text(folder, text, "-O2", *flags)


def compile_for_each_driver(folder, text):
    module = compile_text(folder, text)
    in_words = compile_text(folder, text, target=vulkan.WORDS)
    return [*((module, each) for each in vulkan.DRIVERS), (in_words, vulkan.LAVAPIPE)]


def results(module, code, count, operands, driver):
    out = vulkan.buffer(bytes(count * struct.calcsize(code)))
    arguments = [out, *map(vulkan.buffer, operands)]
    vulkan.launch(module, "k", arguments, [0], [count], [GROUP], driver)
    return struct.unpack_from(f"{count}{code}", out.data)


def check_function(function, form, folder, drivers, *flags, flushes=True, **options):
    bound = function.bounds[FORMATS.index(form)]
    names = [
        name
        for name in "xyzn"
        if re.search(rf"\b{name}\b(?<!\.x)", function.expression)
    ]
    result, code = ("int", "i") if function.is_integer else (form.name, form.code)
    macros = f"-DT={form.name}", f"-DV={form.name}3", f"-DR={result}"
    text = KERNEL.replace("EXPRESSION", function.expression)
    module = compile_text(folder, text, *macros, *function.flags, *flags, **options)
    rows = inputs(form, names)
    operands = [
        pack("i" if name == "n" else form.code, [row.get(name, 0) for row in rows])
        for name in "xyzn"
    ]
    checked = set()
    for driver in drivers:
        wrong = []
        for index, actual in enumerate(
            results(module, code, len(rows), operands, driver)
        ):
            given = [rows[index][name] for name in names]
            if (key := (index, repr(actual))) not in checked:
                checked.add(key)
                if not is_allowed(function, form, bound, actual, given, flushes):
                    wrong.append((*given, actual))
        assert not wrong, (
            f"{driver.name}: {len(wrong)} wrong, as {wrong[:3]} {wrong[-2:]}"
        )


def name_case(function, form):
    return f"{form.name}-{function.expression}{'-exact' * bool(function.flags)}"


CASES = {
    name_case(each, form): (each, form)
    for each in FUNCTIONS
    for form, bound in zip(FORMATS, each.bounds)
    if bound is not None
}


@pytest.mark.parametrize("case", CASES)
def test_function(case, tmp_path):
    check_function(*CASES[case], tmp_path, vulkan.DRIVERS)


@pytest.mark.parametrize("case", CASES)
def test_function_in_words(case, tmp_path):
    check_function(*CASES[case], tmp_path, [vulkan.LAVAPIPE], target=vulkan.WORDS)


@pytest.mark.parametrize("case", [case for case in CASES if re.match(KEEPING, case)])
def test_function_with_subnormals(case, tmp_path):
    flag = "--spirv-keep-subnormals=double"
    check_function(
        *CASES[case], tmp_path, [vulkan.WITH_SUBNORMALS], flag, flushes=False
    )


def near_ties(form, generator):
    """Yield numbers of the format, the middles between them, and what is beside."""
    while True:
        value = random_value(form, generator)
        if math.isfinite(value):
            part = generator.choice((0, 0.5, 0.5)) + generator.choice(
                (0, 1, -1)
            ) * 2.0 ** -generator.randint(2, 45)
            yield gmpy2.fma(form.unit(mpfr(value)), part, value)


def check_conversions(folder, source, code, values, form, statement, flushes):
    """The statement has the word MODE, and stores to the element i of out."""
    body = "".join(
        statement.replace("MODE", name).replace("[i]", f"[4 * id + {lane}]")
        for lane, name in enumerate(DIRECTIONS)
    )
    runs = compile_for_each_driver(
        folder,
        f"""#pragma OPENCL EXTENSION cl_khr_fp16 : enable
        kernel void k(global {form.name} *out, global {source} *xs) {{
          size_t id = get_global_id(0);
          if (id >= {len(values)}) return;
          {source} x = xs[id];
          {body}
        }}""",
    )
    count = 4 * len(values) + -4 * len(values) % GROUP
    for module, driver in runs:
        actual = results(module, form.code, count, [pack(code, values)], driver)
        for mine, (x, mode) in zip(actual, itertools.product(values, DIRECTIONS)):
            is_flushed = (
                flushes and mode == "rte" and mine == 0 and abs(x) < form.least_normal
            )
            right = form.round(mpfr(x), DIRECTIONS[mode])
            assert is_flushed or is_same(mine, right), (driver.name, x, mode)


@pytest.mark.parametrize(
    "wide, form, statement",
    [
        (FLOAT, HALF, "out[i] = convert_half_MODE(x);"),
        (DOUBLE, HALF, "out[i] = convert_half_MODE(x);"),
        (DOUBLE, FLOAT, "out[i] = convert_float_MODE(x);"),
        (FLOAT, HALF, "vstore_half_MODE(x, 0, &out[i]);"),
        (DOUBLE, HALF, "vstore_half_MODE(x, 0, &out[i]);"),
    ],
)
def test_narrowing(wide, form, statement, tmp_path):
    ties = itertools.islice(near_ties(form, random.Random(1)), SAMPLES)
    values = [*special_values(form), *special_values(wide), *map(wide.round, ties)]
    check_conversions(
        tmp_path,
        wide.name,
        wide.code,
        values,
        form,
        statement,
        "vstore" not in statement,
    )


@pytest.mark.parametrize("form", FORMATS, ids=lambda form: form.name)
@pytest.mark.parametrize("source", INTEGERS)
def test_integer_to_float(source, form, tmp_path):
    generator, code = random.Random(2), INTEGERS[source]
    width = 8 * struct.calcsize(code)
    least = -(2 ** (width - 1)) * code.islower()
    values = [0, 1, least, least + 2**width - 1]
    for _ in range(SAMPLES):
        high = generator.getrandbits(form.precision + 1) << generator.randrange(width)
        values.append((high + generator.randint(-1, 1)) % 2**width + least)
    statement = f"out[i] = convert_{form.name}_MODE(x);"
    check_conversions(tmp_path, source, code, values, form, statement, False)


def test_every_half_is_loaded_exactly(tmp_path):
    text = """kernel void k(global float *out, global half *in) {
      out[get_global_id(0)] = vload_half(get_global_id(0), in);
    }"""
    halves = pack("H", range(2**16))
    expected = repr(struct.unpack(f"{2**16}e", halves))
    for module, driver in compile_for_each_driver(tmp_path, text):
        is_right = repr(results(module, "f", 2**16, [halves], driver)) == expected
        assert is_right, driver.name
