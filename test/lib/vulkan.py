"""Runs shaders and kernels on Vulkan's drivers, through examples/vulkan."""

import os
import re
import struct
import subprocess
from dataclasses import dataclass
from functools import cache

import vulkan_driver
from compiler import disassemble, llc, run
from spirv_series.corpus import debian_package
from spirv_series.paths import CACHE, CLANG, ROOT, conda_program
from weaken import weaken

KERNELS = "spirv64-unknown-vulkan"
SHADERS = "spirv1.6-unknown-vulkan1.3-compute"
# VkFormat, by the code of a component and their number, and VkDescriptorType.
FORMATS = {"B4": 41, "b4": 42, "I1": 98, "i1": 99, "f1": 100, "f4": 109, "": 0}
DESCRIPTORS = {"texels": 4, "rwtexels": 5, "uniform": 6, "storage": 7}
DESCRIPTORS |= {"sampler": 0, "texture": 2, "rwtexture": 3}
FORMATS |= {"I4": 107, "i4": 108, "f2": 103, "depth": 126}
# In the order of VkImageViewType.
VIEWS = "1D", "2D", "3D", "Cube", "1DArray", "2DArray", "CubeArray"
REFLECTED = {"Sampler": 0, "SampledImage": 2, "StorageImage": 3, "Uniform": 6}
REFLECTED |= {"UniformTexelBuffer": 4, "StorageTexelBuffer": 5, "StorageBuffer": 7}
# By the minor version of SPIR-V.
OLDER_VULKAN = {0: "1.0", 3: "1.1", 4: "1.2", 5: "1.2"}
PACKAGES = f"{CACHE}/lavapipe:{CACHE}/spirv-headers"
# For the manual's own commands.
os.environ["VK_DRIVER_FILES"] = (
    f"{CACHE}/lavapipe/share/vulkan/icd.d/lvp_icd.x86_64.json"
)


@dataclass(frozen=True)
class Driver:
    name: str
    # Of Debian's Mesa. Without one, the driver is the newer lavapipe.
    library: str = ""
    variables: tuple = ()
    weakens: bool = False

    def settings(self):
        if not self.library:
            return CACHE / "lavapipe/lib/libvulkan_lvp.so", self.variables
        folder = debian_package("mesa-vulkan-drivers") / "usr/lib/x86_64-linux-gnu"
        return folder / self.library, self.variables


LAVAPIPE = Driver("lavapipe")
OLD_LAVAPIPE = Driver("old-lavapipe", "libvulkan_lvp.so")
WEAKEST = Driver("weakest", weakens=True)
DRIVERS = LAVAPIPE, OLD_LAVAPIPE, WEAKEST
# Lavapipe cannot promise to keep subnormals, but flushes them only if it finds SSE.
# Without that it has no halves, rounds twice, and rounds badly to whole numbers.
WITH_SUBNORMALS = Driver("with-subnormals", "", (("GALLIUM_NOSSE", "1"),), weakens=True)
# With these it needs no GPU, runs nothing, and prints its code.
AMD = Driver(
    "amd",
    "libvulkan_radeon.so",
    (("RADV_FORCE_FAMILY", "navi21"), ("RADV_DEBUG", "shaders,nocache")),
)


def least_vulkan(module):
    return OLDER_VULKAN.get(module[5], "1.3")


def validate(module, version=None):
    version = version or least_vulkan(module)
    command = [conda_program("spirv-val"), "--target-env", f"vulkan{version}", "-"]
    check = subprocess.run(command, input=module, capture_output=True)
    assert check.returncode == 0, check.stderr.decode(errors="replace")
    return module


def from_ir(source, triple, *flags):
    output, target = source.with_suffix(".spv"), f"-mtriple={triple}"
    module, messages = llc(source, output, target, *flags, seconds=120, validates=False)
    assert module, messages
    return validate(module)


