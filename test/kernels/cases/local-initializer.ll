; Each work-item reads what the variables start with.
; launch: 16, 8
; expect 0: u(42, 43, 42, 43, 42, 43, 42, 43) * 2

@table = internal addrspace(3) global [2 x i32] [i32 42, i32 43]
@zeros = internal addrspace(3) global [16 x i32] zeroinitializer

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %unused) {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %odd = and i64 %id, 1
  %p = getelementptr [2 x i32], ptr addrspace(3) @table, i64 0, i64 %odd
  %q = getelementptr [16 x i32], ptr addrspace(3) @zeros, i64 0, i64 %id
  %value = load i32, ptr addrspace(3) %p
  %zero = load i32, ptr addrspace(3) %q
  %sum = add i32 %value, %zero
  %to = getelementptr i32, ptr addrspace(1) %out, i64 %id
  store i32 %sum, ptr addrspace(1) %to
  ret void
}
declare spir_func i64 @_Z13get_global_idj(i32)
