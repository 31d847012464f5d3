"""The table of extensions in LLVM's own guide to the backend."""

import re
from pathlib import Path

GUIDE = "llvm/docs/SPIRVUsage.rst"
ROW = re.compile(r"   \* - ``(SPV_\w+)``\n     - .*\n")


def make_row(name: str, summary: str) -> str:
    return f"   * - ``{name}``\n     - {summary}.\n"


def added_rows(diff: str) -> list[str]:
    """Return the rows that one file's diff adds, if it changes nothing else."""
    if not diff.startswith(f"diff --git a/{GUIDE} "):
        return []
    changes = diff.partition("\n@@")[2]
    added = "".join(re.findall(r"(?m)^\+(.*\n)", changes))
    if "\n-" in changes or ROW.sub("", added):
        return []
    return [row[0] for row in ROW.finditer(added)]


def add_rows(tree: Path, rows: list[str]) -> None:
    text = (tree / GUIDE).read_text("utf-8")
    for row in rows:
        present = list(ROW.finditer(text))
        name = row.split("``")[1]
        later = (each.start() for each in present if each[1] > name)
        place = next(later, present[-1].end())
        text = text[:place] + row + text[place:]
    (tree / GUIDE).write_text(text, "utf-8")
