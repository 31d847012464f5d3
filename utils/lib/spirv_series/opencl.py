"""Run a SPIR-V kernel on the CPU, with a driver that utils/setup installs."""

import ctypes
import os
import tempfile
from array import array
from collections.abc import Sequence
from ctypes import byref, c_int, c_size_t, c_uint32, c_uint64, c_void_p
from typing import Any

from .paths import CACHE

# Without a version, Intel's driver finds no atomic on a generic pointer.
BUILD_OPTIONS = {"pocl": "", "intel": "-cl-std=CL3.0"}
DEVICE_TYPE_ALL = 0xFFFFFFFF
MEM_COPY_HOST_PTR = 1 << 5
PROGRAM_BUILD_LOG = 0x1183
IMAGE_2D, RGBA = 0x10F1, 0x10B5
NO_EVENTS = (0, None, None)


class Runtime:
    """A loader reads its list of drivers once, so each driver brings its own."""

    def __init__(self, driver: str = "pocl") -> None:
        self.driver, prefix = driver, CACHE / driver
        self.cache = tempfile.TemporaryDirectory()
        os.environ["POCL_CACHE_DIR"] = self.cache.name
        os.environ["OCL_ICD_VENDORS"] = str(prefix / "etc/OpenCL/vendors")
        self.library = ctypes.CDLL(str(prefix / "lib/libOpenCL.so.1"))
        platform, self.device = c_void_p(), c_void_p()
        self.call("GetPlatformIDs", 1, byref(platform), None)
        kind = c_uint64(DEVICE_TYPE_ALL)
        self.call("GetDeviceIDs", platform, kind, 1, byref(self.device), None)
        self.context = self.create("Context", None, 1, byref(self.device), None, None)
        self.queue = self.create(
            "CommandQueueWithProperties", self.context, self.device, None
        )

    def call(self, name: str, *arguments: object) -> None:
        if status := self.library[f"cl{name}"](*arguments):
            raise RuntimeError(f"cl{name} failed with {status}")

    def create(self, name: str, *arguments: object) -> c_void_p:
        function, status = self.library[f"clCreate{name}"], c_int()
        function.restype = c_void_p
        handle = c_void_p(function(*arguments, byref(status)))
        if status.value:
            raise RuntimeError(f"clCreate{name} failed with {status.value}")
        return handle

    def build(self, module: bytes | str, options: str = "") -> c_void_p:
        """A string is OpenCL C."""
        options = f"{BUILD_OPTIONS[self.driver]} {options}"
        if isinstance(module, str):
            text = byref(ctypes.c_char_p(module.encode()))
            program = self.create("ProgramWithSource", self.context, 1, text, None)
        else:
            size = c_size_t(len(module))
            program = self.create("ProgramWithIL", self.context, module, size)
        if self.library.clBuildProgram(program, 0, None, options.encode(), None, None):
            log = ctypes.create_string_buffer(1 << 20)
            query = (PROGRAM_BUILD_LOG, c_size_t(len(log)), log, None)
            self.call("GetProgramBuildInfo", program, self.device, *query)
            raise RuntimeError(
                f"{self.driver} refuses the module: {log.value.decode()}"
            )
        return program

    def buffer(self, data: bytes) -> c_void_p:
        flags = c_uint64(MEM_COPY_HOST_PTR)
        return self.create("Buffer", self.context, flags, c_size_t(len(data)), data)

    def read(self, buffer: c_void_p, size: int) -> bytes:
        data = ctypes.create_string_buffer(size)
        part = (c_size_t(0), c_size_t(size), data)
        self.call("EnqueueReadBuffer", self.queue, buffer, True, *part, *NO_EVENTS)
        return data.raw

    def image(self, data: bytes, channel: int, width: int, height: int) -> c_void_p:
        layout = (c_uint32 * 2)(RGBA, channel)
        shape = (c_size_t * 10)(IMAGE_2D, width, height)
        flags = c_uint64(MEM_COPY_HOST_PTR)
        return self.create("Image", self.context, flags, layout, shape, data)

    def read_image(self, image: c_void_p, size: int, width: int, height: int) -> bytes:
        data, zero = ctypes.create_string_buffer(size), c_size_t(0)
        region = (c_size_t * 3)(), (c_size_t * 3)(width, height, 1), zero, zero
        self.call(
            "EnqueueReadImage", self.queue, image, True, *region, data, *NO_EVENTS
        )
        return data.raw

    def launch(
        self, kernel: c_void_p, arguments: Sequence[bytes | int], *grid: Sequence[int]
    ) -> None:
        """A number asks for local memory. The grid is offsets, items and a group."""
        for index, each in enumerate(arguments):
            size, value = (each, None) if isinstance(each, int) else (len(each), each)
            self.call("SetKernelArg", kernel, index, c_size_t(size), value)
        sizes = ((c_size_t * 3)(*each) for each in grid)
        work = (kernel, len(grid[1]), *sizes)
        self.call("EnqueueNDRangeKernel", self.queue, *work, *NO_EVENTS)

    def run(
        self,
        module: bytes,
        name: str,
        items: int,
        *data: "array[Any]",
        options: str = "",
    ) -> None:
        """Run a kernel whose parameters are buffers, and update those in place."""
        kernel = self.create("Kernel", self.build(module, options), name.encode())
        buffers = [self.buffer(values.tobytes()) for values in data]
        self.launch(kernel, [bytes(each) for each in buffers], [0], [items], [1])
        for values, buffer in zip(data, buffers):
            size = len(values) * values.itemsize
            values[:] = array(values.typecode, self.read(buffer, size))
