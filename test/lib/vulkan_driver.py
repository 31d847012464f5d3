"""Keeps each Vulkan driver in a process of its own, under the validation layer.

A driver may crash or hang, and its LLVM and PoCL's cannot share a process.
"""

import ctypes
import json
import multiprocessing
import os
import re
import tempfile
from ctypes import c_char_p, c_uint32, c_void_p
from pathlib import Path

from spirv_series.paths import BUILD, CACHE

SECONDS = 300
LAYERS = CACHE / "lavapipe/share/vulkan/explicit_layer.d"
running = {}


def check(failure):
    if failure:
        raise RuntimeError(failure.decode())


def launch(host, module, handles, name, arguments, grid, again):
    for each in arguments:
        if isinstance(each, bytes):
            host.addValue(each, len(each))
        elif isinstance(each, int):
            host.addLocalMemory(each)
        else:
            host.addResource(handles[each])
    numbers = (c_uint32 * len(grid))(*grid)
    words = 0 if again else len(module) // 4
    check(host.launchKernel(module, words, name.encode(), numbers))


def bind(host, handles, bindings, push):
    for number, kind, resource in bindings:
        host.addBinding(number, kind, handles[resource])
    host.addPushConstants(push, len(push))


def draw(host, module, handles, pixel_shader, bindings, push, buffers, numbers):
    bind(host, handles, bindings, push)
    modules = module, len(module) // 4, pixel_shader, len(pixel_shader) // 4
    counts = (c_uint32 * len(numbers))(*numbers)
    check(host.drawTriangles(*modules, *(handles[each] for each in buffers), counts))


def dispatch(host, module, handles, name, bindings, push, constants, groups):
    bind(host, handles, bindings, push)
    for each in constants:
        host.addSpecConstant(*each)
    check(host.dispatchShader(module, len(module) // 4, name.encode(), groups))


def build(host, module, _handles, name, bindings):
    """Only build a kernel's pipeline, for groups of 256."""
    for each in bindings:
        host.addEmptyBinding(*each)
    host.addPushConstants(bytes(128), 128)
    host.addSpecConstant(0, 256)
    check(host.buildPipeline(module, len(module) // 4, name.encode()))


def perform(host, minor, function, features, module, resources, arguments):
    """Return what the resources hold afterwards."""
    check(host.chooseDevice(features.encode(), minor))
    handles = {}
    for each in dict.fromkeys(resources):
        data = () if each.data is None else (each.data, len(each.data))
        handles[each] = c_void_p(getattr(host, each.creator)(*data, *each.parameters))
    function(host, module, handles, *arguments)
    return [
        each.data and ctypes.string_at(host.getData(handles[each]), len(each.data))
        for each in resources
    ]


def load_host(library, variables, folder):
    manifest = folder / "driver.json"
    driver = {"library_path": str(library), "api_version": "1.3.0"}
    manifest.write_text(json.dumps({"file_format_version": "1.0.0", "ICD": driver}))
    os.environ |= {
        "MESA_SHADER_CACHE_DISABLE": "true",
        "VK_DRIVER_FILES": str(manifest),
        "VK_INSTANCE_LAYERS": "VK_LAYER_KHRONOS_validation",
        "VK_LAYER_PATH": str(LAYERS),
        "VK_KHRONOS_VALIDATION_CHECK_SHADERS_CACHING": "false",
        "VK_KHRONOS_VALIDATION_ENABLE_MESSAGE_LIMIT": "false",
        "VK_KHRONOS_VALIDATION_LOG_FILENAME": str(folder / "layer.log"),
        "VK_KHRONOS_VALIDATION_REPORT_FLAGS": "error",
        **dict(variables),
    }
    host = ctypes.CDLL(BUILD / "test/libvulkan-host.so")
    for name in (
        "createBuffer",
        "createImage",
        "createImageArray",
        "createSampler",
        "createTexture",
        "createTextureSampler",
        "getData",
    ):
        getattr(host, name).restype = c_void_p
    for name in (
        "chooseDevice",
        "launchKernel",
        "dispatchShader",
        "drawTriangles",
        "buildPipeline",
    ):
        getattr(host, name).restype = c_char_p
    return host


def serve(settings, folder, pipe):
    """Answer each job with its results, what the driver has printed and a failure."""
    printed, complaints = folder / "printed.log", folder / "layer.log"
    for stream in 1, 2:
        os.dup2(os.open(printed, os.O_WRONLY | os.O_CREAT | os.O_APPEND), stream)
    complaints.touch()
    *driver, minor = settings
    host = load_host(*driver, folder)
    with printed.open(errors="replace") as output, complaints.open() as layer:
        while job := pipe.recv():
            results, failure = None, ""
            try:
                results = perform(host, minor, *job)
            except RuntimeError as error:
                failure = str(error)
            text = re.sub(r"Validation Layer Info.*\n", "", output.read())
            pipe.send((results, text, failure + layer.read()))


def start(settings):
    context = multiprocessing.get_context("spawn")
    folder = tempfile.TemporaryDirectory()
    ours, theirs = context.Pipe()
    arguments = settings, Path(folder.name), theirs
    process = context.Process(target=serve, args=arguments, daemon=True)
    process.start()
    return process, ours, folder


def call(settings, job):
    """Return the job's results, and what the driver has printed."""
    if settings not in running:
        running[settings] = start(settings)
    process, pipe, folder = running[settings]
    pipe.send(job)
    try:
        if not pipe.poll(SECONDS):
            process.kill()
        results, printed, failure = pipe.recv()
    except (EOFError, ConnectionError):
        del running[settings]
        log = "".join(path.read_text() for path in Path(folder.name).glob("*.log"))
        raise RuntimeError(f"the driver crashed or hung: {log[-2000:]}") from None
    if failure:
        raise RuntimeError(failure)
    return results, printed
