"""The program that stands in for the Khronos Translator."""

import re
import subprocess

import pytest
from compiler import disassemble, run, validate
from spirv_series import corpus
from spirv_series.paths import (
    BUILDS,
    CACHE,
    CLANG,
    LLC,
    LLVM_SPIRV,
    TREE,
    conda_program,
)

KERNEL = """target triple = "spir64-unknown-unknown"
define spir_kernel void @k(ptr addrspace(1) %%p, float %%x, i32 %%n) {
  %s
  ret void
}
"""
ATOMIC = "atomicrmw fadd ptr addrspace(1) %p, float %x monotonic"
FLOAT_ADD = "SPV_EXT_shader_atomic_float_add"
WRAP = "%sum = add nsw i32 %n, 1"
PRODUCT = "%product = fmul {0} float %x, %x\n%sum = fadd {0} float %product, %x"


def translate(body, *flags):
    source = body if "define" in body else KERNEL % body
    module = run(LLVM_SPIRV, *flags, input=source.encode())
    validate(module)
    return disassemble(module)


def refusal(body, *flags):
    source = body if "define" in body else KERNEL % body
    result = subprocess.run(
        [LLVM_SPIRV, *flags], input=source, text=True, capture_output=True
    )
    assert result.returncode == 1 and not result.stdout
    return result.stderr


@pytest.mark.parametrize("build", BUILDS.values(), ids=BUILDS)
def test_the_output_is_named_after_the_input(build, tmp_path):
    source = tmp_path / "größer kernel.ll"
    source.write_bytes((KERNEL % "").replace("\n", "\r\n").encode())
    run(build / "translator/llvm-spirv", source)
    validate(source.with_suffix(".spv").read_bytes())


def test_an_error_leaves_no_output(tmp_path):
    output = tmp_path / "out.spv"
    output.write_text("from an earlier run")
    assert "variable_length_array" in refusal("alloca i8, i32 %n", "-o", output)
    assert not output.exists()


@pytest.mark.parametrize(
    ("lists", "is_on"),
    [
        (["+X"], True),
        (["-all,+X"], True),
        (["+X,-all"], False),
        (["+all,-X"], False),
        (["-X,+all"], True),
        (["+X", "-X"], False),
        (["-X", "+X"], True),
        (["+SPV_VENDOR_unheard_of,+X"], True),
    ],
    ids=str,
)
def test_extensions_apply_in_order(lists, is_on):
    flags = [f"-spirv-ext={each.replace('X', FLOAT_ADD)}" for each in lists]
    assert ("OpAtomicFAddEXT" in translate(ATOMIC, *flags)) == is_on


def test_all_is_what_the_translator_reads():
    fma = "call float @llvm.fma.f32(float %x, float %x, float %x)"
    assert "OpFmaKHR" not in translate(fma, "--spirv-ext=+all")
    assert "OpFmaKHR" in translate(fma, "--spirv-ext=+all,+SPV_KHR_fma")


@pytest.mark.parametrize(
    ("body", "flags", "version"),
    [
        ("", [], "1.0"),
        (WRAP, [], "1.4"),
        (WRAP, ["--spirv-max-version", "1.2"], "1.0"),
        ("select i1 true, <2 x i32> zeroinitializer, <2 x i32> poison", [], "1.4"),
    ],
)
def test_the_version_is_the_least_that_will_do(body, flags, version):
    assert f"; Version: {version}" in translate(body, *flags)


def test_the_least_version_is_enough_for_real_code():
    for project in "darktable", "libclc":
        for bitcode in corpus.modules(project, "-g")[::5]:
            flags = ["--spirv-debug-info-version=nonsemantic-shader-200", "-o", "-"]
            validate(run(LLVM_SPIRV, *flags, bitcode))


def test_the_least_version_is_enough_for_the_tests():
    """A test is refused just where llc with the same flags refuses it."""
    flag = "--translator-compatibility-mode"
    compiled = 0
    for source in sorted((TREE / "llvm/test/CodeGen/SPIRV").glob("**/*.ll")):
        if re.search(
            "extensions|hlsl|rounding|ImageWrite|structurizer|scfg", str(source)
        ):
            continue
        text = 'target triple = "spir64"\n' + re.sub(
            "target (triple|data).*", "", source.read_text()
        )
        ours, llcs = (
            subprocess.run(command, input=text.encode(), capture_output=True)
            for command in ([LLVM_SPIRV], [LLC, "-mtriple=spirv64v1.6", flag])
        )
        assert ours.returncode == llcs.returncode in (0, 1), (source, ours.stderr)
        if ours.returncode == 0:
            validate(ours.stdout)
            compiled += 1
        else:
            assert b"error: " in ours.stderr and b"LLVM ERROR" not in ours.stderr
    assert compiled > 300


@pytest.mark.parametrize(
    ("flag", "mode", "is_off"),
    [
        ("", "on", True),
        ("contract", "on", False),
        ("contract", "off", True),
        ("", "fast", False),
    ],
)
def test_contraction(flag, mode, is_off):
    text = translate(PRODUCT.format(flag), f"--spirv-fp-contract={mode}")
    assert ("ContractionOff" in text) == is_off


