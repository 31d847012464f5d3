# Most of the time for one file goes into LLVM's headers and their templates. So
# each layer and each tool is compiled as one file, with those precompiled.
# utils/check-series also builds without either, to find a missing include.
option(CMAKE_UNITY_BUILD "Compile each target as one file" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
# With it, ccache can tell that a precompiled header is the same as before.
add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")

function(precompile target)
  list(TRANSFORM ARGN REPLACE ".+" "<\\0.h>" OUTPUT_VARIABLE headers)
  target_precompile_headers(${target} PRIVATE ${headers})
endfunction()

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(LLVMHeaders OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
llvm_update_compile_flags(LLVMHeaders)
precompile(LLVMHeaders
  llvm/ADT/MapVector llvm/ADT/PostOrderIterator llvm/ADT/SmallBitVector
  llvm/ADT/StringSet llvm/Analysis/LoopInfo llvm/Analysis/TargetLibraryInfo
  llvm/Analysis/TargetTransformInfo llvm/Analysis/ValueTracking
  llvm/Analysis/VectorUtils llvm/CodeGen/MachineFunctionPass
  llvm/CodeGen/MachineModuleInfo llvm/CodeGen/TargetInstrInfo
  llvm/CodeGen/TargetLowering llvm/IR/DebugInfoMetadata llvm/IR/DiagnosticInfo
  llvm/IR/Dominators llvm/IR/IRBuilder llvm/IR/InstVisitor llvm/IR/Module
  llvm/IR/PatternMatch llvm/MC/TargetRegistry llvm/Passes/PassBuilder
  llvm/Support/CommandLine llvm/Support/FormatVariadic llvm/Target/TargetMachine
  llvm/Transforms/Utils/Cloning)

function(use_llvm_headers)
  foreach(target IN LISTS ARGN)
    target_precompile_headers(${target} REUSE_FROM LLVMHeaders)
  endforeach()
endfunction()
