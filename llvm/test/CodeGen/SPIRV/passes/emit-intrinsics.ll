; Pointee types flow through calls and phis, into the context and not the IR.
; RUN: opt -mtriple=spirv64 -passes='emit-intrinsics,print<spirv-context>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: ; signature: 'void (typedptr(float, 1))'
; CHECK-NEXT: @callee(
define void @callee(ptr addrspace(1) %q) {
  store float 1.0, ptr addrspace(1) %q
  ret void
}

; CHECK: ; signature: 'void (i1, typedptr(float, 1), typedptr(float, 1), typedptr(i8, 0))'
; CHECK-NEXT: @caller(
; CHECK-NEXT: %p = select {{.*}} ; type: 'typedptr(float, 1)'
; CHECK-NEXT: call void @callee(
define void @caller(i1 %c, ptr addrspace(1) %a, ptr addrspace(1) %b, ptr %unused) {
  %p = select i1 %c, ptr addrspace(1) %a, ptr addrspace(1) %b
  call void @callee(ptr addrspace(1) %p)
  ret void
}
