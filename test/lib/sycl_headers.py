"""Write a SYCL program that calls each __spirv_ function that DPC++ declares."""

import re

from compiler import run
from spirv_series.intel import DPCPP

DEVICE_ONLY = [DPCPP / "bin/icpx", "-fsycl-device-only", "-w", "-x", "c++", "-"]
PROLOGUE = """
#include <sycl/__spirv/spirv_ops.hpp>
#include <sycl/__spirv/spirv_vars.hpp>
using Int2 = __ocl_vec_t<int, 2>;
using Float2 = __ocl_vec_t<float, 2>;
using Float4 = __ocl_vec_t<float, 4>;
inline int task(int x) { return x + 1; }
"""
DECLARATION = re.compile(
    r"(?:template <(?P<template>[^>]*)>)?[^;{}<]*?extern [^;{}]*?"
    r"\b(?P<name>__spirv_\w+)\((?P<parameters>[^;{}]*)\)(?: noexcept)?;"
)
# What a parameter stands for, by its name. The first pattern that fits the
# function's name and has the parameter counts.
USE, IMAGE = "__spv::MatrixUse::", "__ocl_image2d_ro_t"
SAMPLED = "__ocl_sampled_image2d_ro_t"
ARGUMENTS = {
    "ToSampler": {"RetT": "__ocl_sampler_t"},
    "ToSampledImage": {"RetT": SAMPLED},
    "ToImage": {"RetT": IMAGE},
    "Query(Format|Order)|Task": {"RetT": "int", "ArgsT": "int", "f": "task"},
    "QuerySize": {"RetT": "Int2"},
    "Image(Array)?Write": {"ImageT": "__ocl_image2d_wo_t"},
    "SampledImage.": {"ImageT": SAMPLED},
    "ImageSample": {"TempArgT": "Float2"},
    "Carry|Borrow": {"T": "unsigned"},
    "Subgroup": {"dataT": "POINTEE"},
    "Atomic": {"S": "1"},
    "Matrix|Composite|Chain": {"S": "__spv::Scope::Subgroup", "N": "8"},
    "": {
        **dict.fromkeys(["T", "Tp", "Ts", "TA", "TB", "TC", "TD"], "float"),
        **dict.fromkeys(["R", "C", "M", "K", "MA", "MB", "Mout"], "8"),
        **dict.fromkeys(["W", "rW", "WA", "WB", "Wout"], "19"),
        **dict.fromkeys(["L", "LA", "LB", "LC", "Layout"], "__spv::MatrixLayout(0)"),
        **dict.fromkeys(["RetT", "TempRetT", "ValT"], "Float4"),
        **dict.fromkeys(["CoordT", "TempArgT"], "Int2"),
        **dict.fromkeys(["HandleT", "to"], "unsigned long"),
        **dict.fromkeys(["dataT", "Args"], "int"),
        **dict.fromkeys(["N", "Size", "Alignment"], "4"),
        **dict.fromkeys(["U", "UC"], USE + "Accumulator"),
        "UA": USE + "MatrixA",
        "UB": USE + "MatrixB",
        "ImageT": IMAGE,
        "SampledType": SAMPLED,
        "from": "int *",
        "ResponseCapacity": "1",
    },
}
# Such a parameter may be a literal of the instruction, so it gets a constant.
LITERAL = re.compile(r"(bool|int|int32_t|unsigned int|__spv::MatrixLayout)$")


def split(text):
    """Split at the commas outside brackets, and leave out default values."""
    parts, depth = [""], 0
    for char in text:
        depth += (char in "<(") - (char in ">)")
        if char == "," and not depth:
            parts.append("")
        else:
            parts[-1] += char
    return [" ".join(part.split("=")[0].split()) for part in parts if part.strip()]


def look_up(function, name, default=None):
    tables = (table for key, table in ARGUMENTS.items() if re.search(key, function))
    return next((table[name] for table in tables if name in table), default)


def choose_constant(function, kind, name, parameters):
    """Return nothing for a parameter that takes any value."""
    if name == "f" or name == "Operands":
        return look_up(function, name, "0")
    if kind == "const char *":
        return '"%d"'
    if not LITERAL.match(kind) or name == "V":
        return None
    if "Atomic" in function and name != "S":
        return "0"
    if "ExplicitLod" in function:  # The mask says Lod or Grad.
        return "2" if len(parameters) == 4 else "4"
    if "Clock" in function:
        return "1"
    return "0" if "Fixed" in function else look_up(function, name, "0")


def write_caller(index, template, function, text):
    parameters, lines, given = split(text), [], []
    pointee = re.search(r"uint\d+_t", text)
    for each in split(template or ""):
        kind, name = each.replace("...", "").rsplit(" ", 1)
        value = look_up(function, name).replace(
            "POINTEE", pointee[0] if pointee else ""
        )
        prefix = "using" if kind in ("typename", "class") else f"constexpr {kind}"
        lines.append(f"{prefix} {name} = {value};")
        given.append(name)
    taken, passed = [], []
    for number, each in enumerate(parameters):
        named = re.fullmatch(r"(.*[ *])(\w+)", each.replace("...", ""))
        kind, name = (named[1].strip(), named[2]) if named else (each, "")
        name = "f" if "(*f)" in each else name
        constant = choose_constant(function, kind, name, parameters)
        passed.append(
            f"({kind}){constant}".replace(f"({each})", "") if constant else f"a{number}"
        )
        taken += [] if constant else [f"{kind} a{number}"]
    callee = function + (f"<{', '.join(given)}>" if given else "")
    body = f"{{ return {callee}({', '.join(passed)}); }}"
    lines.append(f"__attribute__((sycl_device)) auto call({', '.join(taken)}) {body}")
    return f"namespace caller{index} {{ {' '.join(lines)} }}\n"


def callers():
    """Return the name of each declaration, and the code that calls it."""
    header = run(*DEVICE_ONLY, "-E", "-P", input=PROLOGUE, text=True)
    found = dict.fromkeys(each.groups() for each in DECLARATION.finditer(header))
    # One macro declares every atomic for integers, even those that are for floats.
    found = [
        each
        for each in found
        if "AtomicF" not in each[1] or re.search("[fF]loat|double", each[2])
    ]
    return [(each[1], write_caller(index, *each)) for index, each in enumerate(found)]
