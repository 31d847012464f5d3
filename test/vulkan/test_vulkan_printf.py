"""printf on Vulkan prints what the C library does, or is refused."""

import re
import struct

import pytest
import vulkan
from compiler import disassemble, run
from spirv_series.paths import KERNELS

TARGETS = pytest.mark.parametrize("target", vulkan.TARGETS, ids=str)
LEVELS = pytest.mark.parametrize("level", ["-O0", "-O2"])


@TARGETS
def test_every_work_item_prints(target, tmp_path):
    text = """kernel void k() { printf("item %d\\n", (int)get_global_id(0)); }
    kernel void quiet() {}"""
    module = target.from_text(tmp_path, text, "-O2")
    flags = re.findall(r" Kernel %(\w+) \S+ \S+ %uint_(\d)", disassemble(module))
    assert dict(flags) == {"k": "1", "quiet": "0"}
    for again in False, True:
        printed = vulkan.launch(module, "k", [], [0], [512], [64], again=again)
        assert sorted(printed.splitlines()) == sorted(f"item {n}" for n in range(512))
    assert "Printf" not in disassemble(
        target.from_text(tmp_path, text, "--spirv-drop-printf")
    )


@TARGETS
@LEVELS
def test_c_prints_as_on_the_host(target, level, tmp_path):
    source = KERNELS / "print.c"
    run("clang-19", "-w", source, "-o", tmp_path / "host")
    expected = run(tmp_path / "host", "a buffer", text=True)
    module = target.from_opencl(source, level, "-w")
    arguments = [vulkan.buffer(b"a buffer\0\0\0\0"), struct.pack("i", 1)]
    assert vulkan.launch(module, "k", arguments, [0], [1], [1]) == expected


@TARGETS
def test_a_call_in_pieces_stays_together(target, tmp_path):
    text = """kernel void k(constant char *text) {
      int id = get_global_id(0);
      printf("%d <%s> %d\\n", id, text + id % 8, -id); }"""
    module = target.from_text(tmp_path, text, "-O2")
    printed = vulkan.launch(
        module, "k", [vulkan.buffer(b"abcdefg\0")], [0], [512], [64]
    )
    expected = (f"{n} <{'abcdefg'[n % 8 :]}> {-n}" for n in range(512))
    assert sorted(printed.splitlines()) == sorted(expected)


@TARGETS
def test_a_call_in_pieces_prints_all_or_nothing(target, tmp_path):
    text = """kernel void k(global int *out, constant char *text, int huge) {
      out[0] = printf("%*s%*s", huge, text, huge, text);
      for (int i = 1; i < 4; ++i)
        out[i] = printf("<%s>", text); }"""
    # A call takes 8 words, so a third one would find room for its first pieces.
    module = target.from_text(tmp_path, text, "--spirv-printf-buffer-size=88")
    out = vulkan.buffer(bytes(16))
    arguments = [out, vulkan.buffer(b"abc\0"), struct.pack("i", 2**30)]
    assert vulkan.launch(module, "k", arguments, [0], [1], [1]) == "<abc><abc>"
    assert struct.unpack("4i", out.data) == (-1, 0, 0, -1)


@LEVELS
@pytest.mark.parametrize(
    "cause, call",
    [
        ("has to be a literal", "printf(text, 1)"),
        ("has to be a literal", "printf(kept[*x], 1)"),
        ("'%*d' have to be constants", 'printf("%*d", *x, 1)'),
        ("'%.*f' have to be constants", 'printf("%.*f", *x, 1.f)'),
        ("printf has no '%n'", 'printf("a%n", x)'),
        ("printf has no '%ls'", 'printf("%ls", x)'),
        ("printf has no '%2$d'", 'printf("%2$d %1$d", 1, 2)'),
        ("printf has no '%b'", 'printf("%b", 1)'),
    ],
)
def test_what_no_host_prints_is_an_error(cause, call, level, tmp_path):
    text = f"""kernel void k(constant char *text, global int *x) {{
      constant char *kept[] = {{"a%d", "b%d", text}};
      {call}; }}"""
    assert cause in vulkan.ADDRESSES.refusal(tmp_path, text, "-w", level)
