"""The backend's passes, as llc lists them."""

import subprocess
from dataclasses import dataclass

from .paths import LLC


@dataclass(frozen=True)
class Pass:
    name: str
    # Its environments, and whether it is an optimization or has rules.
    when: str
    # What it is the first to make sure of, if a later pass needs anything of it.
    results: str


def listed() -> list[Pass]:
    lines = subprocess.check_output([LLC, "--spirv-list-passes"], text=True)
    return [Pass(*line.split("\t")) for line in lines.splitlines()]
