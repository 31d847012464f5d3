"""A lit test's line "; EXECUTE: A B RESULT" says what i64 @test(A, B) returns."""

import re
from array import array

import pytest
from spirv_series.paths import ROOT
from tools import compile_valid, runtime

EXECUTE = re.compile(r"^; EXECUTE: (.*)$", re.MULTILINE)
TESTS = sorted((ROOT / "llvm/test").rglob("*.ll"))
CASES = [path for path in TESTS if EXECUTE.search(path.read_text())]
CALLER = """
define spir_kernel void @caller(ptr addrspace(1) %p) {
  %q = getelementptr i64, ptr addrspace(1) %p, i64 1
  %a = load i64, ptr addrspace(1) %p
  %b = load i64, ptr addrspace(1) %q
  %result = call spir_func i64 @test(i64 %a, i64 %b)
  store i64 %result, ptr addrspace(1) %p
  ret void
}
"""


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_case(case, tmp_path):
    source = tmp_path / case.name
    source.write_text(case.read_text() + CALLER)
    module = compile_valid(source, tmp_path / "out.spv")
    for line in EXECUTE.findall(case.read_text()):
        *arguments, expected = (int(word, 0) % 2**64 for word in line.split())
        values = array("Q", arguments)
        runtime().run(module, "caller", 1, values)
        assert values[0] == expected, line
