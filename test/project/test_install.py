"""The packages, as a user who is not root has them, in a path with spaces."""

import math
import os
import re
import shutil
import tempfile
from array import array
from pathlib import Path

import pytest
import vulkan
from compiler import disassemble, run, runtime, validate
from spirv_series.paths import BUILD, BUILDS, ROOT, conda_program

USER = {"user": "nobody"} if os.geteuid() == 0 else {}


def pack(generator, folder):
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator, "-B", folder)
    (package,) = folder.glob("spirv-series*")
    return package


def check_shader(prefix, run_tool, folder):
    """It needs our header, since clang has no `RWTexture2D`."""
    source, output = folder / "scale.hlsl", folder / "scale.spv"
    source.write_text("""RWStructuredBuffer<float> Data;
      RWTexture2D<float> Unused;
      [numthreads(1, 1, 1)] void main() { Data[0] = ldexp(Data[0], 3); }""")
    dxc = prefix / "bin/spirv64-clang", "--driver-mode=dxc", "-spirv", "-T", "cs_6_8"
    run_tool(*dxc, "-Fo", output, "--", source)
    buffer = vulkan.buffer(array("f", [5]).tobytes())
    vulkan.dispatch(vulkan.validate(output.read_bytes()), [(0, "storage", buffer)])
    assert array("f", vulkan.read(buffer, 4))[0] == pytest.approx(40)


def check_compilers(prefix, run_tool, folder):
    """Each compiles for OpenCL and Vulkan, as the Translator and as clspv."""
    source = folder / "sine.cl"
    source.write_text("kernel void k(global float *x) { *x = sin(*x); }")
    expected = pytest.approx(math.sin(1e10))

    def check_on_vulkan(module):
        buffer = vulkan.buffer(array("f", [1e10]).tobytes())
        vulkan.launch(vulkan.validate(module), "k", [buffer], [0], [1], [1])
        assert array("f", vulkan.read(buffer, 4))[0] == expected

    for major in BUILDS:
        clang = prefix / f"bin/spirv64-clang-{major}", "-O2", "-c", source, "-o"
        translator = prefix / f"lib/spirv-series/llvm-{major}/translator/llvm-spirv"
        run_tool(*clang, folder / "sine.bc", "-emit-llvm")
        translated = run_tool(translator, folder / "sine.bc", "-o", "-")
        for module in run_tool(*clang, "-"), translated:
            runtime().run(module, "k", 1, value := array("f", [1e10]))
            assert value[0] == expected
        for target in vulkan.KERNELS, "spirv32-unknown-vulkan1.1":
            check_on_vulkan(run_tool(*clang, "-", "-target", target))
    clspv = prefix / "lib/spirv-series/clspv/clspv"
    check_on_vulkan(run_tool(clspv, source, "-spv-version=1.3", "-o", "-"))
    check_shader(prefix, run_tool, folder)


def test_deb_has_its_dependencies_and_shadows_nothing(tmp_path):
    package = pack("DEB", tmp_path)
    depends = run("dpkg-deb", "--field", package, "Depends", text=True)
    assert "libc6" in depends and "llvm" not in depends
    run("dpkg-deb", "--extract", package, tmp_path / "root")
    usr = tmp_path / "root/usr"
    assert sorted(os.listdir(usr / "lib")) == ["cmake", "spirv-series"]
    versions = {
        tool.name: re.search(
            r"series 2.0.0, based on LLVM (\d+)", run(tool, "--version", text=True)
        )[1]
        for tool in (usr / "bin").iterdir()
    }
    assert versions == {
        name + suffix: suffix[1:] or "22"
        for name in ("spirv-llc", "spirv64-clang")
        for suffix in ("", "-19", "-22")
    } | {"spirv-device-flags": "22"}
    check_compilers(usr, run, tmp_path)


@pytest.mark.parametrize("order", [(19,), (19, 22), (22, 19)], ids=str)
def test_the_newer_build_has_the_plain_names(order, tmp_path):
    for major in order:
        run("cmake", "--install", BUILDS[major], "--prefix", tmp_path)
    for tool in (
        "bin/spirv-llc",
        "bin/spirv64-clang",
        "lib/spirv-series/translator/llvm-spirv",
        "lib/spirv-series/clspv/clspv",
    ):
        assert f"LLVM {max(order)}." in run(tmp_path / tool, "--version", text=True)


class Home:
    def __init__(self, folder):
        self.folder, self.prefix = folder, folder / "my prefix"
        self.prefix.mkdir()
        run(
            "tar",
            "xf",
            pack("TGZ", folder),
            "-C",
            self.prefix,
            "--strip-components=1",
        )
        # The cache folder may be closed to that user.
        self.tools = folder / "tools"
        real = conda_program("spirv-link").resolve().parents[1]
        shutil.copytree(real, self.tools, symlinks=True)
        folder.chmod(0o777)

    def run(self, *command):
        path = f"{self.prefix}/bin:{self.tools}/bin:/usr/bin:/bin"
        env = {"HOME": str(self.folder), "PATH": path}
        return run(*command, cwd=self.folder, env=env, **USER)

    def configure(self, source, build, *flags):
        prefix = f"-DCMAKE_PREFIX_PATH={self.prefix}"
        self.run("cmake", "-GNinja", "-S", source, "-B", build, prefix, *flags)


@pytest.fixture
def home():
    with tempfile.TemporaryDirectory(prefix="a home ") as folder:
        yield Home(Path(folder))


def check_examples(home, major, *flags):
    compilers = ["-DCMAKE_C_COMPILER=clang-19", "-DCMAKE_CXX_COMPILER=clang++-19"]
    home.configure(
        home.prefix / "share/doc/spirv-series/examples",
        "built",
        "--fresh",
        *compilers,
        *flags,
    )
    assert f"llvm-{major}/lib/libLLVMCore.a".encode() in home.run(
        "ninja", "-vC", "built"
    )
    module = home.run("built/jit", "SPV_INTEL_maximum_registers")
    assert "MaximumRegistersINTEL 128" in disassemble(module)
    answer, smoothed = array("i", [0]), array("f", [0])
    runtime().run(module, "answer", 1, answer)
    module = (home.folder / "built/kernels.spv").read_bytes()
    validate(module)
    runtime().run(module, "smooth", 1, array("f", [4, 8, 16]), smoothed)
    assert (answer[0], smoothed[0]) == (42, 9)


def check_project(home):
    """It links, follows its headers, and comes from ccache the second time."""
    project = home.folder / "my project"
    shutil.copytree(ROOT / "test/project/sample", project)
    home.configure(project, "out", "-DSPIRV_COMPILER_LAUNCHER=ccache")

    def build():
        home.run("ninja", "-C", "out")
        module, value = (home.folder / "out/both.spv").read_bytes(), array("f", [5])
        validate(module)
        runtime().run(module, "k", 1, value)
        return module, value[0]

    first = build()
    assert first[1] == 15
    validate((home.folder / "out/whole.spv").read_bytes())
    home.run("ninja", "-C", "out", "clean")
    assert build() == first
    assert b"direct_cache_hit\t4" in home.run("ccache", "--print-stats")
    (project / "factor.h").write_text("#define FACTOR 4\n")
    assert build()[1] == 20


def test_tarball(home):
    check_compilers(home.prefix, home.run, home.folder)
    check_examples(home, 22)
    check_examples(home, 19, "-DLLVM_DIR=/usr/lib/llvm-19/lib/cmake/llvm")
    check_project(home)
