"""The flags that build scripts pass to DXC."""

import re
import subprocess

import hlsl
import pytest
from compiler import run
from spirv_series import shaders

pytestmark = hlsl.needs_22
MAIN = "[numthreads(1, 1, 1)] void main() {}"
BOUND = """float loose;
cbuffer C : register(b1) { float c; };
Texture2D T : register(t1); Texture2D Far : register(t1, space2);
SamplerState S : register(s1);
[[vk::binding(7)]] RWStructuredBuffer<float4> Named : register(u1);
RWBuffer<float4> U[2] : register(u2); Texture2D Free;
[numthreads(1, 1, 1)] void main() {
  U[1][0] = T.SampleLevel(S, c, loose) + Far[0] + Named[0] + Free[0];
}"""
USUAL = {"C": 1, "T": 1, "Far": 1, "S": 1, "Named": 7, "U": 2, "_Globals": 0, "Free": 3}


@pytest.mark.parametrize(
    "flags, changes",
    [
        ("", {}),
        ("-fvk-t-shift 10 0", {"T": 11}),
        ("-fvk-t-shift 10 all -fvk-t-shift 20 2", {"T": 11, "Far": 21}),
        (
            "-fvk-b-shift 3 0 -fvk-s-shift 4 all -fvk-u-shift 6 0",
            {"C": 4, "S": 5, "U": 8, "Free": 2},
        ),
        (
            "-fvk-t-shift 10 0 -fvk-t-shift 7 0 -fvk-auto-shift-bindings",
            {"T": 8, "Free": 9},
        ),
        ("-fvk-bind-globals 9 0", {"_Globals": 9, "Free": 0}),
    ],
)
def test_bindings(flags, changes, tmp_path):
    module = hlsl.assembly(tmp_path, BOUND, *flags.split())
    found = re.findall(r"OpDecorate %(\w+?)(?:_0)? Binding (\d+)", module)
    assert {name: int(number) for name, number in found} == USUAL | changes


def test_locations_by_name(tmp_path):
    text = "float main(float b : B, float a : A) : SV_Target { return a - b; }"
    for order, location in ("decl", 1), ("alpha", 0):
        module = hlsl.assembly(
            tmp_path, text, f"-fvk-stage-io-order={order}", stage="ps"
        )
        assert f"%in_var_A0 Location {location}" in module


@pytest.mark.parametrize("vulkan, spirv", [("1.1", 3), ("1.2", 5), ("1.3", 6)])
def test_versions_of_vulkan(vulkan, spirv, tmp_path):
    text = f"""#if !defined(__spirv__) || __SPIRV_MINOR_VERSION__ != {spirv}
    #error
    #endif
    Texture2D T[]; SamplerState S; cbuffer C {{ float a; float3 b; }};
    float4 main(uint i : I) : SV_Target {{
      clip(b.x);
      return WaveActiveSum(T[NonUniformResourceIndex(i)].Sample(S, a));
    }}"""
    flag = f"-fspv-target-env=vulkan{vulkan}"
    module = hlsl.assembly(tmp_path, text, flag, stage="ps", version=vulkan)
    assert f"Version: 1.{spirv}" in module
    assert ("SPV_EXT_descriptor_indexing" in module) == (vulkan == "1.1")


@pytest.mark.parametrize("alone", [False, True])
def test_header_for_c(alone, tmp_path):
    module, header = hlsl.module(tmp_path, MAIN), tmp_path / "a shader.h"
    flags = ["-Vn", "Code"] if alone else ["-Fo", tmp_path / "too.spv"]
    run(
        *shaders.DXC_MODE,
        "-T",
        "cs_6_8",
        "-Fh",
        header,
        *flags,
        "--",
        tmp_path / "in.hlsl",
    )
    name = "Code" if alone else "g_main"
    main = (
        f'#include "{header}"\n#include <stdio.h>\nint main() {{ fwrite({name}, '
        f"1, sizeof {name}, stdout); }}"
    )
    (tmp_path / "main.c").write_text(main)
    run("clang-19", tmp_path / "main.c", "-o", tmp_path / "main")
    assert run(tmp_path / "main") == module
    assert alone or (tmp_path / "too.spv").read_bytes() == module


def test_an_error_leaves_no_header(tmp_path):
    header = tmp_path / "out.h"
    header.write_text("stale")
    hlsl.refusal(tmp_path, "wrong", "-Fh", header)
    assert not header.exists()


def test_dependencies(tmp_path):
    (tmp_path / "two words.hlsli").touch()
    text = f'#include "two words.hlsli"\n{MAIN}'
    files = f"{tmp_path}/in.hlsl {tmp_path}/two\\ words.hlsli"

    def words(rule):
        return " ".join(rule.replace("\\\n", "").split())

    hlsl.module(tmp_path, text, "-MD")
    assert words((tmp_path / "out.d").read_text()) == f"{tmp_path}/out.spv: {files}"
    hlsl.module(tmp_path, text, "-MD", "-MF", tmp_path / "own", "-MT", "all")
    assert words((tmp_path / "own").read_text()) == f"all: {files}"
    result, _ = hlsl.attempt(tmp_path, text, "-M")
    assert words(result.stdout) == f"{tmp_path}/out.spv: {files}"


def test_warnings(tmp_path):
    cut = f"static float2 x = float3(1, 2, 3);\n{MAIN}"
    assert "truncates" in hlsl.attempt(tmp_path, cut)[0].stderr
    assert not hlsl.attempt(tmp_path, cut, "-no-warnings")[0].stderr
    assert "truncates" in hlsl.refusal(tmp_path, cut, "-WX")
    usual = (
        f"static int i; static uint u = i; static float f = u; "
        f"static int v[__HLSL_VERSION == 2021];\n{MAIN}"
    )
    hlsl.module(tmp_path, usual, "-WX", "-HV", "2021", "-nologo", "-Ges")


@pytest.mark.parametrize(
    "flags, message",
    [
        ("-fvk-t-shift x 0", "-fvk-t-shift takes N SPACE, not 'x'"),
        ("-fvk-u-shift 1 -1", "not '-1'"),
        ("-fspv-target-env=vulkan1.0", "not 'vulkan1.0'"),
        ("-fvk-invert-y", "only for a vertex shader"),
        ("-Vn name", "so it needs that"),
        ("-Fh out.h -Vn 1x", "-Vn takes NAME"),
        ("-fspv-reflect", "unknown argument"),
        ("-fspv-flatten-resource-arrays", "unknown argument"),
        ("-metal", "is not supported with -spirv"),
        ("-Frs out.rs", "is not supported with -spirv"),
    ],
)
def test_errors(flags, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert message in hlsl.refusal(tmp_path, MAIN, *flags.split())


def test_a_value_is_missing():
    result = subprocess.run(
        [*shaders.DXC_MODE, "-fvk-b-shift", "1"], capture_output=True, text=True
    )
    assert result.returncode == 1 and "takes N SPACE, not ''" in result.stderr


def test_help():
    assert b"-fvk-t-shift N SPACE" in run(*shaders.DXC_MODE, "-T", "cs_6_8", "--help")


def test_strict_floats(tmp_path):
    text = "float main(float3 v : V) : SV_Target { return v.x * v.y + v.z; }"
    for word in "NoContraction", "SignedZeroInfNanPreserve":
        assert word not in hlsl.assembly(tmp_path, text, stage="ps")
        assert word in hlsl.assembly(tmp_path, text, "-Gis", "-WX", stage="ps")
