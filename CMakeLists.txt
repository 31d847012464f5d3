# Builds the patched SPIR-V target, llc and the clang driver, and links them to
# the distribution's static LLVM 19 libraries, which have no SPIR-V target.
cmake_minimum_required(VERSION 3.25)
project(SPIRVSeries LANGUAGES C CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")

include(ApplySeries)
include(PrebuiltLLVM)
include(QuickBuild)
add_subdirectory("${SERIES_TREE}/llvm/lib/Target/SPIRV" lib/Target/SPIRV)
get_property(layers GLOBAL PROPERTY SPIRV_LAYERS)
use_llvm_headers(${layers} LLVMSPIRVAnalysis)
if(EXISTS "${SERIES_TREE}/llvm/lib/Target/SPIRV/SPIRVPassConfig.cpp")
  use_llvm_headers(LLVMSPIRVCodeGen LLVMSPIRVDesc)
else()
  # Early in the series these are LLVM 19's backend, which cannot be one file.
  set_target_properties(LLVMSPIRVCodeGen LLVMSPIRVDesc PROPERTIES UNITY_BUILD OFF)
endif()
include(Tools)
include(Install)
add_subdirectory(test)
