; An index may leave its array, within the alloca.
; expect 0: u(7)

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %halves = alloca { [4 x i32], [4 x i32] }
  %at1 = getelementptr i32, ptr addrspace(1) %in, i64 1
  %one = load i32, ptr addrspace(1) %at1
  %five = add i32 %one, 4
  %second = getelementptr { [4 x i32], [4 x i32] }, ptr %halves, i32 0, i32 1, i32 %one
  store i32 7, ptr %second
  %flat = getelementptr inbounds [4 x i32], ptr %halves, i64 0, i32 %five
  %value = load i32, ptr %flat
  store i32 %value, ptr addrspace(1) %out
  ret void
}
