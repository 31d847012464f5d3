"""The backend's TableGen records. Run as a program, it updates the manual."""

import json
import subprocess
from functools import cache
from typing import Any

from .paths import ROOT, TREE

TARGET = TREE / "llvm/lib/Target/SPIRV"
TABLE = ROOT / "docs/extensions.md"
ENVIRONMENTS = {1: "OpenCL", 2: "Vulkan", 3: "both"}
Record = dict[str, Any]


@cache
def all_records() -> Record:
    headers = subprocess.check_output(["llvm-config-19", "--includedir"], text=True)
    command = ["llvm-tblgen-19", "--dump-json", "-I.", "-I", headers.strip()]
    records: Record = json.loads(
        subprocess.check_output([*command, "SPIRV.td"], cwd=TARGET)
    )
    return records


def instances(name: str) -> list[Record]:
    return [all_records()[each] for each in all_records()["!instanceof"][name]]


def number(bits: list[int]) -> int:
    return sum(bit << position for position, bit in enumerate(bits))


def extension_page() -> str:
    """Return the page with today's table, which is all that follows its prose."""
    rows = [
        "| Extension | Environment | What it is for | While it is off | Checked by |",
        "|---|---|---|---|---|",
    ]
    for record in instances("Extension"):
        names = (f"`{record[key]}`" for key in ("Name", "Alias") if record[key])
        environment = ENVIRONMENTS[number(record["Environments"])]
        texts = (record[key] for key in ("Summary", "WhenOff", "Checks"))
        cells = ("<br>".join(names), environment, *texts)
        rows.append(f"| {' | '.join(cells)} |")
    prose = TABLE.read_text().partition("| Extension |")[0]
    return prose + "\n".join(rows) + "\n"


if __name__ == "__main__":
    TABLE.write_text(extension_page())
