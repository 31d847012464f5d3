;; One kind of pointer reaches constants, variables and the stack, as in C.
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}
;; PoCL crashes on a generic pointer in an initializer.
; EXECUTE-ON: intel
; EXECUTE: 0 5 10011
; EXECUTE: 1 5 10100
; EXECUTE: 2 5 10005

; CHECK: OpCapability GenericPointer
; CHECK-DAG: OpVariable %[[#]] CrossWorkgroup
; CHECK-DAG: OpPtrCastToGeneric
%Box = type { ptr, i64 }
@codes = private constant [2 x i64] [i64 10, i64 11]
@counter = internal global i64 100
@places = private constant [2 x ptr] [ptr getelementptr (i8, ptr @codes, i64 8), ptr @counter]

define internal spir_func void @open(ptr sret(%Box) %out, ptr byval(%Box) %box) {
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %box, i64 16, i1 false)
  store ptr null, ptr %box
  ret void
}

define spir_func i64 @test(i64 %which, i64 %b) {
  %own = alloca i64
  %box = alloca %Box
  %opened = alloca %Box
  call void @llvm.lifetime.start.p0(i64 8, ptr %own)
  store i64 %b, ptr %own
  %index = and i64 %which, 1
  %entry = getelementptr ptr, ptr @places, i64 %index
  %place = load ptr, ptr %entry
  %is.own = icmp eq i64 %which, 2
  %chosen = select i1 %is.own, ptr %own, ptr %place
  store ptr %chosen, ptr %box
  call spir_func void @open(ptr sret(%Box) %opened, ptr byval(%Box) %box)
  %address = load ptr, ptr %opened
  %generic = addrspacecast ptr %address to ptr addrspace(4)
  %value = load i64, ptr addrspace(4) %generic
  %still = load ptr, ptr %box
  %is.kept = icmp ne ptr %still, null
  %bonus = select i1 %is.kept, i64 10000, i64 0
  %r = add i64 %value, %bonus
  ret i64 %r
}

define spir_kernel void @takes_struct(ptr byval({ i64 }) %given, ptr addrspace(1) %out) {
  %v = load i64, ptr %given
  store i64 %v, ptr addrspace(1) %out
  ret void
}
