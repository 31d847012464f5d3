"""The build for LLVM 22 beside the one for 19."""

import pytest
from compiler import ALL_VALIDATED, llc, run
from spirv_series import corpus
from spirv_series.intel import DPCPP
from spirv_series.paths import BUILDS, LLC, ROOT


def assert_same_module(bitcode, *flags):
    command = ["-mtriple=spirv64", "-filetype=obj", *flags, bitcode, "-o", "-"]
    new, old = (run(BUILDS[major] / "bin/llc", *command) for major in (22, 19))
    assert new == old, bitcode


@pytest.mark.parametrize("project", corpus.PROJECTS)
def test_the_corpus_gives_the_same_modules(project):
    for module in corpus.modules(project, clang=19):
        assert_same_module(module)
    for module in corpus.modules(project, "-g", clang=19)[::5]:
        assert_same_module(module, "--spirv-ext=all")


def test_lit_inputs_give_the_same_modules(tmp_path):
    tests, bitcode = ROOT / "llvm/test/CodeGen/SPIRV", tmp_path / "in.bc"
    sources = [tests / "rare-intrinsics.ll", *tests.glob("llvm-intrinsics/*.ll")]
    for source in sources:
        run("llvm-as-19", source, "-o", bitcode)
        assert_same_module(bitcode)
    assert len(sources) > 5


def test_no_spirv_target_of_llvm_is_linked():
    for tool in "llc", "clang", "opt":
        symbols = run("nm", "--demangle", BUILDS[22] / "bin" / tool, text=True)
        assert "llvm::SPIRV::GlobalRegistry" in symbols
        assert "SPIRVGlobalRegistry::" not in symbols
        assert "libLLVM" not in run("ldd", BUILDS[22] / "bin" / tool, text=True)


def test_only_two_files_know_the_version():
    sources = (ROOT / "llvm/lib").rglob("*")
    knowing = {
        path.name
        for path in sources
        if path.suffix in (".cpp", ".h")
        and any(word in path.read_text() for word in ("LLVM_VERSION", "HAS_NEWER_IR"))
    }
    assert knowing == {"SPIRVCompat.h", "SPIRVExpandNewerIR.cpp"}


def test_device_libraries_of_dpcpp(tmp_path):
    found = DPCPP.glob("lib/libsycl-*.bc")
    libraries = [p for p in found if "amdgcn" not in p.name and "nvptx" not in p.name]
    assert len(libraries) > 20
    for library in libraries:
        module, messages = llc(
            library, tmp_path / "out.spv", ALL_VALIDATED, seconds=120
        )
        if not module:
            # spirv-val does not know this extension.
            assert "tsan" in library.name and "SPV_INTEL_device_barrier" in messages
            run(LLC, "--spirv-ext=all", library, "-o", tmp_path / "out.s")
