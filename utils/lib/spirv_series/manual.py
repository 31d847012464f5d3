"""The manual's tables of extensions and passes. Run as a program, it updates them."""

import ast
import re
from collections import defaultdict

from . import modules, passes
from .paths import ROOT
from .records import Record, instances, number

TABLE = ROOT / "docs/extensions.md"
ARCHITECTURE = ROOT / "docs/architecture.md"
REGISTRY = "https://github.com/KhronosGroup/SPIRV-Registry/blob/main/extensions"
BARE_NAMES = """
## Only names

Toolchains pass these, so the flags accept them. They are not supported: no IR makes
the backend use one, and they change no module.
"""
ENVIRONMENTS = {1: "OpenCL", 2: "Vulkan", 3: "both"}


def marked_checks() -> dict[str, set[str]]:
    """For each extension, what the marks @pytest.mark.checks(HOW, NAME...) say."""
    checks = defaultdict(set)
    for path in (ROOT / "test").glob("*/test_*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and (
                ast.unparse(node.func) == "pytest.mark.checks"
            ):
                how, *names = map(ast.literal_eval, node.args)
                for name in names:
                    checks[name].add(how)
    return checks


def lit_check(names: list[str], compiled: list[modules.Module]) -> str:
    """Only a module that declares the extension can have checked it."""
    own = [each for each in compiled if each.extensions.intersection(names)]
    if any(not each.faults for each in own):
        return "spirv-val"
    return "text" if own else "nothing"


def describe_specification(record: Record) -> str:
    source, status = record["Specification"], record["Status"]
    revision = f"revision {record['Revision']}" if record["Revision"] else ""
    if status == "unregistered":
        return ", ".join(filter(None, [source, revision]))
    vendor = source.split("_")[1]
    link = f"[{revision or 'text'}]({REGISTRY}/{vendor}/{source}.asciidoc)"
    return link if status == "complete" else f"{link}, {status}"


def extension_page(compiled: list[modules.Module]) -> str:
    """Return the page with today's table and list, which follow its prose."""
    rows = [
        "| Extension | Environment | What it is for | While it is off | Checked by"
        " | Specification |",
        "|---|---|---|---|---|---|",
    ]
    bare = []
    marked = marked_checks()
    for record in instances("Extension"):
        names = [record[key] for key in ("Name", "Alias") if record[key]]
        if record["IsOnlyAName"]:
            bare += [f"- `{name}`" for name in names]
            continue
        checks = [lit_check(names, compiled), *sorted(marked[record["Name"]])]
        cells = (
            "<br>".join(f"`{name}`" for name in names),
            ENVIRONMENTS[number(record["Environments"])],
            record["Summary"],
            record["WhenOff"],
            "; ".join(checks),
            describe_specification(record),
        )
        rows.append(f"| {' | '.join(cells)} |")
    prose = TABLE.read_text().partition("| Extension |")[0]
    return prose + "\n".join([*rows, BARE_NAMES, *bare]) + "\n"


def architecture_page() -> str:
    """Return the page with today's table of passes."""
    rows = ["| Pass | Runs for | Makes sure that |", "|---|---|---|"]
    rows += [
        f"| `{each.name}` | {each.when} | {each.results or '-'} |"
        for each in passes.listed()
    ]
    table = "\n".join(rows) + "\n"
    return re.sub(r"(?m)^\| Pass \|(.+\n)+", lambda _: table, ARCHITECTURE.read_text())


if __name__ == "__main__":
    ARCHITECTURE.write_text(architecture_page())
    TABLE.write_text(extension_page(modules.from_lit()))
