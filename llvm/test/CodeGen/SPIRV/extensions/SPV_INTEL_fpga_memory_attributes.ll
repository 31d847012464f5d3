; DEFINE: %{llc} = llc -mtriple=spirv64 --spirv-ext=+SPV_INTEL_fpga_memory_attributes -o -
; RUN: %{llc} %s | FileCheck %s
; RUN: %if spirv-tools %{ %{llc} %s -filetype=obj | spirv-val %}
; RUN: llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension
; OFF: warning: {{.*}}MemoryINTEL needs SPV_INTEL_fpga_memory_attributes; add --spirv-ext=+
; OFF: UserSemantic "{memory:MLAB}{sizeinfo:4}{numbanks:4}{pump:2}"
; RUN: sed 's/numbanks:4/numbanks:x/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: error: in function 'k': invalid annotation '{memory:MLAB}{sizeinfo:4}{numbanks:x}{pump:2}': operand 1 of NumbanksINTEL must be an integer
; RUN: sed 's/pump:2}/pump:2 /' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=OPEN
; OPEN: invalid annotation '{{.*}}{pump:2 ': a brace or a quote is not closed
; RUN: sed 's/pump:2/pump:4/' %s | not %{llc} 2>&1 | FileCheck %s --check-prefix=VALUE
; VALUE: 'pump' has no such value

; CHECK: OpCapability FPGAMemoryAttributesINTEL
; CHECK: OpExtension "SPV_INTEL_fpga_memory_attributes"
; CHECK-DAG: OpName %[[#LOCAL:]] "local"
; CHECK-DAG: OpName %[[#PAIR:]] "pair"
; CHECK-DAG: OpName %[[#TABLE:]] "table"
; CHECK-DAG: OpDecorate %[[#LOCAL]] MemoryINTEL "MLAB"
; CHECK-DAG: OpDecorate %[[#LOCAL]] NumbanksINTEL 4
; CHECK-DAG: OpDecorate %[[#LOCAL]] DoublepumpINTEL
; CHECK-DAG: OpDecorate %[[#LOCAL]] UserSemantic "{sizeinfo:4}"
; CHECK-DAG: OpMemberDecorate %[[#PAIR]] 1 BankBitsINTEL 4 5 6
; CHECK-DAG: OpMemberDecorate %[[#PAIR]] 1 MergeINTEL "7" "depth"
; CHECK-DAG: OpDecorate %[[#TABLE]] RegisterINTEL
; CHECK-DAG: OpDecorate %[[#TABLE]] BankwidthINTEL 8
%pair = type {i32, i32}
@table = addrspace(1) global i32 0
@by.key = private addrspace(1) constant [46 x i8] c"{memory:MLAB}{sizeinfo:4}{numbanks:4}{pump:2}\00", section "llvm.metadata"
@member = private addrspace(1) constant [33 x i8] c"{bank_bits:4,5,6}{merge:7:depth}\00", section "llvm.metadata"
@by.number = private addrspace(1) constant [17 x i8] c"{5825}{5828:\228\22}\00", section "llvm.metadata"
@llvm.global.annotations = appending global [1 x {ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1)}]
  [{ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1)} {ptr addrspace(1) @table, ptr addrspace(1) @by.number, ptr addrspace(1) null, i32 0, ptr addrspace(1) null}], section "llvm.metadata"
define spir_kernel void @k() {
  %local = alloca [8 x i32]
  call void @llvm.var.annotation(ptr %local, ptr addrspace(1) @by.key, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %both = alloca %pair
  %second = getelementptr %pair, ptr %both, i32 0, i32 1
  %p = call ptr @llvm.ptr.annotation(ptr %second, ptr addrspace(1) @member, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  store i32 1, ptr %p
  ret void
}
