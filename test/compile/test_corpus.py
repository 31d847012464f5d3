"""Real code compiles to valid modules that import no builtin."""

import re

import pytest
from compiler import compile_valid, disassemble, run
from spirv_series import corpus
from spirv_series.paths import BUILD, CLANG, ROOT, conda_program

LIMIT = ["--spirv-ext=+SPV_INTEL_maximum_registers", "--spirv-max-registers=128"]


def check_limits(listing):
    kernels = re.findall(r"OpEntryPoint Kernel (%\S+)", listing)
    limited = re.findall(r"OpExecutionMode (%\S+) MaximumRegistersINTEL 128", listing)
    assert kernels == limited
    return len(kernels)


def test_darktable(tmp_path):
    modules = corpus.modules("darktable")
    kernels = 0
    for module in modules:
        listing = disassemble(compile_valid(module, tmp_path / "out.spv", *LIMIT))
        kernels += check_limits(listing)
        assert not re.findall(r'LinkageAttributes "_Z.*" Import', listing), module
    assert len(modules) == 72 and kernels > len(modules)

    for source in corpus.sources("darktable"):
        source.compile(CLANG, "-O3", *LIMIT, "-o", tmp_path / "out.spv")
        run(conda_program("spirv-val"), tmp_path / "out.spv")


@pytest.mark.parametrize("project", corpus.PROJECTS)
def test_valid_and_repeatable(project, tmp_path):
    modules, output = corpus.modules(project), tmp_path / "out.spv"
    assert modules
    for module in modules:
        for extensions in "--spirv-ext=-all", "--spirv-ext=all":
            compile_valid(module, output, "-O0", extensions)
            first = compile_valid(module, output, "-O2", extensions)
            assert compile_valid(module, output, "-O2", extensions) == first


@pytest.mark.parametrize("project", corpus.PROJECTS)
def test_library_leaves_the_corpus_alone(project):
    run(BUILD / "test/translate-twice", *corpus.modules(project))


def test_library_leaves_the_regressions_alone():
    """They are small, but have the odd constants that real code lacks."""
    folders = [
        ROOT / "llvm/test/CodeGen/SPIRV" / name for name in ("regressions", "semantics")
    ]
    tests = [path for folder in folders for path in folder.glob("*.ll")]
    whole = [path for path in tests if "split-file" not in path.read_text()]
    run(BUILD / "test/translate-twice", *whole)
