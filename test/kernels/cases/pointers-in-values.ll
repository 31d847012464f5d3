; Addresses of variables and of a buffer travel in a vector and in a struct.
; expect 0: i(5, 40, 9, 0)

@first = addrspace(1) global i32 4
@second = addrspace(1) global i32 5
@shared = addrspace(3) global i32 undef

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %place = getelementptr i32, ptr addrspace(1) %in, i32 1
  %one = load i32, ptr addrspace(1) %place
  %variable = extractelement <2 x ptr addrspace(1)> <ptr addrspace(1) @first, ptr addrspace(1) @second>, i32 %one
  %a = load i32, ptr addrspace(1) %variable
  %far = getelementptr i32, ptr addrspace(1) %in, i32 40
  %whole = insertvalue {i32, ptr addrspace(1)} {i32 1, ptr addrspace(1) null}, ptr addrspace(1) %far, 1
  %is = icmp eq i32 %one, 1
  %chosen = select i1 %is, {i32, ptr addrspace(1)} %whole, {i32, ptr addrspace(1)} zeroinitializer
  %member = extractvalue {i32, ptr addrspace(1)} %chosen, 1
  %b = load i32, ptr addrspace(1) %member
  %either = select i1 %is, [1 x ptr addrspace(3)] [ptr addrspace(3) @shared], [1 x ptr addrspace(3)] zeroinitializer
  %local = extractvalue [1 x ptr addrspace(3)] %either, 0
  store i32 9, ptr addrspace(3) %local
  %c = load i32, ptr addrspace(3) @shared
  %w = insertelement <4 x i32> zeroinitializer, i32 %c, i32 2
  %x = insertelement <4 x i32> %w, i32 %a, i32 0
  %y = insertelement <4 x i32> %x, i32 %b, i32 1
  store <4 x i32> %y, ptr addrspace(1) %out
  ret void
}
