"""Files as people save them, and as they pipe them."""

import os
import resource
import signal
import string
import subprocess

import pytest
from compiler import disassemble, run
from spirv_series.paths import BUILD, CLANG, LLC, LLVM, LLVM_SPIRV, ROOT


def test_crlf_and_odd_names_change_nothing(tmp_path):
    clean = ROOT / "examples/smooth.cl"
    saved = tmp_path / "mes noyaux" / "lissé.cl"
    saved.parent.mkdir()
    saved.write_bytes(b"\xef\xbb\xbf" + clean.read_bytes().replace(b"\n", b"\r\n"))
    command = [CLANG, "-target", "spirv64", "--spirv-ext=all", "-c", "-o", "-"]
    assert run(*command, saved) == run(*command, clean)


def test_a_report_of_the_times(tmp_path):
    flags = "-target", "spirv64", "-c", "-ftime-report", "-o", tmp_path / "out.spv"
    report = run(CLANG, *flags, ROOT / "examples/scale.cl", stderr=subprocess.STDOUT)
    assert b"SPIRV" in report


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


GOOD = 'target triple = "spirv64"\ndefine spir_kernel void @k() { ret void }\n'
# Only the backend finds fault with this one.
BAD = GOOD.replace("void @k() { ret void", "i32 @k() { ret i32 0")
TOOLS = {
    "llc": [LLC, "-filetype=obj"],
    "llvm-spirv": [LLVM_SPIRV],
    "clang": [CLANG, "-target", "spirv64", "-c"],
}
each_tool = pytest.mark.parametrize("tool", TOOLS.values(), ids=TOOLS)


def fail(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 1, result.stderr
    return result.stderr


@each_tool
@pytest.mark.parametrize("text", [GOOD, BAD], ids=["good", "bad"])
def test_an_input_is_never_the_output(tool, text, tmp_path):
    (source := tmp_path / "in.ll").write_text(text)
    (tmp_path / "soft.spv").symlink_to(source)
    (tmp_path / "hard.spv").hardlink_to(source)
    for name in "in.ll", "./in.ll", "soft.spv", "hard.spv":
        assert "is also an input" in fail(*tool, source, "-o", name, cwd=tmp_path)
        assert (tmp_path / name).read_text() == text


@each_tool
def test_an_input_in_the_place_of_the_output_stays(tool, tmp_path):
    (source := tmp_path / "in.ll").write_text(GOOD)
    fail(*tool, tmp_path / "out.spv", "-o", source)
    assert source.read_text() == GOOD


@pytest.mark.parametrize(
    "command, bad",
    [
        ([CLANG, "-target", "spirv64", "-S", "-emit-llvm"], "nonsense"),
        (
            [BUILD / "bin/opt", "-S", "-passes=spirv-prepare-globals", "-o", "in.ll"],
            BAD,
        ),
    ],
    ids=["clang", "opt"],
)
def test_ir_is_rewritten_in_place_or_left_alone(command, bad, tmp_path):
    (source := tmp_path / "in.ll").write_text(bad)
    fail(*command, "in.ll", cwd=tmp_path)
    assert source.read_text() == bad and os.listdir(tmp_path) == ["in.ll"]
    source.write_text(GOOD)
    run(*command, "in.ll", cwd=tmp_path)
    assert "ModuleID" in source.read_text() and os.listdir(tmp_path) == ["in.ll"]


def limit_files():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (40, 40))


@each_tool
@pytest.mark.parametrize(
    "text, flags",
    [
        (BAD, []),
        ("nonsense", []),
        (None, []),
        (GOOD, ["--unheard-of"]),
        (GOOD, ["--spirv-ext=?"]),
    ],
    ids=["refused", "malformed", "missing", "flag", "value"],
)
def test_no_failure_leaves_a_stale_output(tool, text, flags, tmp_path):
    if text:
        (tmp_path / "in.ll").write_text(text)
    (tmp_path / "out.spv").write_text("from an earlier run")
    fail(*tool, *flags, "in.ll", "-o", "out.spv", cwd=tmp_path)
    assert os.listdir(tmp_path) == ["in.ll"] * bool(text)


@each_tool
def test_a_full_disk_leaves_no_part(tool, tmp_path):
    (tmp_path / "in.ll").write_text(GOOD)
    command = [*tool, "in.ll", "-o", "out.spv"]
    result = subprocess.run(
        command, cwd=tmp_path, capture_output=True, preexec_fn=limit_files
    )
    assert result.returncode and os.listdir(tmp_path) == ["in.ll"]


def test_a_failed_link_leaves_no_stale_output(tmp_path):
    (tmp_path / "bad.cl").write_text("nonsense")
    (output := tmp_path / "out.spv").write_text("from an earlier run")
    fail(
        CLANG,
        "-target",
        "spirv64",
        ROOT / "examples/scale.cl",
        tmp_path / "bad.cl",
        "-o",
        output,
    )
    assert not output.exists()


@each_tool
def test_an_output_is_replaced_and_not_rewritten(tool, tmp_path):
    (folder := tmp_path / "100% sûr").mkdir()
    (folder / "in.ll").write_text(GOOD)
    (folder / "out.spv").write_text("old")
    with (folder / "out.spv").open() as reader:
        run(*tool, folder / "in.ll", "-o", folder / "out.spv")
        assert reader.read() == "old"
    assert sorted(os.listdir(folder)) == ["in.ll", "out.spv"]
    assert (folder / "out.spv").read_bytes() == run(
        *tool, folder / "in.ll", "-o", "/dev/stdout"
    )
