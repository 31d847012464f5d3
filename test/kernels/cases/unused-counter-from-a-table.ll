; The loaded value feeds only a dead phi.
; expect 0: u(2)

@start = addrspace(2) constant [4 x i32] [i32 3, i32 1, i32 4, i32 1]

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %limit = load i32, ptr addrspace(1) %in
  %at = getelementptr [4 x i32], ptr addrspace(2) @start, i32 0, i32 %limit
  %first = load i32, ptr addrspace(2) %at
  br label %loop
loop:
  %count = phi i32 [ %first, %entry ], [ %more, %again ]
  %i = phi i32 [ 0, %entry ], [ %next, %again ]
  %goes = icmp ult i32 %i, %limit
  br i1 %goes, label %body, label %missed
body:
  %hit = icmp eq i32 %i, 4
  br i1 %hit, label %found, label %again
again:
  %more = add i32 %count, 1
  %next = add i32 %i, 1
  br label %loop
found:
  store i32 1, ptr addrspace(1) %out
  br label %end
missed:
  store i32 2, ptr addrspace(1) %out
  br label %end
end:
  ret void
}
