; The optimizer writes this for `p ? 7 : p->second`, where p is never null.
; expect 0: u(7)

define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %p) {
entry:
  %is.null = icmp eq ptr addrspace(1) %p, null
  br i1 %is.null, label %never, label %done
never:
  %second = load i32, ptr addrspace(1) inttoptr (i64 8 to ptr addrspace(1))
  br label %done
done:
  %result = phi i32 [ %second, %never ], [ 7, %entry ]
  store i32 %result, ptr addrspace(1) %out
  ret void
}
