"""What PoCL cannot run, on Intel's CPU runtime. kernels/intel/expect.h says how."""

import os
import re
from array import array
from ctypes import c_size_t, c_uint32, c_uint64

import pytest
from compiler import clang_valid, disassemble, isolated, runtime
from spirv_series.opencl import IMAGE_2D, RGBA
from spirv_series.paths import KERNELS

FOLDER = KERNELS / "intel"
ITEMS, WORDS = 16, 64
UNSIGNED_BYTES, QUEUE_PROPERTIES, DEFAULT_DEVICE_QUEUE = 0x10DA, 0x1093, 0b1101


def execute(name, module):
    os.environ["CL_CONFIG_USE_VECTORIZER"] = str(name != "function_pointers")
    driver = runtime("intel")
    out = driver.buffer(bytes(4 * WORDS))
    arguments, no_flags = [out], c_uint64(0)
    if name == "pipes":
        arguments += [driver.create("Pipe", driver.context, no_flags, 8, 64, None)] * 2
    elif name == "images":
        layout = (c_uint32 * 2)(RGBA, UNSIGNED_BYTES), (c_size_t * 10)(IMAGE_2D, 4, 4)
        image = driver.create("Image", driver.context, no_flags, *layout, None)
        arguments += [image] * 2
    elif name == "enqueue":
        properties = (c_uint64 * 3)(QUEUE_PROPERTIES, DEFAULT_DEVICE_QUEUE)
        place = driver.context, driver.device
        driver.create("CommandQueueWithProperties", *place, properties)
    kernel = driver.create("Kernel", driver.build(module), b"k")
    driver.launch(kernel, [*map(bytes, arguments)], [0], [ITEMS], [ITEMS])
    return array("i", driver.read(out, 8)).tolist()


def case(name, *marks):
    return pytest.param(name, marks=marks)


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize(
    "name",
    [
        *["enqueue", "groups", "half", "images", "memory", "narrow_atomics"],
        *["pipes", "trap"],
        case("assembly", pytest.mark.checks("run", "SPV_INTEL_inline_assembly")),
        case("bits", pytest.mark.checks("run", "SPV_KHR_bit_instructions")),
        case("clock", pytest.mark.checks("run", "SPV_KHR_shader_clock")),
        case("rotate", pytest.mark.checks("run", "SPV_KHR_subgroup_rotate")),
        case("intel_subgroups", pytest.mark.checks("run", "SPV_INTEL_subgroups")),
        case(
            "function_pointers",
            pytest.mark.checks("run", "SPV_INTEL_function_pointers"),
        ),
        case(
            "uniform_groups",
            pytest.mark.checks("run", "SPV_KHR_uniform_group_instructions"),
        ),
        case(
            "conversions",
            pytest.mark.checks(
                "run",
                "SPV_INTEL_bfloat16_conversion",
                "SPV_INTEL_tensor_float32_conversion",
            ),
        ),
        case(
            "float_atomics",
            pytest.mark.checks(
                "run",
                "SPV_EXT_shader_atomic_float_add",
                "SPV_EXT_shader_atomic_float16_add",
                "SPV_EXT_shader_atomic_float_min_max",
            ),
        ),
        case(
            "hints",
            pytest.mark.checks(
                "run",
                "SPV_INTEL_memory_access_aliasing",
                "SPV_INTEL_optnone",
                "SPV_INTEL_unstructured_loop_controls",
                "SPV_KHR_expect_assume",
            ),
        ),
    ],
)
def test_kernel(name, level, request):
    source = FOLDER / f"{name}.cl"
    flags = [level, "-cl-std=CL3.0", "-include", FOLDER / "expect.h"]
    module = compile_marked(source, request, *flags, declares=level == "-O2")
    expectations = source.read_text().count("EXPECT(")
    assert isolated(execute, name, module) == [ITEMS * expectations, 0]


def compile_marked(source, request, *flags, declares=True):
    """Enable the extensions that the test's mark names, and see them used."""
    names = [
        name for mark in request.node.iter_markers("checks") for name in mark.args[1:]
    ]
    module = clang_valid(source, *flags, *(f"--spirv-ext=+{name}" for name in names))
    declared = re.findall(r'OpExtension "(\w+)"', disassemble(module))
    assert not declares or sorted(declared) == sorted(names)
    return module


@pytest.mark.checks(
    "run",
    "SPV_EXT_relaxed_printf_string_address_space",
    "SPV_INTEL_arbitrary_precision_integers",
    "SPV_INTEL_cache_controls",
    "SPV_INTEL_variable_length_array",
)
def test_what_only_ir_can_ask_for(request, capfd):
    module = compile_marked(FOLDER / "beyond_c.ll", request, "-O0")
    assert isolated(execute, "beyond_c", module) == [ITEMS, 0]
    printed = re.findall(r"item (\d+)", capfd.readouterr().out)
    assert sorted(map(int, printed)) == [*range(ITEMS)]
