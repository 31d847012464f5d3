"""The lit tests, with every module that they compile validated for its environment."""

from fnmatch import fnmatch
from pathlib import Path

from spirv_series import manual, modules

EXCEPTIONS = [
    tuple(line.split(": ", 1))
    for line in Path(__file__)
    .with_name("spirv-val-exceptions.txt")
    .read_text()
    .split("\n")
    if line and not line.startswith("#")
]


def excuses(module):
    return {
        (tests, message)
        for tests, message in EXCEPTIONS
        if fnmatch(module.test, tests) and message in module.fault
    }


def test_lit():
    """It is one test, since each worker would run lit again for a fixture."""
    compiled = modules.from_lit()
    assert len(compiled) > 1000
    assert [each for each in compiled if each.fault and not excuses(each)] == []
    assert set(EXCEPTIONS).difference(*map(excuses, compiled)) == set()

    page = manual.extension_page(compiled)
    assert "| nothing" not in page
    message = "run: PYTHONPATH=utils/lib python3 -m spirv_series.manual"
    assert manual.TABLE.read_text() == page, message
