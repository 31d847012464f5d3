"""The series as it is stored: a list of patch files, under group comments."""

import re
from dataclasses import dataclass
from pathlib import Path

FILE_LINE = re.compile(r"^(Adds|Replaces|Removes): (.+)\n", re.MULTILINE)


@dataclass
class Patch:
    """One patch. It names whole files rather than quoting them."""

    message: str
    # (path, verb): "Adds" or "Replaces" for a file of ours, "Removes" for upstream's.
    files: list[tuple[str, str]]
    diff: str
    # The comment above this patch in the series, if it opens a group.
    group: str = ""

    @property
    def name(self) -> str:
        subject = (
            self.message.partition("\n")[0].replace("[SPIR-V]", "").replace("'", "")
        )
        return "-".join(re.findall(r"[a-z0-9_]+", subject.lower())) + ".patch"

    def text(self) -> str:
        files = "".join(f"{verb}: {path}\n" for path, verb in self.files)
        return f"{self.message}\n---\n{files}{self.diff}"


def parse(text: str, group: str) -> Patch:
    message, _, rest = text.partition("\n---\n")
    files, marker, diff = rest.partition("diff --git ")
    named = [(path, verb) for verb, path in FILE_LINE.findall(files)]
    return Patch(message, named, marker + diff, group)


def read(folder: Path) -> list[Patch]:
    patches, group = [], ""
    for line in (folder / "series").read_text("utf-8").splitlines():
        if line.startswith("#"):
            group = line.lstrip("# ")
        elif line:
            patches.append(parse((folder / line).read_text("utf-8"), group))
            group = ""
    return patches


def write(folder: Path, patches: list[Patch]) -> None:
    series = "".join(
        (f"\n# {patch.group}\n" if patch.group else "") + patch.name + "\n"
        for patch in patches
    )
    texts = {patch.name: patch.text() for patch in patches}
    if len(texts) != len(patches):
        raise SystemExit("two patches have the same subject")
    for stale in folder.glob("*.patch"):
        if stale.name not in texts:
            stale.unlink()
    for name, text in {**texts, "series": series.lstrip()}.items():
        path = folder / name
        # An untouched file spares CMake a new configure run.
        if not path.exists() or path.read_text("utf-8") != text:
            path.write_text(text, "utf-8")
