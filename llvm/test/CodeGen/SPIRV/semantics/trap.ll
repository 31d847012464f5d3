;; A work-item that traps does nothing more, and so its kernel stores no result.
; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --check-prefix=LIBRARY
; RUN: llc -mtriple=spirv64 --spirv-allow-unsafe-traps %s -o - 2>&1 | FileCheck %s --implicit-check-not=OpUnreachable --implicit-check-not=warning
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 --spirv-allow-unsafe-traps %s -o - -filetype=obj | spirv-val %}
; EXECUTE: 3 8 1003
; EXECUTE: 9 8 9
; EXECUTE: 0 8 0

;; Alone, this is a library.
; LIBRARY: error: in function 'test': a caller in another module would go on after a trap, {{.*}}add --spirv-ext=+SPV_KHR_abort, or take the risk with --spirv-allow-unsafe-traps
; CHECK: LinkageAttributes "test" Export
define internal spir_func i64 @checked(i64 %index, i64 %size) noinline {
  %outside = icmp uge i64 %index, %size
  br i1 %outside, label %stop, label %go
stop:
  call void @llvm.trap()
  unreachable
go:
  ret i64 %index
}

define spir_func i64 @test(i64 %index, i64 %size) {
  %safe = call spir_func i64 @checked(i64 %index, i64 %size)
  %is.zero = icmp eq i64 %safe, 0
  br i1 %is.zero, label %stop, label %go
stop:
  call void @llvm.ubsantrap(i8 1)
  br label %go
go:
  %r = add i64 %safe, 1000
  ret i64 %r
}
