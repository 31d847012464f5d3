"""Files as people save them, the stored series, the manual and the install."""

import shutil
from array import array

from spirv_series import records
from spirv_series.paths import BUILD, CLANG, ROOT
from spirv_series.worktree import WorkTree
from tools import disassemble, run, runtime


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


def test_series_round_trip_and_export(tmp_path):
    copy = tmp_path / "checkout"
    for folder in "llvm", "clang":
        shutil.copytree(ROOT / folder, copy / folder)
    tree = WorkTree(copy, tmp_path / "tree")
    tree.apply(False)
    tree.save()
    run("diff", "-r", ROOT / "llvm/patches", copy / "llvm/patches")

    tree.export(tmp_path / "export")
    plain = tmp_path / "plain"
    run("git", "clone", "-q", "--branch=upstream", tmp_path / "tree", plain)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    patches = sorted((tmp_path / "export").glob("*.patch"))
    run("git", *identity, "am", "--keep", *patches, cwd=plain)
    run("diff", "-r", "--exclude=.git", plain, tmp_path / "tree")
    assert not [path for path in plain.rglob("*") if path.is_symlink()]


def test_installed_library_runs_the_jit_example(tmp_path):
    prefix, user = tmp_path / "prefix", tmp_path / "user"
    run("cmake", "--install", BUILD, "--prefix", prefix)
    compilers = ["-DCMAKE_C_COMPILER=clang-19", "-DCMAKE_CXX_COMPILER=clang++-19"]
    folders = ["-S", ROOT / "examples", "-B", user, f"-DCMAKE_PREFIX_PATH={prefix}"]
    run("cmake", "-GNinja", *compilers, *folders)
    run("ninja", "-C", user)
    module = run(user / "jit", "SPV_INTEL_maximum_registers")
    assert "MaximumRegistersINTEL 128" in disassemble(module)
    result = array("i", [0])
    runtime().run(module, "answer", 1, result)
    assert result[0] == 42

    source = ROOT / "examples/smooth.cl"
    text = run(prefix / "bin/clang", "-target", "spirv64", "-w", "-S", source, "-o-")
    assert b"OpEntryPoint" in text
