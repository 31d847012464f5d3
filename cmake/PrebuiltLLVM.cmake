# Makes an installed LLVM look like the build tree that the target's own
# CMakeLists.txt expects.
find_package(LLVM ${SPIRV_SERIES_LLVM}.1 REQUIRED CONFIG
  HINTS /usr/lib/llvm-${SPIRV_SERIES_LLVM})
list(APPEND CMAKE_MODULE_PATH "${LLVM_CMAKE_DIR}")

set(LLVM_TABLEGEN_EXE "${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen")
set(LLVM_RUNTIME_OUTPUT_INTDIR "${PROJECT_BINARY_DIR}/bin")
set(LLVM_LIBRARY_OUTPUT_INTDIR "${PROJECT_BINARY_DIR}/lib")
# As in LLVM's own build; otherwise TableGen would run every time.
cmake_policy(SET CMP0116 OLD)
include(TableGen)
include(AddLLVM)

# An installed LLVM may have a SPIR-V target of its own, whose libraries have the
# same names. So ours are known to CMake as series-NAME.
function(add_llvm_component_group)
endfunction()
function(add_llvm_component_library name)
  cmake_parse_arguments(arg PARTIAL_SOURCES_INTENDED ADD_TO_COMPONENT
    LINK_COMPONENTS ${ARGN})
  add_library(series-${name} STATIC ${arg_UNPARSED_ARGUMENTS})
  set_target_properties(series-${name} PROPERTIES OUTPUT_NAME ${name}
    ARCHIVE_OUTPUT_DIRECTORY "${LLVM_LIBRARY_OUTPUT_INTDIR}")
  llvm_update_compile_flags(series-${name})
  add_dependencies(series-${name} ${LLVM_COMMON_DEPENDS})
endfunction()
macro(add_llvm_target name)
  include_directories(BEFORE "${CMAKE_CURRENT_BINARY_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
  add_llvm_component_library(LLVM${name} ${ARGN})
  set(CURRENT_LLVM_TARGET series-LLVM${name})
endmacro()

# Our lists of targets go before the installed ones on the include path. The
# host's target stays, because LLVM's headers refer to it.
function(write_target_list file macro)
  list(TRANSFORM ARGN REPLACE ".+" "${macro}(\\0)\n" OUTPUT_VARIABLE lines)
  string(JOIN "" text ${lines} "#undef ${macro}\n")
  file(CONFIGURE OUTPUT "include/llvm/Config/${file}" CONTENT "${text}")
endfunction()
write_target_list(Targets.def LLVM_TARGET ${LLVM_NATIVE_ARCH} SPIRV)
write_target_list(AsmPrinters.def LLVM_ASM_PRINTER ${LLVM_NATIVE_ARCH} SPIRV)
write_target_list(AsmParsers.def LLVM_ASM_PARSER ${LLVM_NATIVE_ARCH})

include_directories("${PROJECT_BINARY_DIR}/include" "${SERIES_SOURCES}/llvm/include")
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
set(CMAKE_INCLUDE_CURRENT_DIR ON)
add_compile_options(-Wall -fPIC -fno-semantic-interposition
  -ffunction-sections -fdata-sections)
