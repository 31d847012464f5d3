; Without the extension, a table becomes logic. 120 is (a & b) ^ c.
; RUN: opt -mtriple=spirv64 -passes=spirv-lower-builtins,spirv-lower-ternary -S %s | FileCheck %s

; CHECK: %[[#AND:]] = and i32 %b, %a
; CHECK-NEXT: %r = xor i32 %c, %[[#AND]]
define i32 @f(i32 %a, i32 %b, i32 %c) {
  %r = call i32 @__spirv_BitwiseFunctionINTEL(i32 %a, i32 %b, i32 %c, i32 120)
  ret i32 %r
}

declare i32 @__spirv_BitwiseFunctionINTEL(i32, i32, i32, i32)