@dataclass(frozen=True)
class Target:
    """A way to compile kernels for some kind of device."""

    name: str
    triple: str
    lacks: tuple = ()
    extensions: tuple = ()

    def __str__(self):
        return self.name

    @property
    def flags(self):
        lacks = [f"--spirv-device-lacks={','.join(self.lacks)}"] * bool(self.lacks)
        return lacks + [f"--spirv-ext=+{each}" for each in self.extensions]

    def has(self, capability):
        if capability == "PhysicalStorageBufferAddresses":
            return self.triple.startswith("spirv64")
        return capability not in self.lacks

    def checked(self, module):
        assert all(map(self.has, capabilities(module)))
        return validate(module)

    def from_opencl(self, source, *flags):
        flags = "-target", self.triple, *self.flags, "-c", *flags
        return self.checked(run(CLANG, *flags, source, "-o", "-"))

    def from_ir(self, source, *flags):
        return self.checked(from_ir(source, self.triple, *self.flags, *flags))

    def from_text(self, folder, text, *flags):
        (source := folder / "in.cl").write_text(text)
        return self.from_opencl(source, *flags)

    def refusal(self, folder, text, *flags):
        """Return clang's first error."""
        source, output = folder / "in.cl", folder / "out.spv"
        source.write_text(text)
        flags = (
            "-target",
            self.triple,
            *self.flags,
            "-c",
            *flags,
            "-fno-caret-diagnostics",
        )
        command = [CLANG, *flags, source, "-o", output]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == 1 and not output.exists(), result.stderr
        return result.stderr.partition("error: ")[2]


NARROW_STORAGE = "StorageBuffer8BitAccess", "StorageBuffer16BitAccess"
ADDRESSES = Target("addresses", KERNELS)
DESCRIPTORS_ONLY = Target("descriptors", "spirv32-unknown-vulkan1.1")
WORDS = Target(
    "words", DESCRIPTORS_ONLY.triple, (*NARROW_STORAGE, "Int8", "Int16", "Int64")
)
TARGETS = ADDRESSES, DESCRIPTORS_ONLY, WORDS
# Those that change the code of ordinary kernels, and that lavapipe has.
EXTENDED = Target(
    "extended",
    KERNELS,
    extensions=(
        "SPV_EXT_replicated_composites",
        "SPV_KHR_workgroup_memory_explicit_layout",
    ),
)
from_opencl = ADDRESSES.from_opencl


def capabilities(module):
    return set(re.findall(r"OpCapability (\w+)", disassemble(module)))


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


@dataclass(eq=False)
class Resource:
    """A driver gets a copy for each launch, and hands the data back."""

    creator: str
    data: bytes | None
    parameters: tuple


def buffer(data, layout=""):
    return Resource("createBuffer", data, (FORMATS[layout],))


def image(data, layout, width, height, depth=1):
    return Resource("createImage", data, (FORMATS[layout], width, height, depth))


def image_array(data, layout, width, height, layers):
    return Resource("createImageArray", data, (FORMATS[layout], width, height, layers))


def sampler(mask):
    return Resource("createSampler", None, (mask,))


def texture(data, layout, view, size, layers=1, levels=1, samples=1):
    """Unlike an image, it is not read back."""
    shape = VIEWS.index(view), *size, *[1] * (3 - len(size)), layers, levels, samples
    return Resource("createTexture", data, (FORMATS[layout], *shape))


def texture_sampler(linear=False, compares=False):
    return Resource("createTextureSampler", None, (int(linear), int(compares)))


def read(resource, size):
    return resource.data[:size]


@cache
def feature_rows(page):
    """A page's tables: what to enable, and the names that ask for it."""
    text = (ROOT / "docs" / page).read_text()
    rows = re.findall(r"(?m)^\| (`(?:VK_|[a-z]).*?) \| .* \| (`.*`) \|$", text)
    return [[set(re.findall(r"`(\w+)`", cell)) for cell in row] for row in rows]


def listed_features(module):
    text = disassemble(module)
    names = set(re.findall(r"OpCapability (\w+)", text))
    names |= set(re.findall(r"OpExecutionMode\w* %\w+ (\w+)", text))
    names |= set(re.findall(r'OpString "(\w+)\(', text))
    rows = feature_rows("vulkan-devices.md")
    if "ClspvReflection" not in text:
        rows = rows + feature_rows("hlsl.md")
    return {each for wanted, signs in rows if signs & names for each in wanted}


