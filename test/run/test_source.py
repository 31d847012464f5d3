"""Features that start in OpenCL C, through our clang."""

import re
from array import array

import pytest
from compiler import clang_valid, disassemble, run, runtime
from execution import on_host, on_pocl, through_translator
from spirv_series.paths import CLANG, KERNELS, ROOT

LONG = "--spirv-ext=+SPV_EXT_long_vector"
LEVELS = ["-O0", "-O2"]


@pytest.mark.parametrize("level", LEVELS)
def test_vector_types_and_builtins(level, tmp_path):
    source = KERNELS / "vectors.cl"
    data = array("i", (n * n * 37 % 2001 - 900 for n in range(1, 38))).tobytes()
    host = run("clang-19", "-x", "c", "-O1", "-S", "-emit-llvm", source, "-o", "-")
    expected = on_host(host.decode(), data, 32, tmp_path)
    # OpenCL C has a builtin of that name.
    flags = [level, "-Dall=run"]
    for extra, execute in ([], on_pocl), ([LONG], through_translator):
        module = clang_valid(source, *flags, *extra).replace(b"run\0", b"all\0")
        assert ("OpTypeVectorIdEXT" in disassemble(module)) == bool(extra)
        assert execute(module, data, 32, tmp_path) == expected


@pytest.mark.parametrize("level", LEVELS)
def test_matrix_vector_example(level):
    source = ROOT / "examples/matvec.cl"
    matrix, vectors = array("f", (n % 13 for n in range(512))), array("f", range(16))
    results = array("f", [0] * 128)
    runtime().run(clang_valid(source, level), "matvec", 2, matrix, vectors, results)
    assert results.tolist() == [
        sum(a * b for a, b in zip(matrix[row::64], vector))
        for vector in (vectors[:8], vectors[8:])
        for row in range(64)
    ]
    assert disassemble(clang_valid(source, level, LONG)).count("OpFMul") == 1


def test_loop_pragmas_and_inlined_restrict():
    text = """
    static void copy(global int *restrict to, global const int *restrict from) {
      *to = *from;
    }
    kernel void k(global int *a, global int *b, int n) {
      #pragma nounroll
      for (int i = 0; i < n; ++i)
        copy(a + 3 * i, b + i * i);
    }"""
    flags = ["-x", "cl", "--spirv-ext=all"]
    listing = disassemble(clang_valid("-", *flags, "-O2", text=text))
    assert "OpLoopControlINTEL 2\n" in listing
    # The two pointers differ within one pass, and may meet from one to the next.
    assert "NoAliasINTELMask" not in listing
    once = text.replace("#pragma nounroll", "").replace("i < n", "i < 1")
    listing = disassemble(clang_valid("-", *flags, "-O2", text=once))
    scope, other = re.search(
        r"OpLoad .*NoAliasINTELMask 4 (%\d+) (%\d+)", listing
    ).groups()
    assert re.search(rf"OpStore .*NoAliasINTELMask 4 {other} {scope}", listing)
    counted = text.replace("nounroll", "unroll 4")
    assert "OpLoopControlINTEL 256 4\n" in disassemble(
        clang_valid("-", *flags, "-O0", text=counted)
    )


@pytest.mark.parametrize("standard", ["CL1.2", "CL3.0", "CLC++"])
def test_each_builtin_of_our_header_is_an_instruction(standard):
    flags = ["-x", "cl", f"-cl-std={standard}", "-include", "spirv_builtins.h"]
    dump = run(CLANG, "-target", "spirv64", *flags, "-E", "-P", "-", input=b"").decode()
    found = re.findall(r"(__spirv_(\w+))\(([^)]*)\);", dump)
    text = ""
    for index, (name, _, parameters) in enumerate(found):
        arguments = re.findall(r"(\w+)(?:,|$)", parameters)
        arguments = ["2" if each.startswith("const_") else each for each in arguments]
        text += f"void f{index}({parameters}) {{ {name}({', '.join(arguments)}); }}\n"
    flags += ["--spirv-ext=all", "-O0"]
    # spirv-val does not know the sigmoid's capability, so that is only listed.
    clang_valid("-", *flags, text=re.sub(r".*FSigmoidINTEL.*", "", text))
    command = [CLANG, "-target", "spirv64", "-S", *flags, "-", "-o", "-"]
    listing = run(*command, input=text.encode()).decode()
    assert "Import" not in listing.replace("OpExtInstImport", "") and len(found) > 100
    assert [name for _, name, _ in found if f"Op{name} " not in listing] == []
