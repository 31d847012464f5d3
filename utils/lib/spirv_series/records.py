"""The backend's TableGen records."""

import json
import subprocess
from functools import cache
from typing import Any

from .paths import BUILD, LLVM, ROOT

TARGET = ROOT / "llvm/lib/Target/SPIRV"
# The build writes it, from the files that it finds.
ALL_RECORDS = BUILD / "lib/Target/SPIRV/Spec/SPIRVAllRecords.td"
Record = dict[str, Any]


@cache
def all_records() -> Record:
    headers = subprocess.check_output(
        [f"llvm-config-{LLVM}", "--includedir"], text=True
    )
    command = [f"llvm-tblgen-{LLVM}", "--dump-json", "-I.", "-I", headers.strip()]
    records: Record = json.loads(
        subprocess.check_output([*command, ALL_RECORDS], cwd=TARGET)
    )
    return records


def instances(name: str) -> list[Record]:
    return [all_records()[each] for each in all_records()["!instanceof"][name]]


def number(bits: list[int]) -> int:
    return sum(bit << position for position, bit in enumerate(bits))
