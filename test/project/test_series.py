"""The stored series, and the shape of the backend."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from compiler import run
from spirv_series import layers, patch, records, upstream
from spirv_series.extension import add_extension, patches_for, read_files
from spirv_series.growth import LISTED_SOURCE, TARGET, State
from spirv_series.guide import GUIDE
from spirv_series.paths import LLC, ROOT, TREE
from spirv_series.worktree import ADAPTER, WorkTree

PATCHES = patch.read(ROOT / "llvm/patches")
RECORD_FILES = "SPIRVRecordFiles.cmake"


def copy_of_series(folder):
    for part in "llvm", "clang", ADAPTER:
        shutil.copytree(ROOT / part, folder / "checkout" / part)
    tree = WorkTree(folder / "checkout", folder / "tree")
    tree.apply(False)
    return tree


def test_builds_can_unpack_llvm_at_once(tmp_path, monkeypatch):
    for part in upstream.UNPACKED_PARTS:
        (tmp_path / "llvm-project" / part).mkdir(parents=True)
    tarball = tmp_path / "llvm.tar"
    run("tar", "cf", tarball, "-C", tmp_path, "llvm-project")
    monkeypatch.setattr(upstream, "CACHE", tmp_path)
    with ThreadPoolExecutor() as builds:
        (folder,) = set(builds.map(upstream.unpack, [tarball] * 4))
    assert (folder / "libclc").is_dir()


def test_series_round_trip_and_export(tmp_path):
    tree = copy_of_series(tmp_path)
    tree.save()
    run("diff", "-r", ROOT / "llvm/patches", tree.patches)

    tree.export(tmp_path / "export", PATCHES)
    plain = tmp_path / "plain"
    run("git", "clone", "-q", "--branch=upstream", tmp_path / "tree", plain)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    patches = sorted((tmp_path / "export").glob("*.patch"))
    run("git", *identity, "am", "--keep", *patches, cwd=plain)
    run("diff", "-r", "--exclude=.git", plain, tmp_path / "tree")
    assert not [path for path in plain.rglob("*") if path.is_symlink()]


def tables(tree):
    """Return what TableGen makes of the records that the build would read."""
    target, root = tree.path / TARGET, tree.path.with_name("all.td")
    files = LISTED_SOURCE.findall((target / RECORD_FILES).read_text())
    root.write_text("".join(f'include "{name}"\n' for name in files))
    headers = run("llvm-config-19", "--includedir").decode().strip()
    tablegen = ["llvm-tblgen-19", "-gen-searchable-tables", "-I", target, "-I", headers]
    return run(*tablegen, root).decode()


def test_no_patch_needs_the_records_of_a_later_one(tmp_path):
    tree = WorkTree(ROOT, tmp_path / "tree")
    tree.create(PATCHES, link=False)
    commits = tree.git(
        "rev-list", "upstream..", "--", f"{TARGET}/{RECORD_FILES}"
    ).split()
    assert len(commits) > 50
    for commit in commits:
        tree.git("checkout", "--quiet", commit)
        text = tables(tree)
        defined = set(re.findall(r"(?m)^  (\w+) = ", text))
        named = set(re.findall(r"(?:Capability|Extension)::(\w+)", text))
        assert "Kernel" in named and named <= defined, commit


def test_no_patch_needs_the_header_of_a_later_one(tmp_path):
    tree, present = WorkTree(ROOT, tmp_path / "tree"), set()
    tree.create(PATCHES, link=False)
    commits = tree.git("rev-list", "--reverse", "upstream..").split()
    ours = {name for each in PATCHES for name, verb in each.files if verb != "Removes"}
    for each, commit in zip(PATCHES, commits, strict=True):
        present |= {name for name, _ in each.files}
        text = tree.git("show", "--no-renames", commit)
        headers = re.findall(r'(?m)^\+#include "(.+)"', text)
        paths = {
            f"{top}/{name}" for name in headers for top in (TARGET, "llvm/include")
        }
        assert paths & ours <= present, each.name


def test_an_export_of_one_extension(tmp_path):
    name, tree = "SPV_INTEL_fp_conversions", WorkTree(ROOT, tmp_path / "tree")
    tree.create(patches_for(ROOT, PATCHES, name), link=False)
    text, guide = tables(tree), (tree.path / GUIDE).read_text()
    for extension, is_there in (name, 1), ("SPV_KHR_bfloat16", 1), ("SPV_KHR_abort", 0):
        assert (extension in text, extension in guide) == (is_there, is_there)
    with pytest.raises(SystemExit, match="no patch has the extension SPV_KHR_none"):
        patches_for(ROOT, PATCHES, "SPV_KHR_none")


@pytest.mark.parametrize("each", PATCHES, ids=lambda each: each.name)
def test_a_patch_can_be_reviewed(each):
    assert read_files(ROOT, each, (".cpp", ".h", ".td")).count("\n") <= 1500
    _subject, *reasons, status = each.message.split("\n\n")
    assert reasons and status.startswith("Upstream: ")


def test_each_pass_arrives_with_its_test():
    """The passes that write no IR need llc, which has them from the switch on."""
    definition = re.compile(r'const Step (?:SPIRV::)?\w+ = \{\s*"([\w-]+)"')
    passes, late = set(), set()
    for each in PATCHES:
        added = set(definition.findall(read_files(ROOT, each, (".cpp",))))
        tests = {name.rpartition("/passes/")[2] for name, _ in each.files}
        passes |= added
        late |= {name for name in added if f"{name}.ll" not in tests}
    assert passes == set(
        re.findall(r"(?m)^\S+", run(LLC, "--spirv-list-passes").decode())
    )
    # The last only applies the rules of other passes.
    assert late == {"spirv-isel", "spirv-module-analysis", "spirv-expand-operations"}


def test_the_pipeline_grows_with_the_passes(tmp_path):
    count = [each.name for each in PATCHES].index("lower-traps.patch")
    tree = WorkTree(ROOT, tmp_path / "tree")
    tree.create(PATCHES[: count + 1], link=False)
    changes = tree.git("show", "--format=", "--diff-filter=M").splitlines()
    assert "+  add(LowerTraps, ForAll);" in changes
    assert "+extern const Invariant NoTraps;" in changes
    assert (
        "Structurize"
        not in (tree.path / TARGET / "Pipeline/SPIRVPipeline.cpp").read_text()
    )
    flags = (tree.path / TARGET / "Pipeline/SPIRVFlags.cpp").read_text()
    assert '"spirv-libclc"' in flags and '"spirv-ext"' not in flags


def test_a_check_stays_as_long_as_a_run_of_opt_needs_it(tmp_path):
    of_opt = "; RUN: opt %s | FileCheck %s --check-prefix=BOTH\n; BOTH: a\n"
    of_llc = (
        "; RUN: llc %s | FileCheck %s --check-prefix=BOTH\n"
        "; RUN: llc %s | FileCheck %s --check-prefix=OWN\n; OWN-NOT: b\n"
    )
    name = "llvm/test/CodeGen/SPIRV/passes/any.ll"
    assert State(tmp_path).cut(name, of_opt + of_llc) == of_opt


def test_each_source_is_listed_when_it_is_added():
    """Our build does not read clang's CMake files, so it would not notice."""
    listed = set()
    for each in PATCHES:
        text = "".join(re.findall(r"(?m)^\+.*\n", each.diff))
        text += read_files(ROOT, each, ("CMakeLists.txt", ".cmake"))
        listed.update(re.findall(r"[\w-]+\.(?:cpp|td)\b", text))
        added = (name for name, verb in each.files if verb == "Adds")
        sources = (n for n in added if re.search(r"\.cpp$|/Extensions/.*\.td$", n))
        assert {name.rpartition("/")[2] for name in sources} <= listed, each.name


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
    assert (
        f"  Extensions/{name}.td\n  )"
        in (tree.path / TARGET / RECORD_FILES).read_text()
    )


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
    guide = (TREE / GUIDE).read_text()
    names = [e["Name"] for e in records.instances("Extension") if not e["IsOnlyAName"]]
    assert [name for name in names if f"* - ``{name}``" not in guide] == []


def test_upstream_guide_names_the_flags_that_llc_has():
    def flags(text):
        return set(re.findall(r"[`\s]--?((?:avoid-)?sp(?:ir)?v-[a-z-]+)", text))

    named = flags((TREE / GUIDE).read_text())
    assert flags(run(LLC, "--help", text=True)) <= named
    assert named <= flags(run(LLC, "--help-hidden", text=True))


def test_a_fixup_is_folded_into_its_patch(tmp_path):
    tree = copy_of_series(tmp_path)
    with (tree.path / "llvm/tools/llc/llc.cpp").open("a") as file:
        file.write("// A later fix.\n")
    tree.git("commit", "--quiet", "--all", "--fixup=HEAD")
    tree.save()
    before, after = (patch.read(each) for each in (ROOT / "llvm/patches", tree.patches))
    assert after[:-1] == before[:-1] and "+// A later fix." in after[-1].diff
