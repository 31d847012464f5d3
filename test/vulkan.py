"""Runs shaders and kernels on lavapipe, through the host in examples/vulkan."""

import ctypes
import multiprocessing
import os
import subprocess
from ctypes import c_char_p, c_uint32, c_void_p
from functools import cache, wraps
from typing import NamedTuple

from spirv_series.paths import BUILD, CACHE, CLANG, conda_program
from tools import llc, run

KERNELS = "spirv64-unknown-vulkan"
SHADERS = "spirv1.6-unknown-vulkan1.3-compute"
# VkFormat, by the code of a component and their number, and VkDescriptorType.
FORMATS = {"B4": 41, "b4": 42, "I1": 98, "i1": 99, "f1": 100, "f4": 109, "": 0}
DESCRIPTORS = {"texels": 4, "rwtexels": 5, "uniform": 6, "storage": 7}
DRIVER = CACHE / "lavapipe/share/vulkan/icd.d/lvp_icd.x86_64.json"
PACKAGES = f"{CACHE}/lavapipe:{CACHE}/spirv-headers"
os.environ |= {"VK_DRIVER_FILES": str(DRIVER), "MESA_SHADER_CACHE_DISABLE": "true"}


def validate(module, version="1.3"):
    command = [conda_program("spirv-val"), "--target-env", f"vulkan{version}", "-"]
    check = subprocess.run(command, input=module, capture_output=True)
    assert check.returncode == 0, check.stderr.decode(errors="replace")
    return module


def from_ir(source, triple, *flags):
    output, target = source.with_suffix(".spv"), f"-mtriple={triple}"
    module, messages = llc(source, output, target, *flags, seconds=120, validates=False)
    assert module, messages
    return validate(module)


def from_opencl(source, *flags):
    return validate(run(CLANG, "-target", KERNELS, "-c", *flags, source, "-o", "-"))


def call_with_buffers(function, count, lanes=1):
    """Return the IR of a shader that passes its first bindings, as pointers."""
    handle, pointer = (
        'target("spirv.VulkanBuffer", [0 x i8], 12, 1)',
        "ptr addrspace(11)",
    )
    bind, address = (
        f"@llvm.spv.resource.{n}" for n in ("handlefrombinding", "getpointer")
    )
    body = "".join(
        f"  %h{n} = call {handle} {bind}(i32 0, i32 {n}, i32 1, i32 0, ptr @unnamed)\n"
        f"  %p{n} = call {pointer} {address}({handle} %h{n}, i32 0)\n"
        for n in range(count)
    )
    return f"""@unnamed = private constant [1 x i8] zeroinitializer
declare {handle} {bind}(i32, i32, i32, i32, ptr)
declare {pointer} {address}({handle}, i32)
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="{lanes},1,1" {{
{body}  call void @{function}({", ".join(f"{pointer} %p{n}" for n in range(count))})
  ret void
}}
"""


class Resource(NamedTuple):
    address: int


@cache
def driver_process():
    """The driver's LLVM and PoCL's crash when they are in one process."""
    return multiprocessing.get_context("spawn").Pool(1)


def call_unwrapped(name, arguments, options):
    return globals()[name].__wrapped__(*arguments, **options)


def in_driver_process(function):
    @wraps(function)
    def call(*arguments, **options):
        job = function.__name__, arguments, options
        return driver_process().apply_async(call_unwrapped, job).get(timeout=600)

    return call


@cache
def host():
    library = ctypes.CDLL(BUILD / "test/libvulkan-host.so")
    for name in "createBuffer", "createImage", "createSampler", "getData":
        getattr(library, name).restype = c_void_p
    library.launchKernel.restype = library.dispatchShader.restype = c_char_p
    return library


@in_driver_process
def buffer(data, layout=""):
    return Resource(host().createBuffer(data, len(data), FORMATS[layout]))


@in_driver_process
def image(data, layout, width, height, depth=1):
    extent = width, height, depth
    return Resource(host().createImage(data, len(data), FORMATS[layout], *extent))


@in_driver_process
def sampler(mask):
    return Resource(host().createSampler(mask))


@in_driver_process
def read(resource, size):
    return ctypes.string_at(host().getData(c_void_p(*resource)), size)


@in_driver_process
def launch(module, name, arguments, offset, items, group):
    """An argument is bytes, a resource, or a size of local memory."""
    for each in arguments:
        if isinstance(each, bytes):
            host().addValue(each, len(each))
        elif isinstance(each, int):
            host().addLocalMemory(each)
        else:
            host().addResource(c_void_p(*each))
    rest = 3 - len(items)
    numbers = len(items), *offset, *[0] * rest, *items, *[1] * rest, *group, *[1] * rest
    grid = (c_uint32 * 10)(*numbers)
    if failure := host().launchKernel(module, len(module) // 4, name.encode(), grid):
        raise RuntimeError(failure.decode())


@in_driver_process
def dispatch(module, bindings, name="main", groups=1, push=b"", constants=()):
    """A binding is its number in set 0, a kind of descriptor and a buffer."""
    for number, kind, resource in bindings:
        host().addBinding(number, DESCRIPTORS[kind], c_void_p(*resource))
    host().addPushConstants(push, len(push))
    for each in constants:
        host().addSpecConstant(*each)
    if failure := host().dispatchShader(
        module, len(module) // 4, name.encode(), groups
    ):
        raise RuntimeError(failure.decode())
