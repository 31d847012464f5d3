; What OpenCL C cannot ask for. It keeps to expect.h, with one expectation.
target triple = "spirv64-unknown-unknown"

@format = internal addrspace(1) constant [8 x i8] c"item %d\00"

define spir_kernel void @k(ptr addrspace(1) %out) {
  %id = call spir_func i64 @_Z12get_local_idj(i32 0)
  %number = trunc i64 %id to i32
  %bytes = shl nuw nsw i64 %id, 2
  %row = getelementptr i8, ptr addrspace(1) %out, i64 32
  %p = getelementptr i8, ptr addrspace(1) %row, i64 %bytes, !spirv.Decorations !0
  store i32 %number, ptr addrspace(1) %p
  %stored = load volatile i32, ptr addrspace(1) %p
  %length = call spir_func i32 @__spirv_SpecConstant(i32 1, i32 16)
  %array = alloca i32, i32 %length
  %slot = getelementptr i32, ptr %array, i64 %id
  store volatile i32 %stored, ptr %slot
  %kept = load volatile i32, ptr %slot
  call spir_func i32 (ptr addrspace(1), ...) @printf(ptr addrspace(1) @format, i32 %kept)
  %narrow = trunc i32 %kept to i13
  %wrapped = add i13 %narrow, 8190
  %back = sext i13 %wrapped to i32
  %expected = sub i32 %number, 2
  %wrong = xor i32 %back, %expected
  %line = getelementptr i32, ptr addrspace(1) %out, i64 1
  atomicrmw add ptr addrspace(1) %out, i32 1 monotonic
  atomicrmw or ptr addrspace(1) %line, i32 %wrong monotonic
  ret void
}

declare spir_func i64 @_Z12get_local_idj(i32)
declare spir_func i32 @__spirv_SpecConstant(i32, i32)
declare spir_func i32 @printf(ptr addrspace(1), ...)

!0 = !{!{i32 6442, i32 0, i32 2}, !{i32 6443, i32 0, i32 1}}
