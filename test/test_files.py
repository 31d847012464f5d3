"""Files as people save them, and as they pipe them."""

import string
import subprocess

import pytest
from spirv_series.paths import CLANG, LLC, LLVM, ROOT
from tools import disassemble, run


def test_crlf_and_odd_names_change_nothing(tmp_path):
    clean = ROOT / "examples/smooth.cl"
    saved = tmp_path / "mes noyaux" / "lissé.cl"
    saved.parent.mkdir()
    saved.write_bytes(b"\xef\xbb\xbf" + clean.read_bytes().replace(b"\n", b"\r\n"))
    command = [CLANG, "-target", "spirv64", "--spirv-ext=all", "-c", "-o", "-"]
    assert run(*command, saved) == run(*command, clean)


def test_standard_input_and_output():
    source = ROOT / "examples/matvec.cl"
    clang = [CLANG, "-target", "spirv64", "-c", "-o", "-"]
    assert run(*clang, "-x", "cl", "-", input=source.read_bytes()) == run(
        *clang, source
    )
    bitcode = run(*clang, "-emit-llvm", source)
    assert "OpEntryPoint" in disassemble(run(LLC, "-filetype=obj", input=bitcode))


@pytest.mark.parametrize("tool", [[LLC], [CLANG, "-target", "spirv64", "-c"]])
def test_newer_bitcode_is_named_as_such(tool, tmp_path):
    bitcode = run("llvm-as-19", input=b'target triple = "spirv64"')
    # The producer stands near the start, in six-bit characters.
    alphabet = string.ascii_letters + string.digits + "._"
    old, new = (
        "".join(f"{alphabet.index(letter):06b}"[::-1] for letter in producer)
        for producer in ("LLVM19.1.7", "LLVM23.1.0")
    )
    bits = f"{int.from_bytes(bitcode, 'little'):0{8 * len(bitcode)}b}"[::-1]
    source, output = tmp_path / "new.bc", tmp_path / "out"
    number = int(bits.replace(old, new, 1)[::-1], 2)
    source.write_bytes(number.to_bytes(len(bitcode), "little"))
    result = subprocess.run(
        [*tool, source, "-o", output], capture_output=True, text=True
    )
    assert result.returncode == 1 and not output.exists()
    assert f"from LLVM 23.1.0, which is newer than LLVM {LLVM}." in result.stderr
