"""What llvm-project's own lit configuration would give the SPIR-V tests."""

import os
import shlex
import sys

import lit.formats
from spirv_series.paths import CACHE, ROOT

config.test_format = lit.formats.ShTest()
config.suffixes = [".ll", ".cl", ".clcpp", ".hlsl"]
config.excludes = ["Inputs"]
config.targets = {"SPIRV"}
config.available_features |= {"spirv-registered-target", "spirv-tools", "system-linux"}
config.available_features.add(f"llvm-{config.llvm_major}")
config.spirv_tools_tests = True
config.llvm_tools_dir = str(CACHE / "bin")
config.environment["PATH"] = os.pathsep.join(
    [
        config.series_tools_dir,
        config.llvm_tools_dir,
        config.prebuilt_tools_dir,
        os.environ["PATH"],
    ]
)
if folder := lit_config.params.get("modules"):
    keeper = shlex.join([str(ROOT / "test/keep-module"), folder])
    config.substitutions.append((r"(?<![\w/{.-])llc(?= )", f"{keeper} %s"))
config.substitutions += [
    # lit does not quote its paths, which may have spaces.
    (r"(?<!PATH=)%[sStp]\b", r'"\g<0>"'),
    ("%clang", shlex.quote(os.path.join(config.series_tools_dir, "clang"))),
    ("%python", shlex.quote(sys.executable)),
    ("%llvm-version-major", config.llvm_major),
]
