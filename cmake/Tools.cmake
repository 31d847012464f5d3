# The programs. Their CMake names have a prefix, because llc, clang and opt are
# imported targets already.
llvm_map_components_to_libnames(llvm_libraries
  AsmPrinter GlobalISel Linker IRReader MIRParser Passes nativecodegen
  ${LLVM_NATIVE_ARCH}AsmParser)
foreach(library IN LISTS library_targets)
  target_link_libraries(${library} PUBLIC ${llvm_libraries})
endforeach()

add_library(SPIRVBackend INTERFACE)
target_link_libraries(SPIRVBackend INTERFACE
  "$<LINK_GROUP:RESCAN,${library_targets}>")
# Most kernels compile in a few milliseconds, so start-up counts: no
# relocations to apply and as few shared libraries to load as possible.
target_link_options(SPIRVBackend INTERFACE
  -fuse-ld=lld-19 -no-pie -static-libstdc++ -static-libgcc
  LINKER:--gc-sections,--as-needed)

function(add_series_tool name)
  add_executable(series-${name} ${ARGN})
  set_target_properties(series-${name} PROPERTIES
    OUTPUT_NAME ${name}
    RUNTIME_OUTPUT_DIRECTORY "${LLVM_RUNTIME_OUTPUT_INTDIR}")
  target_link_libraries(series-${name} PRIVATE SPIRVBackend)
  llvm_update_compile_flags(series-${name})
endfunction()

add_series_tool(llc ${llc_sources})
target_include_directories(series-llc PRIVATE tools)

# These two read the backend's own headers.
add_series_tool(llvm-spirv
  tools/translator/Arguments.cpp tools/translator/llvm-spirv.cpp)
add_series_tool(spirv-device-flags
  tools/device-flags/VulkanDevices.cpp tools/device-flags/spirv-device-flags.cpp)
foreach(name IN ITEMS llvm-spirv spirv-device-flags)
  target_include_directories(series-${name} PRIVATE tools
    "${SERIES_SOURCES}/llvm/lib/Target/SPIRV" "${PROJECT_BINARY_DIR}/lib/Target/SPIRV")
endforeach()
# In a folder of its own, it hides the Translator only from those who name that.
set_target_properties(series-llvm-spirv PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/translator")

set(TOOL_NAME clang)
configure_file("${LLVM_CMAKE_DIR}/llvm-driver-template.cpp.in" clang-main.cpp)
# Under utils/check-series, the tree may not have the adapter yet.
if(clang_sources MATCHES "/Adapter\\.cpp")
  list(APPEND clang_sources tools/clspv/Arguments.cpp tools/clspv/Device.cpp)
endif()
add_series_tool(clang ${clang_sources})
target_include_directories(series-clang PRIVATE "${SERIES_SOURCES}/clang/lib/Driver"
  tools "${SERIES_SOURCES}/llvm/lib/Target/SPIRV" "${PROJECT_BINARY_DIR}/lib/Target/SPIRV")
# The mains use the whole namespace llvm, whose names clash with the AST's.
set(hlsl_sources ${clang_sources})
list(FILTER hlsl_sources INCLUDE REGEX "tools/clang/hlsl/")
set_source_files_properties(${clang_sources} PROPERTIES UNITY_GROUP driver)
set_source_files_properties(${hlsl_sources} PROPERTIES UNITY_GROUP hlsl)
set_target_properties(series-clang PROPERTIES UNITY_BUILD_MODE GROUP)
target_compile_definitions(series-clang PRIVATE
  CLANG_HAS_SPIRV_ADAPTER CLANG_STANDS_IN_FOR_CLSPV)
# Under this name, clang takes clspv's command line.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/clspv")
file(CREATE_LINK ../bin/clang "${PROJECT_BINARY_DIR}/clspv/clspv" SYMBOLIC)
precompile(series-clang clang/Driver/Compilation clang/Driver/Driver
  clang/Frontend/CompilerInstance clang/Frontend/FrontendDiagnostic
  clang/Frontend/TextDiagnosticPrinter)

# The targets of the package Clang would bring in the shared libLLVM.
file(GLOB clang_archives "${LLVM_LIBRARY_DIR}/libclang[A-Z]*.a")
list(FILTER clang_archives EXCLUDE REGEX "libclang(Tidy|Daemon)")
llvm_map_components_to_libnames(clang_llvm_libraries
  Coverage Extensions FrontendDriver FrontendHLSL FrontendOpenMP LTO Option
  WindowsDriver)
target_link_libraries(series-clang PRIVATE
  ${clang_archives} ${clang_llvm_libraries})

# clang looks for its headers relative to its own path.
set(resources "${LLVM_LIBRARY_OUTPUT_INTDIR}/clang/${LLVM_VERSION_MAJOR}")
set(header_folders "${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include"
  "${PROJECT_SOURCE_DIR}/clang/lib/Headers" "${PROJECT_SOURCE_DIR}/tools/clspv/include")
if(hlsl_sources)
  list(APPEND header_folders "${PROJECT_SOURCE_DIR}/tools/clang/hlsl/include")
endif()
list(TRANSFORM header_folders APPEND "/*" OUTPUT_VARIABLE patterns)
file(GLOB headers CONFIGURE_DEPENDS ${patterns})
file(MAKE_DIRECTORY "${resources}/include")
foreach(header IN LISTS headers)
  cmake_path(GET header FILENAME name)
  file(CREATE_LINK "${header}" "${resources}/include/${name}" SYMBOLIC)
endforeach()

# The prebuilt driver of opt refers to every target that LLVM was built with.
add_series_tool(opt "${PROJECT_SOURCE_DIR}/utils/opt.cpp")
# Under utils/check-series, the tree may not have DraftOutput.h yet.
target_include_directories(series-opt PRIVATE llvm/include)
list(REMOVE_ITEM LLVM_TARGETS_TO_BUILD SPIRV)
llvm_map_components_to_libnames(opt_libraries Extensions ${LLVM_TARGETS_TO_BUILD})
target_link_libraries(series-opt PRIVATE
  "${LLVM_LIBRARY_DIR}/libLLVMOptDriver.a" ${opt_libraries})

# A pass plugin takes LLVM from the program that loads it, and may need a part
# that the program does not. It brings its own C++ library.
set(for_plugins Analysis Core Demangle ipo Passes ScalarOpts Support TransformUtils)
list(TRANSFORM for_plugins REPLACE ".+" "${LLVM_LIBRARY_DIR}/libLLVM\\0.a")
list(JOIN for_plugins "," for_plugins)
foreach(tool IN ITEMS series-clang series-opt)
  target_link_options(${tool} PRIVATE
    "LINKER:--whole-archive,${for_plugins},--no-whole-archive"
    "LINKER:--export-dynamic-symbol=_Z*4llvm*,--export-dynamic-symbol=LLVM*")
endforeach()

add_series_tool(spirv-jit-example "${PROJECT_SOURCE_DIR}/examples/jit.cpp")
add_series_tool(spirv-bench-probe "${PROJECT_SOURCE_DIR}/utils/bench-probe.cpp")
target_include_directories(series-spirv-bench-probe PRIVATE tools)
use_llvm_headers(series-llc series-spirv-jit-example series-spirv-bench-probe)
