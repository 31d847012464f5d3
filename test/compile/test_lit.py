"""The lit tests, with every module that they compile validated for its environment."""

from fnmatch import fnmatch
from pathlib import Path

from compiler import clang_valid
from spirv_series import manual, modules
from spirv_series.binary import instructions, with_instructions
from spirv_series.paths import ROOT

EXCEPTIONS = [
    tuple(line.split(": ", 1))
    for line in Path(__file__)
    .with_name("spirv-val-exceptions.txt")
    .read_text()
    .split("\n")
    if line and not line.startswith("#")
]


def excuses(test, fault):
    return {
        (tests, message)
        for tests, message in EXCEPTIONS
        if fnmatch(test, tests) and message in fault
    }


def test_lit():
    """It is one test, since each worker would run lit again for a fixture."""
    compiled = modules.from_lit()
    assert len(compiled) > 1000
    faults = {(each.test, fault) for each in compiled for fault in each.faults}
    assert [each for each in faults if not excuses(*each)] == []
    assert set(EXCEPTIONS).difference(*(excuses(*each) for each in faults)) == set()

    page = manual.extension_page(compiled)
    assert "| nothing" not in page
    message = "run: PYTHONPATH=utils/lib python3 -m spirv_series.manual"
    assert manual.TABLE.read_text() == page, message


def test_a_fault_is_found_behind_an_unknown_capability():
    op_load, op_copy_memory = 61, 63
    module = clang_valid(ROOT / "examples/scale.cl", "-O2")
    listed = [(modules.OP_CAPABILITY, [9000]), *instructions(module)]
    (first,) = modules.examine("", with_instructions(module, listed)).faults
    assert "Invalid capability" in first

    index, value = [(i, w[1]) for i, (op, w) in enumerate(listed) if op == op_load][-1]
    listed.insert(index + 1, (op_copy_memory, [value, value]))
    _, second = modules.examine("", with_instructions(module, listed)).faults
    assert "is not a pointer" in second
