"""Extensions in shaders that HLSL cannot spell, run where lavapipe has them."""

import struct

import pytest
import vulkan
from compiler import disassemble

LANES = 8


def compile_with(extension, text, folder):
    """The text defines @work, which is given one buffer."""
    source = folder / "in.ll"
    source.write_text(text + vulkan.call_with_buffers("work", 1, LANES))
    return vulkan.from_ir(source, vulkan.SHADERS, f"--spirv-ext={extension}")


def results(module, layout, *values):
    data = vulkan.buffer(struct.pack(layout, *values))
    vulkan.dispatch(module, [(0, "storage", data)])
    return struct.unpack(layout, vulkan.read(data, struct.calcsize(layout)))


ATOMIC = """declare i32 @llvm.spv.flattened.thread.id.in.group()
define internal void @work(ptr addrspace(11) %data) {{
  %lane = call i32 @llvm.spv.flattened.thread.id.in.group()
  %value = uitofp i32 %lane to float
  atomicrmw {} ptr addrspace(11) %data, float %value seq_cst
  ret void
}}
"""


@pytest.mark.parametrize(
    "operation, name, result", [("fadd", "add", 28.5), ("fmax", "min_max", 7)]
)
def test_float_atomics(operation, name, result, tmp_path):
    extension = f"SPV_EXT_shader_atomic_float_{name}"
    module = compile_with(f"+{extension}", ATOMIC.format(operation), tmp_path)
    assert extension in disassemble(module)
    assert results(module, "f", 0.5) == (result,)


MATRICES = """
%a = type target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 0)
%b = type target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 1)
%c = type target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 2)
declare %a @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(11), i32, i32)
declare %b @_Z26__spirv_CompositeConstructDh(half)
declare %c @__spirv_CooperativeMatrixMulAddKHR(%a, %b, %c)
declare void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(11), %c, i32, i32)
define internal void @work(ptr addrspace(11) %data) {
  %left = call %a @__spirv_CooperativeMatrixLoadKHR(
      ptr addrspace(11) %data, i32 0, i32 8)
  %twos = call %b @_Z26__spirv_CompositeConstructDh(half 2.0)
  %sums = call %c @__spirv_CooperativeMatrixMulAddKHR(
      %a %left, %b %twos, %c zeroinitializer)
  call void @__spirv_CooperativeMatrixStoreKHR(
      ptr addrspace(11) %data, %c %sums, i32 0, i32 8)
  ret void
}
"""


@pytest.mark.checks("run", "SPV_KHR_cooperative_matrix")
def test_cooperative_matrices(tmp_path):
    module = compile_with("+SPV_KHR_cooperative_matrix", MATRICES, tmp_path)
    expected = [
        2 * sum(range(8 * row, 8 * row + 8)) for row in range(8) for _ in range(8)
    ]
    assert list(results(module, "64e", *range(64))) == expected


FUSED = """define internal void @work(ptr addrspace(11) %data) {{
  %x = load {0}, ptr addrspace(11) %data
  %wide = {1} {0} %x to float
  %y = call float @llvm.fma.f32(float %wide, float %wide, float -1.0)
  %to = getelementptr float, ptr addrspace(11) %data, i32 1
  store float %y, ptr addrspace(11) %to
  ret void
}}
"""


@pytest.mark.parametrize(
    "extension, ty, cast, bits, result",
    [
        ("SPV_KHR_fma", "float", "bitcast", 0x3F800800, 2**-11 + 2**-24),
        ("SPV_KHR_bfloat16", "bfloat", "fpext", 0x4040, 8),
    ],
)
def test_valid_when_on_and_right_when_off(extension, ty, cast, bits, result, tmp_path):
    text = FUSED.format(ty, cast)
    assert extension in disassemble(compile_with(f"+{extension}", text, tmp_path))
    module = compile_with(f"-{extension}", text, tmp_path)
    assert results(module, "If", bits, 0)[1] == result
