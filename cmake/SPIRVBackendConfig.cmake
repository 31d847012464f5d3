# Gives the target SPIRVBackend, for the LLVM that the project has found. Where it
# has found none, it gets the newest for which the library is installed.
if(TARGET SPIRVBackend)
  return()
endif()
if(LLVM_DIR)
  include(CMakeFindDependencyMacro)
  find_dependency(LLVM CONFIG)
  set(spirv_choice "${CMAKE_CURRENT_LIST_DIR}/SPIRVBackend-${LLVM_VERSION_MAJOR}.cmake")
else()
  file(GLOB spirv_choices "${CMAKE_CURRENT_LIST_DIR}/SPIRVBackend-*.cmake")
  list(GET spirv_choices -1 spirv_choice)
endif()

if(EXISTS "${spirv_choice}")
  include("${spirv_choice}")
else()
  set(SPIRVBackend_FOUND FALSE)
  string(CONCAT SPIRVBackend_NOT_FOUND_MESSAGE
    "The project uses LLVM ${LLVM_VERSION_MAJOR}, and the library is not installed "
    "for that. It can be built for LLVM 22, and with SPIRV_SERIES_LLVM=19 for 19.")
endif()
