; Nothing is added to the undefined low half or taken from it, so nothing carries.
; expect 0: u(0, 2, 2)

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %union = alloca i64
  %second = getelementptr i32, ptr addrspace(1) %in, i32 1
  %one = load i32, ptr addrspace(1) %second
  %high = getelementptr i32, ptr %union, i32 1
  store i32 %one, ptr %high
  %long = load i64, ptr %union
  %w = zext i32 %one to i64
  %big = shl i64 %w, 32
  %d = sub i64 %long, %big
  call void @put(ptr addrspace(1) %out, i32 0, i64 %d)
  %a = add i64 %long, %big
  call void @put(ptr addrspace(1) %out, i32 1, i64 %a)
  %b = add i64 %big, %long
  call void @put(ptr addrspace(1) %out, i32 2, i64 %b)
  ret void
}

define internal void @put(ptr addrspace(1) %out, i32 %index, i64 %x) {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %index
  %h = lshr i64 %x, 32
  %n = trunc i64 %h to i32
  store i32 %n, ptr addrspace(1) %at
  ret void
}
