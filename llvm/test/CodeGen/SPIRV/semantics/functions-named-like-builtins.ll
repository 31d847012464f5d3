;; A user's own function is imported, although a builtin has its name.
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefixes=CHECK,C --implicit-check-not=warning
; RUN: sed "s/^;OpenCL //" %s | llc -mtriple=spirv64 -o - 2>&1 | FileCheck %s --check-prefixes=CHECK,OPENCL

; CHECK: warning: in function 'f': no builtin 'rotate' takes these arguments, so it is imported
; C: LinkageAttributes "rotate" Import
; OPENCL-NOT: LinkageAttributes "rotate" Import
; CHECK: LinkageAttributes "_Z3max5ColorS_" Import
; CHECK: LinkageAttributes "_Z3minIiET_S0_S0_" Import
; CHECK: LinkageAttributes "_Z5fractfRf" Import
; CHECK: LinkageAttributes "_Z6rotateiii" Import
; OPENCL: OpExtInst %[[#]] %[[#]] rotate
; CHECK: OpExtInst %[[#]] %[[#]] s_max
define spir_func void @f(i32 %x, ptr %p) {
  call spir_func i32 @rotate(i32 %x, i32 90)
  call spir_func i32 @_Z3max5ColorS_(i32 %x, i32 1)
  call spir_func i32 @_Z3minIiET_S0_S0_(i32 %x, i32 1)
  call spir_func float @_Z5fractfRf(float 1.0, ptr %p)
  call spir_func i32 @_Z6rotateiii(i32 %x, i32 1, i32 2)
  call spir_func i32 @_Z3maxii(i32 %x, i32 1)
  ret void
}

declare spir_func i32 @rotate(i32, i32)
declare spir_func i32 @_Z3max5ColorS_(i32, i32)
declare spir_func i32 @_Z3minIiET_S0_S0_(i32, i32)
declare spir_func float @_Z5fractfRf(float, ptr)
declare spir_func i32 @_Z6rotateiii(i32, i32, i32)
declare spir_func i32 @_Z3maxii(i32, i32)

;OpenCL !opencl.ocl.version = !{!0}
;OpenCL !0 = !{i32 2, i32 0}
