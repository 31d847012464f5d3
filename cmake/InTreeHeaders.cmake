# For utils/check-in-tree. At -O0 most of the time goes into parsing the same
# headers, so LLVM's large libraries get them precompiled. The SPIR-V target does
# not, since that would hide an #include that it lacks.
function(precompile targets)
  list(TRANSFORM ARGN REPLACE ".+" "$<$<COMPILE_LANGUAGE:CXX>:<\\0$<ANGLE-R>>")
  foreach(target IN LISTS targets)
    target_precompile_headers(${target} PRIVATE ${ARGN})
  endforeach()
endfunction()

function(precompile_large_libraries)
  set(ir llvm/IR/IRBuilder.h llvm/IR/IntrinsicInst.h llvm/IR/Module.h
    llvm/IR/PassManager.h llvm/IR/Dominators.h llvm/Support/CommandLine.h)
  set(ast clang/AST/ASTContext.h clang/AST/Attr.h clang/AST/DeclTemplate.h
    clang/AST/ExprCXX.h clang/Basic/SourceManager.h)
  precompile("LLVMCore;LLVMAnalysis;LLVMTransformUtils;LLVMScalarOpts;LLVMipo" ${ir})
  precompile("LLVMInstCombine;LLVMInstrumentation;LLVMVectorize" ${ir})
  precompile("LLVMCodeGen;LLVMSelectionDAG;LLVMGlobalISel;LLVMAsmPrinter" ${ir}
    llvm/CodeGen/MachineFunctionPass.h llvm/CodeGen/MachineRegisterInfo.h
    llvm/CodeGen/TargetInstrInfo.h llvm/CodeGen/TargetLowering.h)
  precompile("obj.clangAST;obj.clangAnalysis" ${ast})
  precompile("obj.clangSema;obj.clangParse" ${ast} clang/Sema/Sema.h)
  precompile(obj.clangCodeGen ${ast} ${ir})
  precompile(obj.clangDriver clang/Driver/Driver.h clang/Driver/ToolChain.h)
endfunction()
cmake_language(DEFER CALL precompile_large_libraries)
