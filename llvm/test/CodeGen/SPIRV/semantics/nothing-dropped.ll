;; What SPIR-V or OpenCL cannot keep is an error or a warning.
; RUN: split-file %s %t
; DEFINE: %{llc} = llc -mtriple=spirv64 -o -
; RUN: not %{llc} %t/loop.ll 2>&1 | FileCheck %s --check-prefix=LOOP --implicit-check-not=reused
; RUN: %{llc} %t/loop.ll --spirv-ext=+SPV_INTEL_variable_length_array | FileCheck %s --check-prefix=FRESH
; RUN: not %{llc} %t/thread.ll 2>&1 | FileCheck %s --check-prefix=THREAD
; RUN: not %{llc} %t/lanes.ll 2>&1 | FileCheck %s --check-prefix=LANES
; RUN: not %{llc} %t/block.ll 2>&1 | FileCheck %s --check-prefix=BLOCK
; RUN: not %{llc} %t/two.ll 2>&1 | FileCheck %s --check-prefix=TWO
; RUN: %{llc} %t/forbidden.ll 2>&1 | FileCheck %s --check-prefix=FORBIDDEN

;--- loop.ll
; LOOP: error: in function 'kept': an alloca in a loop needs SPV_INTEL_variable_length_array
; LOOP: error: in function 'passed': an alloca in a loop needs
; FRESH: OpSaveMemoryINTEL
; FRESH-NEXT: OpVariableLengthArrayINTEL
; FRESH: OpSaveMemoryINTEL
; FRESH-NEXT: OpVariableLengthArrayINTEL
; FRESH: OpVariable %[[#]] Function
define spir_func i64 @kept(i1 %again) {
entry:
  br label %loop
loop:
  %before = phi ptr [ null, %entry ], [ %slot, %loop ]
  %slot = alloca i64
  br i1 %again, label %loop, label %done
done:
  %r = load i64, ptr %before
  ret i64 %r
}

declare spir_func void @take(ptr)
define spir_func void @passed() {
  br label %loop
loop:
  %slot = alloca i64
  call spir_func void @take(ptr %slot)
  br label %loop
}

define spir_func void @reused() {
  br label %loop
loop:
  %slot = alloca i64
  store volatile i64 1, ptr %slot
  br label %loop
}

;--- thread.ll
; THREAD: error: in variable 'own': SPIR-V has no thread_local variables
@own = thread_local addrspace(1) global i32 0
define spir_kernel void @k(i32 %v) {
  store i32 %v, ptr addrspace(1) @own
  ret void
}

;--- lanes.ll
; LANES: error: in variable 'lanes': the type '<2 x i24>' is not supported in a constant expression
@target = addrspace(1) global i32 0
@lanes = addrspace(1) global <2 x i24> <i24 ptrtoint (ptr addrspace(1) @target to i24), i24 1>

;--- block.ll
;; Only the address of a real block may be dropped.
; BLOCK: error: in variable 'table': {{.*}} needs SPV_INTEL_function_pointers
@table = addrspace(1) global ptr @cipher_block_invoke
define internal spir_func i64 @cipher_block_invoke(i64 %x) {
  ret i64 %x
}

;--- two.ll
; TWO-COUNT-2: add --spirv-ext=+SPV_EXT_long_vector,+SPV_INTEL_variable_length_array
define spir_kernel void @k(ptr addrspace(1) %p, <5 x float> %v) {
  %n = load i32, ptr addrspace(1) %p
  alloca float, i32 %n
  ret void
}

;--- forbidden.ll
; FORBIDDEN: warning: in function '{{even|odd}}': OpenCL does not allow recursion
; FORBIDDEN-NEXT: warning: in function 'k': OpenCL does not allow a bool argument of a kernel
; FORBIDDEN: OpEntryPoint Kernel %[[#]] "k"
define spir_kernel void @k(i1 %flag) {
  ret void
}
define spir_func void @even() {
  call spir_func void @odd()
  ret void
}
define spir_func void @odd() {
  call spir_func void @even()
  ret void
}