def call_driver(driver, function, module, resources, *arguments, features=None):
    """The host enables only what the manual lists for the module."""
    minor = int(least_vulkan(module)[2]) if b"ClspvReflection" in module else 3
    if driver.weakens:
        module = weaken(module)
    features = listed_features(module) if features is None else features
    job = function, " ".join(sorted(features)), module, resources, arguments
    contents, printed = vulkan_driver.call((*driver.settings(), minor), job)
    for each, data in zip(resources, contents):
        each.data = data
    return printed


def launch(
    module,
    name,
    arguments,
    offset,
    items,
    group,
    driver=LAVAPIPE,
    again=False,
    **options,
):
    """An argument is bytes, a resource, or a size of local memory. Again, the
    program's variables are as the last launch has left them. Return what is printed."""
    resources = [each for each in arguments if isinstance(each, Resource)]
    rest = 3 - len(items)
    grid = len(items), *offset, *[0] * rest, *items, *[1] * rest, *group, *[1] * rest
    job = name, arguments, grid, again
    return call_driver(driver, vulkan_driver.launch, module, resources, *job, **options)


def dispatch(module, bindings, name="main", groups=1, push=b"", constants=()):
    """A binding is its number in set 0, a kind of descriptor and a buffer."""
    typed = [(number, DESCRIPTORS[kind], each) for number, kind, each in bindings]
    job = name, typed, push, constants, groups
    resources = [each for _, _, each in bindings]
    call_driver(LAVAPIPE, vulkan_driver.dispatch, module, resources, *job)


def draw(
    vertex_shader, pixel_shader, vertices, side, bindings=(), push=b"", instance=0
):
    """Each vertex is a list of four floats for each location. Return the rows."""
    numbers = [each for vertex in vertices for place in vertex for each in place]
    stream = buffer(struct.pack(f"{len(numbers)}f", *numbers))
    pixels = buffer(bytes(16 * side * side))
    typed = [(number, DESCRIPTORS[kind], each) for number, kind, each in bindings]
    counts = len(vertices[0]), len(vertices), instance, side
    job = pixel_shader, typed, push, (stream, pixels), counts
    resources = [stream, pixels, *(each for _, _, each in bindings)]
    features = listed_features(vertex_shader) | listed_features(pixel_shader)
    features.add("dynamicRendering")
    call_driver(
        LAVAPIPE, vulkan_driver.draw, vertex_shader, resources, *job, features=features
    )
    colors = list(struct.iter_unpack("4f", pixels.data))
    return [colors[start : start + side] for start in range(0, len(colors), side)]


def kernel_bindings(module):
    """Return each kernel's bindings, by its name, as its reflection has them."""
    text = disassemble(module)
    strings = dict(re.findall(r'(%\w+) = OpString "(.*)"', text))
    shared = re.findall(
        r"(?:Literal|Data|Variables|Buffer)(Sampler|StorageBuffer)"
        r" %uint_(\d+) %uint_(\d+)",
        text,
    )
    kernels = {}
    for record, name in re.findall(r"(%\w+) = OpExtInst .* Kernel \S+ (\S+)", text):
        pattern = (
            rf"Argument\w*?({'|'.join(REFLECTED)}) {record} \S+ %uint_(\d+) %uint_(\d+)"
        )
        found = {*re.findall(pattern, text), *shared}
        kernels[strings[name]] = [
            (int(group), int(number), REFLECTED[kind])
            for kind, group, number in sorted(found)
        ]
    return kernels


def build_for_amd(module):
    """Have Mesa compile each kernel. Return what it prints of each, by name."""
    features = listed_features(module)
    return {
        name: call_driver(
            AMD, vulkan_driver.build, module, [], name, bindings, features=features
        )
        for name, bindings in kernel_bindings(module).items()
    }
