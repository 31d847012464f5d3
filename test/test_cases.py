"""Small inputs in cases/, each with its right result in comments:

; flags: FLAGS        passed to llc
; want: REGEX         has to match the disassembly
; reject: REGEX       must not match it
; exec: A B RESULT    i64 @test(A, B) has to return RESULT on PoCL
; error: REGEX        llc has to fail with such a message
"""

import re
from array import array
from pathlib import Path

import pytest
from tools import disassemble, llc, runtime

CASES = sorted((Path(__file__).parent / "cases").glob("*.ll"))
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
    text = case.read_text()

    def stated(key):
        return re.findall(rf"^; {key}: (.*)$", text, re.MULTILINE)

    source = tmp_path / case.name
    source.write_text(text + (CALLER if stated("exec") else ""))
    flags = " ".join(stated("flags")).split()
    module, messages = llc(source, tmp_path / "out.spv", *flags)
    if stated("error"):
        assert not module and re.search(stated("error")[0], messages)
        return

    assert module, messages
    listing = disassemble(module)
    assert [each for each in stated("want") if not re.search(each, listing)] == []
    assert [each for each in stated("reject") if re.search(each, listing)] == []
    for line in stated("exec"):
        *arguments, expected = (int(word, 0) % 2**64 for word in line.split())
        values = array("Q", arguments)
        runtime().run(module, "caller", 1, values)
        assert values[0] == expected, line