def test_each_tool_has_the_flags_of_the_backend():
    def flags(*command):
        text = run(*command, "--help", text=True)
        return set(re.findall(r"(?m)^ +--((?:avoid-)?spi?r?v-[\w-]+)", text))

    assert len(flags(LLC)) > 10
    assert flags(LLC) == flags(CLANG) and flags(LLC) < flags(LLVM_SPIRV)
    limit = ["--spirv-ext=+SPV_INTEL_maximum_registers", "--spirv-max-registers=AUTO"]
    assert "NamedMaximumRegistersINTEL AutoINTEL" in translate(KERNEL % "", *limit)


def test_unknown_intrinsics():
    source = KERNEL % "call void @llvm.genx.fence()" + "declare void @llvm.genx.fence()"
    flag = "--spirv-allow-unknown-intrinsics"
    for flags in [], [f"{flag}=llvm.other."]:
        assert "'llvm.genx.fence' is not supported" in refusal(source, *flags)
    for flags in [flag], [f"{flag}=llvm.other.,llvm.genx."]:
        assert '"llvm.genx.fence" Import' in translate(source, *flags)


def test_the_flags_of_hip_and_the_triples_of_dpcpp():
    flags = "--spirv-max-version=1.6 --spirv-ext=+all --spirv-lower-const-expr"
    flags += " --spirv-preserve-auxdata --spirv-target-env CL2.0 -spirv-mem2reg=false"
    for triple, model in ("spir64_gen", 64), ("spirv64-amd-amdhsa", 64), ("spir", 32):
        source = (KERNEL % "").replace("spir64-unknown-unknown", triple)
        assert f"Physical{model}" in translate(source, *flags.split())


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("-r", "use the Khronos Translator's llvm-spirv"),
        ("--spirv-text", "use spirv-dis and spirv-as"),
        ("-to-binary", "use spirv-dis and spirv-as"),
        ("--spirv-tools-dis", "run spirv-dis on the output"),
        ("--spirv-max-version=2.0", "expected a version from 1.0 to 1.6"),
        ("--spirv-ext=SPV_KHR_fma", "expected +NAME"),
        ("--spirv-fp-contract=maybe", "expected 'on', 'off' or 'fast'"),
        ("--unheard", "unknown argument '--unheard'"),
        ("-o", "'-o' needs a value"),
        ("missing.bc", "'missing.bc': Could not open input file: No such file"),
    ],
)
def test_refusals(flags, message):
    assert message in refusal("", *flags.split())


def test_bad_inputs():
    assert "<stdin>:3:3: " in refusal("nonsense")
    other = (KERNEL % "").replace("spir64", "x86_64")
    assert "the target is 'x86_64-unknown-unknown'" in refusal(other)


def warnings(*flags):
    command = [LLVM_SPIRV, *flags, "-o", "/dev/null"]
    result = subprocess.run(
        command, input=KERNEL % "", text=True, capture_output=True, check=True
    )
    return result.stderr


@pytest.mark.parametrize(
    "name",
    [
        "SPV_INTEL_maximum_register",
        "SPV_intel_maximum_registers",
        "SPV_KHR_maximum_registers",
    ],
)
def test_a_misspelt_extension_is_reported(name):
    assert f"{name}; did you mean SPV_INTEL_maximum_registers?" in warnings(
        f"--spirv-ext=+{name}"
    )


def test_no_real_extension_is_reported():
    (grammar,) = (CACHE / "spirv-headers").rglob("unified1/spirv.core.grammar.json")
    names = set(re.findall(r'"(SPV_\w+)"', grammar.read_text()))
    assert len(names) > 150
    assert warnings(*(f"--spirv-ext=-{name}" for name in names)) == ""


def test_a_flag_that_is_not_obeyed_is_reported():
    for flag in "-spirv-mem2reg=1", "--spirv-ext-inst=none":
        assert f"warning: '{flag}' has no effect" in warnings(flag)
    assert warnings("--spirv-mem2reg=false", "--spirv-lower-const-expr") == ""


def test_a_switch_takes_a_value():
    source = KERNEL % "" + "define spir_func void @unused() { ret void }"
    assert "unused" in translate(source, "--spirv-whole-program=false")
    assert "unused" not in translate(source, "--spirv-whole-program")


def test_a_remedy_is_a_flag_of_this_tool():
    source = KERNEL % "call i1 @__spirv_GroupNonUniformElect(i32 3)"
    source += "declare i1 @__spirv_GroupNonUniformElect(i32)"
    old = "--spirv-max-version=1.2"
    remedy = refusal(source, old).split("; add ")[1].split()[0]
    assert "; Version: 1.3" in translate(source, old, remedy)


def test_the_translators_reader_restores_what_is_preserved(tmp_path):
    source = KERNEL.replace("{", '"key"="value" !note !{i32 7} {') % ""
    module = tmp_path / "kernel.spv"
    run(LLVM_SPIRV, "--spirv-preserve-auxdata", "-o", module, input=source.encode())
    validate(module.read_bytes())
    reader = conda_program("llvm-spirv-19"), "-r", "--spirv-preserve-auxdata"
    text = run("llvm-dis-19", input=run(*reader, module, "-o", "-")).decode()
    assert '"key"="value"' in text and "!note" in text and "!{i32 7}" in text
