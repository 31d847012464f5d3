"""No pass can be left out unnoticed, and the manual lists them as they run."""

import re
import subprocess

import pytest
from compiler import run, validate
from spirv_series import manual, passes
from spirv_series.paths import LLC, ROOT

FOLDER = ROOT / "llvm/test/CodeGen/SPIRV/passes"
PASSES = passes.listed()
# Their results are in the context, so the next pass runs them if it misses those.
RUN_ON_DEMAND = {
    "spirv-resolve-metadata",
    "emit-intrinsics",
    "spirv-isel",
    "spirv-module-analysis",
}


def test_the_manual_lists_the_passes():
    message = "run: PYTHONPATH=utils/lib python3 -m spirv_series.manual"
    assert manual.ARCHITECTURE.read_text() == manual.architecture_page(), message


@pytest.mark.parametrize("each", PASSES, ids=lambda each: each.name)
def test_leaving_a_pass_out(each, tmp_path):
    """The input is that of the pass's lit test, which gives it work."""
    source = FOLDER / f"{each.name}.ll"
    line = re.search(r"RUN: (?:opt|llc) (.*)", source.read_text())[1]
    flags = re.findall(r"-mtriple=\S+|--spirv-(?:ext|whole|device)\S+", line)
    if "split-file" in source.read_text():
        run("split-file-19", source, tmp_path / "parts")
        source = tmp_path / "parts/input.ll"
    name = "spirv-expand-operations" if "as rules" in each.when else each.name
    stopped = tmp_path / "stopped.mir"
    run(LLC, *flags, f"-stop-before={name}", source, "-o", stopped)
    command = [LLC, *flags, f"-start-after={name}", "-filetype=obj", stopped, "-o", "-"]
    result = subprocess.run(command, capture_output=True)

    if name in RUN_ON_DEMAND:
        assert result.stdout == run(LLC, *flags, "-filetype=obj", source, "-o", "-")
    elif each.results or name == "spirv-expand-operations":
        assert result.returncode == 1
        assert f"; run {name} first" in result.stderr.decode()
    else:
        assert result.returncode == 0
        validate(result.stdout)
