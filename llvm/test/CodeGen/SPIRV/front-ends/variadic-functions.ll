;; The extra arguments of a function of the module travel in a buffer.
; RUN: llc -mtriple=spirv64 %s -o - | FileCheck %s
; RUN: %if spirv-tools %{ llc -mtriple=spirv64 %s -o - -filetype=obj | spirv-val %}
; EXECUTE: 1000 20000 21343

; CHECK-NOT: Import{{$}}
; CHECK: OpFunctionCall
%Pair = type { i64, i64 }

define internal spir_func i64 @rest(ptr %list) {
  %double = va_arg ptr %list, double
  %address = va_arg ptr %list, ptr
  %last = va_arg ptr %list, i64
  %number = fptosi double %double to i64
  %second = getelementptr %Pair, ptr %address, i64 0, i32 1
  %member = load i64, ptr %second
  store i64 0, ptr %second
  %some = add i64 %number, %member
  %all = add i64 %some, %last
  ret i64 %all
}

define internal spir_func i64 @sum(i64 %first, ...) {
  %list = alloca ptr
  %copy = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  %narrow = va_arg ptr %list, i32
  call void @llvm.va_copy.p0(ptr %copy, ptr %list)
  %skipped = va_arg ptr %list, double
  %rest = call spir_func i64 @rest(ptr %copy)
  call void @llvm.va_end.p0(ptr %copy)
  call void @llvm.va_end.p0(ptr %list)
  %wide = sext i32 %narrow to i64
  %two = add i64 %first, %wide
  %all = add i64 %two, %rest
  ret i64 %all
}

define internal spir_func i64 @ignores(i64 %only, ...) {
  ret i64 %only
}

define spir_func i64 @test(i64 %a, i64 %b) {
  %pair = alloca %Pair
  %second = getelementptr %Pair, ptr %pair, i64 0, i32 1
  store i64 150, ptr %second
  %sum = call spir_func i64 (i64, ...) @sum(i64 %a, i32 signext 3, double 40.0, ptr byval(%Pair) %pair, i64 %b)
  %kept = load i64, ptr %second
  %same = call spir_func i64 (i64, ...) @ignores(i64 %kept)
  %r = add i64 %sum, %same
  ret i64 %r
}
