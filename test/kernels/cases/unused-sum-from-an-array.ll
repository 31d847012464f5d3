; The loaded value feeds only a dead phi.
; expect 0: u(2)

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %sums = alloca [4 x float]
  %limit = load i32, ptr addrspace(1) %in
  %wide = zext i32 %limit to i64
  %at = getelementptr [4 x float], ptr %sums, i64 0, i64 %wide
  store float 1.0, ptr %at
  %first = load float, ptr %at
  br label %loop
loop:
  %count = phi float [ %first, %entry ], [ %more, %again ]
  %i = phi i32 [ 0, %entry ], [ %next, %again ]
  %goes = icmp ult i32 %i, %limit
  br i1 %goes, label %body, label %missed
body:
  %hit = icmp eq i32 %i, 4
  br i1 %hit, label %found, label %again
again:
  %more = fadd float %count, 1.0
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
