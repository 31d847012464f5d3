; RUN: opt -mtriple=spirv1.6-unknown-vulkan1.3-compute -passes=spirv-structurize -S %s | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv1.6-unknown-vulkan1.3-compute %s -o - -filetype=obj | spirv-val --target-env vulkan1.3 %}

; A plain if stays one, and keeps its hint.
; CHECK-LABEL: @plain(
; CHECK-NOT: switch
; CHECK: @llvm.spv.op.SelectionMerge{{.*}}, i32 2)
; CHECK-NEXT: br i1 %c
; CHECK-NOT: SelectionMerge
define internal i32 @plain(i1 %c) {
entry:
  br i1 %c, label %then, label %end, !hlsl.controlflow.hint !0
then:
  br label %end
end:
  %r = phi i32 [ 1, %then ], [ 2, %entry ]
  ret i32 %r
}

; A loop keeps its hint too.
; CHECK-LABEL: @counted(
; CHECK: @llvm.spv.op.LoopMerge{{.*}}, i32 2)
define internal void @counted(i1 %c) {
entry:
  br label %loop
loop:
  br i1 %c, label %loop, label %end, !llvm.loop !1
end:
  ret void
}

; A cycle with two entries gets one header, which chooses.
; CHECK-LABEL: @tangled(
; CHECK: @llvm.spv.op.LoopMerge
; CHECK: switch i32
; CHECK-NOT: @llvm.spv.op.LoopMerge
; CHECK: {{^}}}
define internal void @tangled(i1 %c, i1 %d) {
entry:
  br i1 %c, label %a, label %b
a:
  br label %b
b:
  br i1 %d, label %a, label %end
end:
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  call i32 @plain(i1 true)
  call void @counted(i1 false)
  call void @tangled(i1 true, i1 false)
  ret void
}

!0 = !{!"hlsl.controlflow.hint", i32 1}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.unroll.disable"}
