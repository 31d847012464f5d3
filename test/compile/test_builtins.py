"""Call every overload that clang's opencl-c.h declares."""

import re

import pytest
from compiler import compile_valid, disassemble, run
from spirv_series.paths import CLANG, LLC

# These need a device of that vendor, or have no instruction in an extension of ours.
VENDOR = re.compile(r"amd_|arm_")


def declarations(flags):
    """Yield the name and the parameter types of each function."""
    dump = run(CLANG, *flags, "-fsyntax-only", "-Xclang", "-ast-dump", "-", input=b"")
    for block in re.split(r"-FunctionDecl ", dump.decode())[1:]:
        name = re.search(r" (\w+) '", block)[1]
        types = re.findall(r"-ParmVarDecl [^']*'([^']*)'", block)
        if not VENDOR.match(name) and name != "printf":
            yield name, types


def is_beyond_validator(name, types):
    """OpenCL allows Lod on OpImageWrite, but spirv-val knows only the core's rule.

    Nor does it know that motion estimation has types.
    """
    return (
        (name.startswith("write_image") and len(types) == 4)
        or "_ime_" in name
        or "_avc_" in name
    )


def write_caller(index, name, types):
    parameters = ", ".join(f"{ty} a{n}" for n, ty in enumerate(types))
    arguments = [f"a{n}" for n in range(len(types))]
    if re.match(r"sub_group_clustered_", name):
        arguments[-1] = "4u"
    return f"void f{index}_{name}({parameters}) {{ {name}({', '.join(arguments)}); }}\n"


@pytest.mark.parametrize(
    ("standard", "target"),
    [
        ("CL1.2", "spirv32"),
        ("CL2.0", "spirv64"),
        ("CL3.0", "spirv64"),
        ("CLC++", "spirv64"),
    ],
)
def test_every_overload(standard, target, tmp_path):
    flags = [
        "-target",
        target,
        f"-cl-std={standard}",
        "-x",
        "cl",
        "-w",
        "-cl-no-stdinc",
    ]
    flags += ["-include", "spirv_intel_builtins.h"]
    found = list(declarations(flags))
    source, bitcode = tmp_path / "all.cl", tmp_path / "all.bc"

    def build(wanted):
        callers = (write_caller(n, *each) for n, each in enumerate(wanted))
        pragma = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
        source.write_text(pragma + "".join(callers))
        run(CLANG, *flags, "-O0", "-c", "-emit-llvm", source, "-o", bitcode)
        return bitcode

    judged = [each for each in found if not is_beyond_validator(*each)]
    compile_valid(build(judged), tmp_path / "all.spv", "--spirv-ext=all")
    module = run(LLC, "--spirv-ext=all", "-filetype=obj", build(found), "-o", "-")
    imports = re.findall(r'LinkageAttributes "(\w+)" Import', disassemble(module))
    assert [name for name in imports if "__spirv_BuiltIn" not in name] == []
    assert len(found) > 8000
