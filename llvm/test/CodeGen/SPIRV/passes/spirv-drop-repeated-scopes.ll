; A scope that is declared in a loop, in a function that a loop calls, or twice
; holds for one pass only, and leaves !noalias.
; RUN: opt -mtriple=spirv64 --spirv-ext=+SPV_INTEL_memory_access_aliasing -passes=spirv-drop-repeated-scopes -S %s | FileCheck %s

define void @callee(ptr %p) {
  call void @llvm.experimental.noalias.scope.decl(metadata !{!3})
; CHECK: store i32 3, ptr %p, align 4{{$}}
  store i32 3, ptr %p, !noalias !{!3}
  ret void
}

define void @f(ptr %p, i1 %again) {
entry:
  call void @llvm.experimental.noalias.scope.decl(metadata !{!1})
  call void @llvm.experimental.noalias.scope.decl(metadata !{!4})
  br label %loop
loop:
  call void @llvm.experimental.noalias.scope.decl(metadata !{!2})
; CHECK: store i32 1, ptr %p, align 4, !noalias [[KEPT:![0-9]+]]
  store i32 1, ptr %p, !noalias !{!1, !2, !4}
; CHECK: store i32 2, ptr %p, align 4, !alias.scope
  store i32 2, ptr %p, !alias.scope !{!2}
  call void @callee(ptr %p)
  br i1 %again, label %loop, label %done
done:
  call void @llvm.experimental.noalias.scope.decl(metadata !{!4})
  ret void
}

; CHECK: [[KEPT]] = !{[[ONCE:![0-9]+]]}
; CHECK: [[ONCE]] = distinct !{[[ONCE]], !{{[0-9]+}}, !"once"}
!0 = distinct !{!0}
!1 = distinct !{!1, !0, !"once"}
!2 = distinct !{!2, !0, !"in a loop"}
!3 = distinct !{!3, !0, !"in a callee"}
!4 = distinct !{!4, !0, !"twice"}
