; An index may leave its array, within the variable.
; expect 0: u(40)

@table = addrspace(2) constant { [2 x i32], i32, i32 } { [2 x i32] [i32 10, i32 20], i32 30, i32 40 }

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %at3 = getelementptr i32, ptr addrspace(1) %in, i64 3
  %three = load i32, ptr addrspace(1) %at3
  %flat = getelementptr inbounds { [2 x i32], i32, i32 }, ptr addrspace(2) @table, i64 0, i32 0, i32 %three
  %value = load i32, ptr addrspace(2) %flat
  store i32 %value, ptr addrspace(1) %out
  ret void
}
