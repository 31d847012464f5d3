"""The stored series, and the shape of the backend."""

import re
import shutil

import pytest
from compiler import run
from spirv_series import layers, patch, records
from spirv_series.extension import add_extension
from spirv_series.paths import ROOT, TREE
from spirv_series.worktree import ADAPTER, WorkTree, source_of

PATCHES = patch.read(ROOT / "llvm/patches")
TARGET = "llvm/lib/Target/SPIRV"


def copy_of_series(folder):
    for part in "llvm", "clang", ADAPTER:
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


def tables(tree):
    """Return what TableGen makes of the records that the build would find."""
    target, script = tree.path / TARGET, tree.path.with_name("gather.cmake")
    # A script has no build to configure again.
    text = (target / "Spec/GatherRecords.cmake").read_text()
    call = f'gather_spirv_records("{target}" all.td)'
    script.write_text(text.replace("CONFIGURE_DEPENDS", "") + call)
    run("cmake", "-P", script, cwd=script.parent)
    headers = run("llvm-config-19", "--includedir").decode().strip()
    tablegen = ["llvm-tblgen-19", "-gen-searchable-tables", "-I", target, "-I", headers]
    return run(*tablegen, script.with_name("all.td")).decode()


def test_no_patch_needs_the_records_of_a_later_one(tmp_path):
    tree = copy_of_series(tmp_path)
    commits = tree.git("rev-list", "upstream..", "--", "*.td").split()
    assert commits
    for commit in commits:
        tree.git("checkout", "--quiet", commit)
        assert "OpTypeVoid" in tables(tree)


@pytest.mark.parametrize("each", PATCHES, ids=lambda each: each.name)
def test_a_patch_can_be_reviewed(each):
    def source_lines(files):
        ours = (source_of(ROOT, name) for name, verb in files if verb != "Removes")
        sources = (path for path in ours if path.suffix in (".cpp", ".h", ".td"))
        return sum(path.read_text().count("\n") for path in sources)

    assert source_lines(each.files) <= sum(source_lines(p.files) for p in PATCHES) / 5
    _subject, *reasons, status = each.message.split("\n\n")
    assert reasons and status.startswith("Upstream: ")


@pytest.mark.parametrize("each", PATCHES, ids=lambda each: each.name)
def test_a_patch_lists_the_sources_that_it_adds(each):
    """Our build does not read clang's CMake files, so it would not notice."""
    text = "\n".join(re.findall(r"(?m)^\+ +([\w/]+\.cpp)$", each.diff))
    text += "".join(re.findall(r"(?m)^\+.*spirv_sources (\S+)\)", each.diff))
    added = {name for name, verb in each.files if verb == "Adds"}
    for name in added:
        if name.endswith("/CMakeLists.txt"):
            text += "\n" + source_of(ROOT, name).read_text()
    sources = {n for n in added if n.endswith(".cpp") and "/Extensions/" not in n}
    listed = set(re.findall(r"\b\w+\.cpp", text))
    assert listed == {name.rpartition("/")[2] for name in sources}


def test_an_extension_is_one_file_one_test_and_one_patch(tmp_path):
    tree, name = copy_of_series(tmp_path), "SPV_VENDOR_example"
    files = {
        f"{TARGET}/Extensions/{name}.td": f"""
            def {name} : Extension<OpenCLEnv, "An example">;
            def : Capability<"ExampleVENDOR", 9000>, From<{name}>;""",
        f"llvm/test/CodeGen/SPIRV/extensions/{name}.ll": "",
    }
    for path, text in files.items():
        (tree.root / path).write_text(text)
    add_extension(tree, name, "It shows how.")
    *before, added = patch.read(tree.patches)
    assert before == PATCHES and added.files == [(path, "Adds") for path in files]
    assert f"+   * - ``{name}``\n+     - An example.\n" in added.diff
    assert "ExampleVENDOR = 9000" in tables(tree)


def test_the_check_of_the_layers_finds_faults(tmp_path):
    (tmp_path / "Low").mkdir()
    (tmp_path / "Low/A.cpp").write_text(
        '#include "Spec/B.h"\n#include "High/C.h"\n#include "llvm/IR/Type.h"\n'
        "bool On = has(Extension::SPV_KHR_fma) || Opcode == OpAsmINTEL;\n"
    )
    assert [
        each.split(";")[0] for each in layers.faults(tmp_path, {"Low": {"Spec"}})
    ] == [
        "Low/A.cpp includes High/C.h, which Low does not use",
        "Low/A.cpp names OpAsmINTEL",
        "Low/A.cpp names SPV_KHR_fma",
    ]


def test_upstream_guide_lists_every_extension():
    guide = (TREE / "llvm/docs/SPIRVUsage.rst").read_text()
    names = [e["Name"] for e in records.instances("Extension") if not e["IsOnlyAName"]]
    assert [name for name in names if f"* - ``{name}``" not in guide] == []


def test_a_fixup_is_folded_into_its_patch(tmp_path):
    tree = copy_of_series(tmp_path)
    with (tree.path / "llvm/tools/llc/llc.cpp").open("a") as file:
        file.write("// A later fix.\n")
    tree.git("commit", "--quiet", "--all", "--fixup=HEAD")
    tree.save()
    before, after = (patch.read(each) for each in (ROOT / "llvm/patches", tree.patches))
    assert after[:-1] == before[:-1] and "+// A later fix." in after[-1].diff
