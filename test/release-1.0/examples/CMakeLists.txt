# How a project of yours would use the installed package.
cmake_minimum_required(VERSION 3.25)
project(SPIRVExamples C CXX)

find_package(SPIRVKernels REQUIRED)
spirv_add_module(kernels SOURCES smooth.cl matvec.cl
  OPTIONS -O2
    --spirv-ext=+SPV_INTEL_maximum_registers,+SPV_INTEL_fpga_cluster_attributes)

find_package(SPIRVBackend REQUIRED)
add_executable(jit jit.cpp)
target_link_libraries(jit PRIVATE SPIRVBackend)
