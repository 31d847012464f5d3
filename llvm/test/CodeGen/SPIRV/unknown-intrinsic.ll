; RUN: not llc -mtriple=spirv64 %s -o - 2>&1 | FileCheck %s --implicit-check-not=genx
; RUN: not llc -mtriple=spirv64 --spirv-allow-unknown-intrinsics=llvm.other. %s -o - 2>&1 | FileCheck %s
; RUN: llc -mtriple=spirv64 --spirv-allow-unknown-intrinsics=llvm.other.,llvm.future %s -o - | FileCheck %s --check-prefix=IMPORT
; RUN: llc -mtriple=spirv64 --spirv-allow-unknown-intrinsics %s -o - | FileCheck %s --check-prefix=IMPORT

; CHECK: error: in function 'f': the intrinsic 'llvm.future.i32' is not supported
; IMPORT: LinkageAttributes "llvm.genx.lane.id" Import
; IMPORT: LinkageAttributes "llvm.future.i32" Import
define spir_func i32 @f() {
  %x = call i32 @llvm.genx.lane.id()
  %y = call i32 @llvm.future.i32(i32 %x)
  ret i32 %y
}

declare i32 @llvm.genx.lane.id()
declare i32 @llvm.future.i32(i32)
