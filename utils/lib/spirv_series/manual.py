"""The manual's tables of extensions and passes. Run as a program, it updates them."""

import ast
import re
from collections import defaultdict

from . import modules, passes
from .paths import ROOT
from .records import instances, number

TABLE = ROOT / "docs/extensions.md"
ARCHITECTURE = ROOT / "docs/architecture.md"
ENVIRONMENTS = {1: "OpenCL", 2: "Vulkan", 3: "both"}


def marked_checks() -> dict[str, set[str]]:
    """For each extension, what the marks @pytest.mark.checks(HOW, NAME...) say."""
    checks = defaultdict(set)
    for path in (ROOT / "test").glob("test_*.py"):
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
    if any(not each.fault for each in own):
        return "spirv-val"
    return "text" if own else "nothing"


def extension_page(compiled: list[modules.Module]) -> str:
    """Return the page with today's table, which is all that follows its prose."""
    rows = [
        "| Extension | Environment | What it is for | While it is off | Checked by |",
        "|---|---|---|---|---|",
    ]
    marked = marked_checks()
    for record in instances("Extension"):
        names = [record[key] for key in ("Name", "Alias") if record[key]]
        checks = [lit_check(names, compiled), *sorted(marked[record["Name"]])]
        cells = (
            "<br>".join(f"`{name}`" for name in names),
            ENVIRONMENTS[number(record["Environments"])],
            record["Summary"],
            "no change" if record["IsOnlyAName"] else record["WhenOff"],
            "only a name" if record["IsOnlyAName"] else "; ".join(checks),
        )
        rows.append(f"| {' | '.join(cells)} |")
    prose = TABLE.read_text().partition("| Extension |")[0]
    return prose + "\n".join(rows) + "\n"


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
