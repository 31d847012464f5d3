; RUN: split-file %s %t
; DEFINE: %{llc} = llc -verify-machineinstrs -mtriple=spirv64 -o -
; DEFINE: %{on} = %{llc} --spirv-ext=all
; RUN: %{on} %t/good.ll | FileCheck %s
; RUN: %{on} %t/good.ll -filetype=obj | od -An -tu4 -v -w65536 | FileCheck %s --check-prefix=WORDS
; RUN: not %{on},-SPV_INTEL_joint_matrix %t/good.ll 2>&1 | FileCheck %s --check-prefix=OFF
; RUN: not %{on} %t/bad.ll 2>&1 | FileCheck %s --check-prefix=BAD

;--- good.ll
;; The capabilities, then each instruction's word count and opcode.
; WORDS-DAG: 131089 6192
; WORDS-DAG: 131089 6238
; WORDS-DAG: 131089 6411
; WORDS-DAG: 131089 6434
; WORDS-DAG: 131089 6435
; WORDS-DAG: 131089 6436
; WORDS-DAG: 131089 6437
; WORDS: [[#mul(12, 65536) + 6193]]
; WORDS-SAME: [[#mul(8, 65536) + 6194]]
; WORDS-SAME: [[#mul(8, 65536) + 6195]]
; WORDS-SAME: [[#mul(7, 65536) + 6449]] [[#]] [[#]] [[#]] 3
; WORDS-SAME: [[#mul(5, 65536) + 6440]]
; WORDS-SAME: [[#mul(5, 65536) + 6448]]
; WORDS-SAME: [[#mul(8, 65536) + 6239]]
; WORDS-SAME: [[#mul(7, 65536) + 6240]]
; WORDS-SAME: [[#mul(7, 65536) + 4459]] [[#]] [[#]] [[#]] [[#]] [[#]] 32
; WORDS-SAME: [[#mul(7, 65536) + 4459]] [[#]] [[#]] [[#]] [[#]] [[#]] 448
; CHECK-DAG: OpExtension "SPV_KHR_cooperative_matrix"
; CHECK-DAG: OpExtension "SPV_INTEL_joint_matrix"
; CHECK-DAG: %[[#packed:]] = OpConstant %[[#]] 2{{$}}
; CHECK-DAG: %[[#rows:]] = OpConstant %[[#]] 0{{$}}
; CHECK: %[[#p:]] = OpFunctionParameter
; CHECK: %[[#x:]] = OpFunctionParameter
; CHECK: %[[#y:]] = OpFunctionParameter
; CHECK: %[[#f:]] = OpFunctionParameter
; CHECK: %[[#l:]] = OpFunctionParameter
; CHECK: %[[#r:]] = OpFunctionParameter
; CHECK: %[[#bl:]] = OpFunctionParameter
; CHECK: %[[#br:]] = OpFunctionParameter
; CHECK: %[[#m:]] = OpCooperativeMatrixLoadCheckedINTEL %[[#M:]] %[[#p]] %[[#x]] %[[#y]] %[[#packed]] %[[#y]] %[[#x]] %[[#x]] Aligned 4
; CHECK: OpCooperativeMatrixStoreCheckedINTEL %[[#p]] %[[#x]] %[[#y]] %[[#m]] %[[#rows]] %[[#y]] %[[#x]]{{$}}
; CHECK: OpCooperativeMatrixConstructCheckedINTEL %[[#M]] %[[#x]] %[[#y]] %[[#y]] %[[#x]] %[[#f]]
; CHECK: OpCooperativeMatrixPrefetchINTEL %[[#p]] %[[#x]] %[[#y]] 3 %[[#rows]] %[[#x]]
; CHECK: OpCooperativeMatrixGetElementCoordINTEL %[[#]] %[[#m]] %[[#x]]
; CHECK: OpCooperativeMatrixApplyFunctionINTEL %[[#M]] %[[#p]] %[[#m]]
; CHECK: OpCooperativeMatrixLoadOffsetINTEL %[[#M]] %[[#p]] %[[#x]] %[[#y]] %[[#rows]] %[[#x]]
; CHECK: OpCooperativeMatrixStoreOffsetINTEL %[[#p]] %[[#x]] %[[#y]] %[[#m]] %[[#rows]] %[[#x]]
; CHECK: %[[#t:]] = OpRoundFToTF32INTEL %[[#M]] %[[#m]]
; CHECK: OpCooperativeMatrixMulAddKHR %[[#M]] %[[#l]] %[[#r]] %[[#t]] MatrixAAndBTF32ComponentsINTEL
; CHECK: %[[#b:]] = OpConvertFToBF16INTEL %[[#B:]] %[[#m]]
; CHECK: %[[#c:]] = OpCooperativeMatrixMulAddKHR %[[#B]] %[[#bl]] %[[#br]] %[[#b]] MatrixAAndBBFloat16ComponentsINTEL|MatrixCBFloat16ComponentsINTEL|MatrixResultBFloat16ComponentsINTEL
; CHECK: OpConvertBF16ToFINTEL %[[#M]] %[[#c]]
; OFF: error: in function 'f': {{.*}} needs SPV_INTEL_joint_matrix; add --spirv-ext=+SPV_INTEL_joint_matrix
%M = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)
%B = type target("spirv.CooperativeMatrixKHR", i16, 3, 8, 8, 2)
%Left = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 0)
%Right = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 1)
%BLeft = type target("spirv.CooperativeMatrixKHR", i16, 3, 8, 8, 0)
%BRight = type target("spirv.CooperativeMatrixKHR", i16, 3, 8, 8, 1)
define spir_func void @f(ptr addrspace(1) %p, i32 %x, i32 %y, float %f, %Left %l, %Right %r, %BLeft %bl, %BRight %br) {
  %m = call spir_func %M @__spirv_CooperativeMatrixLoadCheckedINTEL(ptr addrspace(1) %p, i32 %x, i32 %y, i32 2, i32 %y, i32 %x, i32 %x, i32 2, i32 4)
  call spir_func void @__spirv_CooperativeMatrixStoreCheckedINTEL(ptr addrspace(1) %p, i32 %x, i32 %y, %M %m, i32 0, i32 %y, i32 %x)
  call spir_func %M @__spirv_CooperativeMatrixConstructCheckedINTEL(i32 %x, i32 %y, i32 %y, i32 %x, float %f)
  call spir_func void @__spirv_CooperativeMatrixPrefetchINTEL(ptr addrspace(1) %p, i32 %x, i32 %y, i32 3, i32 0, i32 %x)
  call spir_func <2 x i32> @__spirv_JointMatrixGetElementCoordINTEL(%M %m, i32 %x)
  call spir_func %M @__spirv_CooperativeMatrixApplyFunctionINTEL(ptr addrspace(1) %p, %M %m)
  call spir_func %M @__spirv_CooperativeMatrixLoadOffsetINTEL(ptr addrspace(1) %p, i32 %x, i32 %y, i32 0, i32 %x)
  call spir_func void @__spirv_CooperativeMatrixStoreOffsetINTEL(ptr addrspace(1) %p, i32 %x, i32 %y, %M %m, i32 0, i32 %x)
  %t = call spir_func %M @__spirv_RoundFToTF32INTEL(%M %m)
  call spir_func %M @__spirv_CooperativeMatrixMulAddKHR(%Left %l, %Right %r, %M %t, i32 32)
  %b = call spir_func %B @__spirv_ConvertFToBF16INTEL(%M %m)
  %c = call spir_func %B @__spirv_CooperativeMatrixMulAddKHR.1(%BLeft %bl, %BRight %br, %B %b, i32 448)
  call spir_func %M @__spirv_ConvertBF16ToFINTEL(%B %c)
  ret void
}
declare spir_func %M @__spirv_CooperativeMatrixLoadCheckedINTEL(ptr addrspace(1), i32, i32, i32, i32, i32, i32, i32, i32)
declare spir_func void @__spirv_CooperativeMatrixStoreCheckedINTEL(ptr addrspace(1), i32, i32, %M, i32, i32, i32)
declare spir_func %M @__spirv_CooperativeMatrixConstructCheckedINTEL(i32, i32, i32, i32, float)
declare spir_func void @__spirv_CooperativeMatrixPrefetchINTEL(ptr addrspace(1), i32, i32, i32, i32, i32)
declare spir_func <2 x i32> @__spirv_JointMatrixGetElementCoordINTEL(%M, i32)
declare spir_func %M @__spirv_CooperativeMatrixApplyFunctionINTEL(ptr addrspace(1), %M)
declare spir_func %M @__spirv_CooperativeMatrixLoadOffsetINTEL(ptr addrspace(1), i32, i32, i32, i32)
declare spir_func void @__spirv_CooperativeMatrixStoreOffsetINTEL(ptr addrspace(1), i32, i32, %M, i32, i32)
declare spir_func %M @__spirv_RoundFToTF32INTEL(%M)
declare spir_func %M @__spirv_CooperativeMatrixMulAddKHR(%Left, %Right, %M, i32)
declare spir_func %B @__spirv_ConvertFToBF16INTEL(%M)
declare spir_func %B @__spirv_CooperativeMatrixMulAddKHR.1(%BLeft, %BRight, %B, i32)
declare spir_func %M @__spirv_ConvertBF16ToFINTEL(%B)

;--- bad.ll
; BAD-DAG: error: {{.*}} the layout must be the constant 0 (rows), 1 (columns), 2 (packed), 4202 or 4203 (blocks)
; BAD-DAG: error: {{.*}} the value must have the matrix's element type
; BAD-DAG: error: {{.*}} the shapes must be MxK, KxN and MxN
; BAD-DAG: error: {{.*}} operand 4 is 'i32', but must be an integer constant
%M = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2)
define spir_func void @f(ptr addrspace(1) %p, i32 %x, %M %m) {
  call spir_func void @__spirv_CooperativeMatrixPrefetchINTEL(ptr addrspace(1) %p, i32 8, i32 8, i32 0, i32 3)
  call spir_func %M @__spirv_CooperativeMatrixConstructCheckedINTEL(i32 %x, i32 %x, i32 %x, i32 %x, i32 %x)
  call spir_func %M @__spirv_CooperativeMatrixMulAddKHR(%M %m, %M %m, %M %m, i32 0)
  call spir_func %M @__spirv_CooperativeMatrixMulAddKHR(%M %m, %M %m, %M %m, i32 %x)
  ret void
}
declare spir_func void @__spirv_CooperativeMatrixPrefetchINTEL(ptr addrspace(1), i32, i32, i32, i32)
declare spir_func %M @__spirv_CooperativeMatrixConstructCheckedINTEL(i32, i32, i32, i32, i32)
declare spir_func %M @__spirv_CooperativeMatrixMulAddKHR(%M, %M, %M, i32)
