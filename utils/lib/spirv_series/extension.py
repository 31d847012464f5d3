"""The patch of an extension: how one is made, and which others it needs."""

import re
import textwrap
from pathlib import Path

from . import guide
from .growth import TARGET
from .patch import Patch
from .worktree import WorkTree, source_of

STATUS = "Upstream: yes, once the new backend is there."
# The backend is whole before this group.
FIRST_OPTIONAL_GROUP = "New extensions"
DEFINED_NAME = re.compile(r'\b(?:def|class|defvar) (\w+) *[:<=]|Capability<"(\w+)"')


def add_to_list(cmake_file: Path, source: str) -> None:
    """Keep Khronos' extensions first, then those of several vendors."""

    def order(line: str) -> tuple[bool, bool, str]:
        is_records = source.endswith(".td")
        later = (is_records and vendor not in line for vendor in ("_KHR_", "_EXT_"))
        return next(later), next(later), line

    lines, new = cmake_file.read_text("utf-8").splitlines(True), f"  {source}\n"
    if new not in lines:
        places = [i for i, line in enumerate(lines) if re.match(r" +\S*SPV_", line)]
        later = (i for i in places if order(lines[i]) > order(new))
        lines.insert(next(later, places[-1] + 1), new)
        cmake_file.write_text("".join(lines), "utf-8")


def add_extension(tree: WorkTree, name: str, reason: str) -> None:
    """List and commit the new files, with a row in LLVM's guide. Save the series."""
    folder = tree.root / TARGET / "Extensions"
    records = folder / f"{name}.td"
    declaration = rf'def {re.escape(name)} : Extension<\w+,\s*"([^"]+)"'
    summary = records.exists() and re.search(declaration, records.read_text("utf-8"))
    if not summary:
        raise SystemExit(f"{records} does not declare {name}")
    tree.apply()
    if edited := tree.uncommitted():
        raise SystemExit(f"commit these in {tree.path} first: {', '.join(edited)}")
    if f"* - ``{name}``" in (tree.path / guide.GUIDE).read_text("utf-8"):
        raise SystemExit(f"{name} is in the series already")

    add_to_list(folder.parent / "SPIRVRecordFiles.cmake", f"Extensions/{name}.td")
    for source in [*folder.glob(f"{name}.cpp"), *folder.glob(f"{name}-*.cpp")]:
        add_to_list(folder / "CMakeLists.txt", source.name)
    guide.add_rows(tree.path, [guide.make_row(name, summary[1])])
    tree.commit(f"[SPIR-V] Add {name}\n\n{textwrap.fill(reason, 78)}\n\n{STATUS}")
    tree.save()


def read_files(root: Path, patch: Patch, suffixes: tuple[str, ...]) -> str:
    names = (name for name, verb in patch.files if verb != "Removes")
    paths = (source_of(root, name) for name in names if name.endswith(suffixes))
    return "".join(path.read_text("utf-8") for path in paths)


def patches_for(root: Path, patches: list[Patch], name: str) -> list[Patch]:
    """Return the new backend, and the patches that this extension needs.

    A patch needs an earlier one if its code or its tests use a name that the
    other's records define. So one walk from the last finds them all.
    """
    start = [each.group for each in patches].index(FIRST_OPTIONAL_GROUP)
    declaration = re.compile(rf'def {re.escape(name)}\s+:|Alias = "{re.escape(name)}"')
    if not any(declaration.search(read_files(root, p, (".td",))) for p in patches):
        raise SystemExit(f"no patch has the extension {name}")

    needed: list[Patch] = []
    used: set[str] = set()
    for each in reversed(patches[start:]):
        records = read_files(root, each, (".td",))
        defined = {record or value for record, value in DEFINED_NAME.findall(records)}
        # The core names some extensions, so their records have come earlier.
        defined.update(re.findall(r"SPV_\w+", each.message.partition("\n")[0]))
        if declaration.search(records) or name in defined or defined & used:
            needed.insert(0, each)
            text = read_files(root, each, (".td", ".cpp", ".h", ".ll"))
            used.update(re.findall(r"\w+", text))
    return patches[:start] + needed
