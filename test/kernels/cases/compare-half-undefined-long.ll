; The low half is 1, which decides each test whatever the high half is.
; expect 0: u(1, 0, 1, 0, 1, 0)

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %union = alloca i64
  %second = getelementptr i32, ptr addrspace(1) %in, i32 1
  %one = load i32, ptr addrspace(1) %second
  %first = load i32, ptr addrspace(1) %in
  %zero = zext i32 %first to i64
  store i32 %one, ptr %union
  %long = load i64, ptr %union
  %ne = icmp ne i64 %long, %zero
  call void @put(ptr addrspace(1) %out, i32 0, i1 %ne)
  %eq = icmp eq i64 %long, %zero
  call void @put(ptr addrspace(1) %out, i32 1, i1 %eq)
  %ugt = icmp ugt i64 %long, 0
  call void @put(ptr addrspace(1) %out, i32 2, i1 %ugt)
  %ule = icmp ule i64 %long, 0
  call void @put(ptr addrspace(1) %out, i32 3, i1 %ule)
  %uge = icmp uge i64 %long, 1
  call void @put(ptr addrspace(1) %out, i32 4, i1 %uge)
  %ult = icmp ult i64 %long, 1
  call void @put(ptr addrspace(1) %out, i32 5, i1 %ult)
  ret void
}

define internal void @put(ptr addrspace(1) %out, i32 %index, i1 %result) {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %index
  %number = zext i1 %result to i32
  store i32 %number, ptr addrspace(1) %at
  ret void
}
