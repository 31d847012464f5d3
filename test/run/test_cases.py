"""A lit test's line "; EXECUTE: A B RESULT" says what i64 @test(A, B) returns.

Both drivers run it. "; EXECUTE-WITH: EXTENSION FLAG..." enables one of Intel's,
and with "; EXECUTE-ALSO-WITHOUT" the lowering is run too. "; EXECUTE-ON: intel"
leaves out PoCL for a fault of its own.
"""

import os
import re
from array import array

import pytest
from compiler import isolated, llc, runtime
from spirv_series.paths import ROOT

EXECUTE = re.compile(r"^; EXECUTE: (.*)$", re.MULTILINE)
EXECUTE_WITH = re.compile(r"^; EXECUTE-WITH: (.*)$", re.MULTILINE)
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


def execute(driver, module, rows):
    if driver == "intel":
        os.environ["CL_CONFIG_USE_VECTORIZER"] = "False"
    for values in rows:
        runtime(driver).run(module, "caller", 1, values)
    return [values[0] for values in rows]


def check(text, flags, folder):
    source = folder / "in.ll"
    source.write_text(text + CALLER)
    # spirv-val refuses the vectors that these extensions allow.
    validates = not re.search("vector_compute|masked_gather", " ".join(flags))
    module, messages = llc(
        source, folder / "out.spv", "-mtriple=spirv64", *flags, validates=validates
    )
    assert module, messages
    rows = [
        array("Q", (int(word, 0) % 2**64 for word in line.split()))
        for line in EXECUTE.findall(text)
    ]
    expected = [values.pop() for values in rows]
    assert isolated(execute, "intel", module, rows) == expected
    if not flags and "; EXECUTE-ON: intel" not in text:
        assert execute("pocl", module, rows) == expected


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
@pytest.mark.checks(
    "run",
    "SPV_INTEL_fp_fast_math_mode",
    "SPV_INTEL_masked_gather_scatter",
    "SPV_INTEL_vector_compute",
    "SPV_KHR_integer_dot_product",
    "SPV_KHR_untyped_pointers",
)
def test_case(case, tmp_path):
    text = case.read_text()
    flags = " ".join(f"--spirv-ext=+{line}" for line in EXECUTE_WITH.findall(text))
    check(text, flags.split(), tmp_path)
    if "; EXECUTE-ALSO-WITHOUT" in text:
        check(text, [], tmp_path)
