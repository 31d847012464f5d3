"""The rules of the backend's shape. Run as a program, it lists what breaks them."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from . import records
from .paths import BUILD

MAX_TOP_FILES = 12
# LLVM's own folders for a target, which are libraries of their own.
SHELL = {".", "MCTargetDesc", "TargetInfo"}
# Debug information is the C++ of an extension, in a folder of its own.
EXTENSION_LAYERS = {"Extensions", "DebugInfo"}
INCLUDE = re.compile(r'^#?\s*include "(?!llvm/)([^"]+)"', re.MULTILINE)
EXTENSION_NAME = re.compile(r"\bSPV_[A-Z]+_\w+|\w+(?:INTEL|ALTERA|KHR|EXT|NV)\w*")
# What --spirv-ext=KHR stands for, and LLVM's own names.
NOT_EXTENSIONS = re.compile(r"IsKHR|SPV_KHR_|LLVM_\w+")


def sources(target: Path) -> list[Path]:
    return sorted(p for p in target.rglob("*") if p.suffix in (".cpp", ".h", ".td"))


def declared_uses() -> dict[str, set[str]]:
    """What each layer's CMakeLists.txt says that it uses."""
    target = BUILD / "lib/Target/SPIRV"
    return {
        str(each.parent.relative_to(target)): set(each.read_text().strip().split(";"))
        for each in target.rglob("uses.txt")
    }


def faults(target: Path, uses: dict[str, set[str]]) -> Iterator[str]:
    files = sources(target)
    if (count := sum(path.parent == target for path in files)) > MAX_TOP_FILES:
        yield f"{count} source files are at the top, and {MAX_TOP_FILES} may be"
    for path in files:
        name = path.relative_to(target)
        layer, text = str(name.parent), path.read_text("utf-8")
        if layer not in SHELL:
            allowed = {layer, *uses.get(layer, ())}
            for header in INCLUDE.findall(text):
                # The list of the extensions' plugins is generated at the top.
                is_plugin_list = (layer, header) == ("Pipeline", "SPIRVPlugins.def")
                if str(Path(header).parent) not in allowed and not is_plugin_list:
                    yield f"{name} includes {header}, which {layer} does not use"
        if layer not in EXTENSION_LAYERS and path.suffix != ".td":
            code = re.sub(r"//.*", "", text)
            for word in sorted(set(EXTENSION_NAME.findall(code))):
                if not NOT_EXTENSIONS.fullmatch(word):
                    yield f"{name} names {word}; use a field of the records or a hook"


if __name__ == "__main__":
    sys.exit("\n".join(faults(records.TARGET, declared_uses())) or 0)
