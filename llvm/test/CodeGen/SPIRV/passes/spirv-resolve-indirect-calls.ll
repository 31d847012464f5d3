; In a whole program, a call through a pointer chooses among the functions that it can reach.
; RUN: split-file %s %t
; RUN: opt -mtriple=spirv64 --spirv-whole-program -passes=spirv-resolve-indirect-calls -S %t/input.ll | FileCheck %s --implicit-check-not=@other
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 --spirv-whole-program -filetype=obj %t/input.ll -o - | spirv-val %}
; RUN: llc -mtriple=spirv64 --spirv-whole-program --spirv-ext=+SPV_INTEL_function_pointers %t/input.ll -o - | FileCheck %s --check-prefix=POINTERS
; RUN: not llc -mtriple=spirv64 %t/input.ll -o /dev/null 2>&1 | FileCheck %s --check-prefix=OPEN
; RUN: not llc -mtriple=spirv64-unknown-vulkan %t/cycle.ll -o /dev/null 2>&1 | FileCheck %s --check-prefix=CYCLE

;--- input.ll
; CHECK: constant [3 x ptr] [ptr inttoptr (i32 16 to ptr), ptr inttoptr (i32 32 to ptr), ptr inttoptr (i32 48 to ptr)]
; CHECK: %[[#NUMBER:]] = ptrtoint ptr %step to i32
; CHECK-NEXT: %r = call spir_func i32 @spirv.dispatch(i32 %n, i32 %[[#NUMBER]])
; CHECK: define internal spir_func i32 @spirv.dispatch(i32 %0, i32 %1)
; CHECK-NEXT: switch i32 %1, label %[[#LAST:]] [
; CHECK-NEXT: i32 16, label
; CHECK-NEXT: ]
; CHECK: call spir_func i32 @twice(i32 %0)
; CHECK: [[#LAST]]:
; CHECK-NEXT: call spir_func i32 @square(i32 %0)
; POINTERS: OpFunctionPointerCallINTEL
; OPEN: error: {{.*}}needs SPV_INTEL_function_pointers
@steps = internal addrspace(1) constant [3 x ptr] [ptr @twice, ptr @square, ptr @other]

define spir_func i32 @twice(i32 %x) {
  %r = add i32 %x, %x
  ret i32 %r
}
define spir_func i32 @square(i32 %x) {
  %r = mul i32 %x, %x
  ret i32 %r
}
define spir_func void @other() {
  ret void
}
define spir_kernel void @k(ptr addrspace(1) %out, i32 %n) {
  %entry = getelementptr ptr, ptr addrspace(1) @steps, i32 %n
  %step = load ptr, ptr addrspace(1) %entry
  %r = call spir_func i32 %step(i32 %n)
  store i32 %r, ptr addrspace(1) %out
  ret void
}

;--- cycle.ll
; CYCLE: error: in function 'again': Vulkan has no recursion, and a call through a pointer may lead back
define spir_func void @again(ptr %next) {
  call spir_func void %next(ptr null)
  ret void
}
define spir_kernel void @k() {
  call spir_func void @again(ptr @again)
  ret void
}
