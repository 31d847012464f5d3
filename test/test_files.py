"""Files as people save them, and the stored series."""

import shutil
import string
import subprocess

import pytest
from spirv_series import patch, records
from spirv_series.paths import CLANG, LLC, ROOT, TREE
from spirv_series.worktree import WorkTree
from tools import disassemble, run


def test_crlf_and_odd_names_change_nothing(tmp_path):
    clean = ROOT / "examples/smooth.cl"
    saved = tmp_path / "mes noyaux" / "lissé.cl"
    saved.parent.mkdir()
    saved.write_bytes(b"\xef\xbb\xbf" + clean.read_bytes().replace(b"\n", b"\r\n"))
    command = [CLANG, "-target", "spirv64", "--spirv-ext=all", "-c", "-o", "-"]
    assert run(*command, saved) == run(*command, clean)


def test_extension_table_is_current():
    message = "run: PYTHONPATH=utils/lib python3 -m spirv_series.records"
    assert records.TABLE.read_text() == records.extension_page(), message


def copy_of_series(folder):
    for part in "llvm", "clang":
        shutil.copytree(ROOT / part, folder / "checkout" / part)
    tree = WorkTree(folder / "checkout", folder / "tree")
    tree.apply(False)
    return tree


def test_series_round_trip_and_export(tmp_path):
    tree = copy_of_series(tmp_path)
    tree.save()
    run("diff", "-r", ROOT / "llvm/patches", tree.patches)

    tree.export(tmp_path / "export")
    plain = tmp_path / "plain"
    run("git", "clone", "-q", "--branch=upstream", tmp_path / "tree", plain)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    patches = sorted((tmp_path / "export").glob("*.patch"))
    run("git", *identity, "am", "--keep", *patches, cwd=plain)
    run("diff", "-r", "--exclude=.git", plain, tmp_path / "tree")
    assert not [path for path in plain.rglob("*") if path.is_symlink()]


def test_no_patch_needs_the_records_of_a_later_one(tmp_path):
    tree = copy_of_series(tmp_path)
    headers = run("llvm-config-19", "--includedir").decode().strip()
    tablegen = ["llvm-tblgen-19", "-gen-searchable-tables", "-I.", "-I", headers]
    commits = run("git", "rev-list", "upstream..", "--", "*.td", cwd=tree.path).split()
    assert commits
    for commit in commits:
        tree.git("checkout", "--quiet", commit.decode())
        run(*tablegen, "SPIRV.td", cwd=tree.path / "llvm/lib/Target/SPIRV")


def test_upstream_guide_lists_every_extension():
    guide = (TREE / "llvm/docs/SPIRVUsage.rst").read_text()
    names = [each["Name"] for each in records.instances("Extension")]
    assert [name for name in names if f"* - ``{name}``" not in guide] == []


def test_a_fixup_is_folded_into_its_patch(tmp_path):
    tree = copy_of_series(tmp_path)
    with (tree.path / "llvm/tools/llc/llc.cpp").open("a") as file:
        file.write("// A later fix.\n")
    tree.git("commit", "--quiet", "--all", "--fixup=HEAD")
    tree.save()
    before, after = (patch.read(each) for each in (ROOT / "llvm/patches", tree.patches))
    assert after[:-1] == before[:-1] and "+// A later fix." in after[-1].diff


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
    assert "from LLVM 23.1.0, which is newer than LLVM 19.1.7" in result.stderr
