"""Packs compiled kernels, their right results and a host, to check a device with."""

import argparse
import shutil
import tempfile
from pathlib import Path

import pointer_programs
import vulkan
from cases import CASES
from spirv_series.paths import BUILD, ROOT

README = """\
Run ./check-device to check the first Vulkan device of this machine. It needs only
Linux and the device's driver. To choose another device, name its driver's JSON file
in VK_DRIVER_FILES.

It names each launch that is wrong. Please report those, with its first line.
"""


def describe_argument(argument):
    if isinstance(argument, bytes):
        return f"value {argument.hex()}"
    if argument.creator == "createSampler":
        return f"sampler {argument.parameters[0]}"
    kind, *shape = argument.parameters
    if argument.creator == "createImage":
        shape += [0]
    elif argument.creator == "createImageArray":
        shape.insert(2, 1)
    words = "image" if shape else "buffer", kind, *shape, argument.data.hex()
    return " ".join(map(str, words))


def write_launch(path, module, arguments, expected, grid=(1, 1), ulps=-1, prints=None):
    """test/check-device.cpp has the format."""
    lines = [f"kernel k {grid[0]} {grid[1]}", *map(describe_argument, arguments)]
    lines += [f"expect {n} {ulps} {data.hex()}" for n, data in expected.items()]
    lines += [f"prints {prints.encode().hex()}"] if prints else []
    path.with_suffix(".txt").write_text("\n".join(lines) + "\n")
    path.with_suffix(".spv").write_bytes(module)


def pack_cases(launches, scratch):
    for case in CASES:
        checks = {
            key: case.options[key] for key in ("ulps", "prints") if key in case.options
        }
        for target in filter(case.fits, vulkan.TARGETS):
            module, path = (
                case.compile(target, "-O2", scratch),
                launches / f"{case.path.stem}-{target}",
            )
            grid = case.items, case.group
            write_launch(path, module, case.arguments(), case.expected, grid, **checks)


def pack_pointer_programs(launches, scratch, count):
    for seed in range(count):
        for target in vulkan.TARGETS:
            source, flags, inputs, expected = pointer_programs.prepare(
                seed, target, scratch
            )
            module, arguments = (
                target.from_opencl(source, "-O2", *flags),
                map(vulkan.buffer, inputs),
            )
            write_launch(
                launches / f"pointers-{seed}-{target}", module, arguments, {0: expected}
            )


def pack(folder, programs=20):
    (launches := folder / "launches").mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        pack_cases(launches, Path(scratch))
        pack_pointer_programs(launches, Path(scratch), programs)
    shutil.copy(BUILD / "test/check-device", folder)
    shutil.copy(next(ROOT.glob("LICENSE*")), folder)
    (folder / "README").write_text(README)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("utils/pack-device-check", description=__doc__)
    parser.add_argument("folder", type=Path, help="one that does not exist yet")
    if (chosen := parser.parse_args().folder).exists():
        parser.error(f"{chosen} exists already")
    pack(chosen)
