# OpenCL's mathematics for Vulkan. The tools look for it relative to their
# own path.
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
set(libclc "${LLVM_LIBRARY_OUTPUT_INTDIR}/spirv/libclc.bc")
file(GLOB_RECURSE own_functions CONFIGURE_DEPENDS libclc/*)
add_custom_command(OUTPUT "${libclc}"
  COMMAND "${Python3_EXECUTABLE}" -m spirv_series.libclc "${libclc}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/utils/lib"
  DEPENDS utils/lib/spirv_series/libclc.py ${own_functions} VERBATIM)
add_custom_target(series-libclc ALL DEPENDS "${libclc}")
