# Builds the SPIR-V target, llc and the clang driver, and links them to the
# distribution's static LLVM libraries, without any SPIR-V target of LLVM's own.
cmake_minimum_required(VERSION 3.25)
project(SPIRVSeries LANGUAGES C CXX)

set(SPIRV_SERIES_LLVM 22 CACHE STRING "The LLVM to build against: 22 or 19")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")

# It says where the sources are, in SERIES_SOURCES, and lists those of the tools.
include(SourcesFor${SPIRV_SERIES_LLVM})
include(PrebuiltLLVM)
include(QuickBuild)
add_subdirectory("${SERIES_SOURCES}/llvm/lib/Target/SPIRV" lib/Target/SPIRV)
set(target_libraries LLVMSPIRVCodeGen LLVMSPIRVDesc LLVMSPIRVInfo)
# Early in the series, LLVM 19's backend has one more.
if(TARGET series-LLVMSPIRVAnalysis)
  list(APPEND target_libraries LLVMSPIRVAnalysis)
endif()
list(TRANSFORM target_libraries PREPEND series- OUTPUT_VARIABLE library_targets)
get_property(layers GLOBAL PROPERTY SPIRV_LAYERS)
use_llvm_headers(${layers})
if(EXISTS "${SERIES_SOURCES}/llvm/lib/Target/SPIRV/SPIRVPassConfig.cpp")
  use_llvm_headers(${library_targets})
else()
  # Early in the series these are LLVM 19's backend, which cannot be one file.
  set_target_properties(${library_targets} PROPERTIES UNITY_BUILD OFF)
endif()
include(Tools)
include(Libclc)
include(Install)
add_subdirectory(test)
