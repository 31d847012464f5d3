"""Each case gives its result on every driver, for each target and at both levels."""

import math
import re
from array import array

import pytest
import vulkan
from cases import CASES
from compiler import disassemble


def check_floats(actual, expected, ulps):
    for mine, right in zip(array("f", actual), array("f", expected)):
        unit = 2.0 ** (math.frexp(right)[1] - 24)
        assert mine == pytest.approx(right, rel=0, abs=ulps * unit, nan_ok=True)


@pytest.mark.checks(
    "run", "SPV_EXT_replicated_composites", "SPV_KHR_workgroup_memory_explicit_layout"
)
@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize(
    "case, target",
    [
        pytest.param(case, target, id=f"{case.path.stem}-{target}")
        for target in (*vulkan.TARGETS, vulkan.EXTENDED)
        for case in CASES
        if case.fits(target)
    ],
)
def test_case(case, target, level, tmp_path):
    module = case.compile(target, level, tmp_path)
    assert re.search(case.options.get("has", ""), disassemble(module))
    for driver in [vulkan.LAVAPIPE] if target.extensions else vulkan.DRIVERS:
        given = case.arguments()
        printed = vulkan.launch(
            module, "k", given, [0], [case.items], [case.group], driver
        )
        assert printed == case.options.get("prints", printed)
        for number, expected in case.expected.items():
            actual = vulkan.read(given[number], len(expected))
            if "ulps" in case.options:
                check_floats(actual, expected, case.options["ulps"])
            else:
                assert actual.hex(" ", -4) == expected.hex(" ", -4), driver.name
    assert target.extensions or vulkan.build_for_amd(module)["k"]
