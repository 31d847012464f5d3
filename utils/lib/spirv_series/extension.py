"""Makes the patch of an extension whose files have been written."""

import re
import textwrap

from .worktree import WorkTree

GUIDE = "llvm/docs/SPIRVUsage.rst"
ROW = re.compile(r"   \* - ``(SPV_\w+)``\n     - .*\n")
STATUS = "Upstream: yes, once the new backend is there."


def add_extension(tree: WorkTree, name: str, reason: str) -> None:
    """Commit the new files and a row in LLVM's guide, and save the series."""
    records = tree.root / f"llvm/lib/Target/SPIRV/Extensions/{name}.td"
    declaration = rf'def {re.escape(name)} : Extension<\w+,\s*"([^"]+)"'
    summary = records.exists() and re.search(declaration, records.read_text("utf-8"))
    if not summary:
        raise SystemExit(f"{records} does not declare {name}")
    tree.apply()
    if edited := tree.uncommitted():
        raise SystemExit(f"commit these in {tree.path} first: {', '.join(edited)}")

    guide = (tree.path / GUIDE).read_text("utf-8")
    rows = list(ROW.finditer(guide))
    if any(row[1] == name for row in rows):
        raise SystemExit(f"{name} is in the series already")
    place = next((row.start() for row in rows if row[1] > name), rows[-1].end())
    row = f"   * - ``{name}``\n     - {summary[1]}.\n"
    (tree.path / GUIDE).write_text(guide[:place] + row + guide[place:], "utf-8")
    tree.commit(f"[SPIR-V] Add {name}\n\n{textwrap.fill(reason, 78)}\n\n{STATUS}")
    tree.save()
