# Makes an installed LLVM look like the build tree that the target's own
# CMakeLists.txt expects.
find_package(LLVM 19.1 REQUIRED CONFIG HINTS /usr/lib/llvm-19)
find_package(Clang REQUIRED CONFIG HINTS "${LLVM_INSTALL_PREFIX}")
list(APPEND CMAKE_MODULE_PATH "${LLVM_CMAKE_DIR}")

set(LLVM_TABLEGEN_EXE "${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen")
set(LLVM_RUNTIME_OUTPUT_INTDIR "${PROJECT_BINARY_DIR}/bin")
set(LLVM_LIBRARY_OUTPUT_INTDIR "${PROJECT_BINARY_DIR}/lib")
set(LLVM_LINK_LLVM_DYLIB OFF)
set(LLVM_INSTALL_TOOLCHAIN_ONLY ON)
# As in LLVM's own build; otherwise TableGen would run every time.
cmake_policy(SET CMP0116 OLD)
include(TableGen)
include(AddLLVM)

# The installed lists of targets lack SPIR-V, so ours go first on the include
# path. The host's target stays, because LLVM's headers refer to it.
function(write_target_list file macro)
  list(TRANSFORM ARGN REPLACE ".+" "${macro}(\\0)\n" OUTPUT_VARIABLE lines)
  string(JOIN "" text ${lines} "#undef ${macro}\n")
  file(CONFIGURE OUTPUT "include/llvm/Config/${file}" CONTENT "${text}")
endfunction()
write_target_list(Targets.def LLVM_TARGET ${LLVM_NATIVE_ARCH} SPIRV)
write_target_list(AsmPrinters.def LLVM_ASM_PRINTER ${LLVM_NATIVE_ARCH} SPIRV)
write_target_list(AsmParsers.def LLVM_ASM_PARSER ${LLVM_NATIVE_ARCH})

include_directories("${PROJECT_BINARY_DIR}/include" "${SERIES_TREE}/llvm/include")
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
set(CMAKE_INCLUDE_CURRENT_DIR ON)
add_compile_options(-Wall -fPIC -fno-semantic-interposition
  -ffunction-sections -fdata-sections)
