"""Arithmetic that names a direction of rounding gives MPFR's bits, on each driver."""

import itertools
import random
import struct
from array import array

import gmpy2
import pytest
import vulkan
from compiler import compile_valid, isolated, runtime
from gmpy2 import mpfr
from math_functions import FORMATS, ldexp
from math_samples import DIRECTIONS, is_same, pack, random_operands, special_values

MODES = {"rte": "tonearest", "rtz": "towardzero", "rtp": "upward", "rtn": "downward"}
OPERATIONS = {
    "fadd": ("xy", lambda c, x, y: c.add(x, y)),
    "fsub": ("xy", lambda c, x, y: c.sub(x, y)),
    "fmul": ("xy", lambda c, x, y: c.mul(x, y)),
    "fdiv": ("xy", lambda c, x, y: c.div(x, y)),
    "fma": ("xyz", lambda c, x, y, z: c.fma(x, y, z)),
    "sqrt": ("x", lambda c, x: c.sqrt(x)),
    "ldexp": ("xn", lambda c, x, n: c.mul(ldexp(x, n), 1)),
}
# Rounding to the nearest is the driver's own, with its way with subnormals.
CASES = [(name, mode) for name in OPERATIONS for mode in MODES if mode != "rte"]
CASES += [("fdiv", "rte"), ("sqrt", "rte")]
KERNEL = """
define spir_kernel void @k(ptr addrspace(1) %out, {parameters}) strictfp {{
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %row = mul i64 %id, {count}
  {body}
  ret void
}}
declare spir_func i64 @_Z13get_global_idj(i32)
"""


def write_kernel(form, cases, folder):
    types = dict.fromkeys("xyz", form.name) | {"n": "i32"}
    lines = []
    for name, ty in types.items():
        lines += [
            f"%{name}.at = getelementptr {ty}, ptr addrspace(1) %{name}s, i64 %id",
            f"%{name} = load {ty}, ptr addrspace(1) %{name}.at",
        ]
    for index, (name, mode) in enumerate(cases):
        operands = "".join(f"{types[x]} %{x}, " for x in OPERATIONS[name][0])
        lines += [
            f"%r{index} = call {form.name} @llvm.experimental.constrained.{name}"
            f'({operands}metadata !"round.{MODES[mode]}", metadata !"fpexcept.ignore")',
            f"%i{index} = add i64 %row, {index}",
            f"%to{index} = getelementptr {form.name}, ptr addrspace(1) %out,"
            f" i64 %i{index}",
            f"store {form.name} %r{index}, ptr addrspace(1) %to{index}",
        ]
    parameters = ", ".join(f"ptr addrspace(1) %{name}s" for name in types)
    text = KERNEL.format(parameters=parameters, count=len(cases), body="\n".join(lines))
    (source := folder / "in.ll").write_text(text)
    return source


def on_opencl(driver, module, items, buffers):
    arrays = [array("B", each) for each in buffers]
    runtime(driver).run(module, "k", items, *arrays)
    return arrays[0].tobytes()


def execute(driver, source, items, buffers):
    if driver != "vulkan":
        module = compile_valid(source, source.with_suffix(".spv"), "-mtriple=spirv64")
        return isolated(on_opencl, driver, module, items, buffers)
    module = vulkan.from_ir(source, vulkan.KERNELS)
    given = [*map(vulkan.buffer, buffers)]
    vulkan.launch(module, "k", given, [0], [items], [1], vulkan.WEAKEST)
    return given[0].data


@pytest.mark.checks("fallback run", "SPV_INTEL_rounded_divide_sqrt")
@pytest.mark.parametrize(
    "form, driver",
    [
        pytest.param(form, driver, id=f"{form.name}-{driver}")
        for form in FORMATS
        for driver in ("pocl", "intel", "vulkan")
        if (form.name, driver) != ("half", "pocl")
    ],
)
def test_directed_rounding(form, driver, tmp_path):
    generator, specials = random.Random(3), special_values(form)
    rows = [random_operands(form, generator) for _ in range(2000)]
    for x, y in itertools.product(specials, repeat=2):
        z, n = generator.choice(specials), generator.choice((-(2**31), -1, 2**31 - 1))
        rows.append({"x": x, "y": y, "z": z, "n": n})
    buffers = [bytes(len(rows) * len(CASES) * form.size)]
    buffers += [pack(form.code, [row[name] for row in rows]) for name in "xyz"]
    buffers.append(pack("i", [row["n"] for row in rows]))
    data = execute(driver, write_kernel(form, CASES, tmp_path), len(rows), buffers)

    wrong = []
    for (actual,), (row, (name, mode)) in zip(
        struct.iter_unpack(form.code, data), itertools.product(rows, CASES), strict=True
    ):
        context = gmpy2.ieee(8 * form.size)
        context.round = DIRECTIONS[mode]
        names, compute = OPERATIONS[name]
        operands = [row[x] if x == "n" else mpfr(row[x]) for x in names]
        if not is_same(actual, float(compute(context, *operands))):
            wrong.append((name, mode, row, actual))
    assert wrong[:3] == []
