; DEFINE: %{llc} = llc -mtriple=spirv64 -o - %s
; DEFINE: %{on} = %{llc} --spirv-ext=+SPV_KHR_constant_data
; RUN: %{on} | FileCheck %s
; RUN: %if spirv-tools %{ %{on} -filetype=obj | spirv-val %}
; RUN: %{llc} --spirv-ext=all | FileCheck %s --check-prefix=OFF --implicit-check-not=ConstantData
; OFF-COUNT-4: OpConstantComposite

; CHECK: OpCapability ConstantDataKHR
; CHECK: OpExtension "SPV_KHR_constant_data"
;; 0x04030201, and the last byte with zeros above it.
; CHECK: OpConstantDataKHR %[[#]] 67305985 5{{$}}
@bytes = addrspace(1) constant [5 x i8] c"\01\02\03\04\05"
; CHECK: OpConstantDataKHR %[[#]] 131071{{$}}
@shorts = addrspace(1) constant [2 x i16] [i16 -1, i16 1]
; CHECK: OpConstantDataKHR %[[#]] 2 1 3 0{{$}}
@longs = addrspace(1) constant [2 x i64] [i64 4294967298, i64 3]
;; The instruction is for integers only.
; CHECK: OpConstantComposite
@floats = addrspace(1) constant [2 x float] [float 1.0, float 2.0]
