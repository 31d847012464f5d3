cmake_minimum_required(VERSION 3.25)
project(Kernels NONE)

find_package(SPIRVKernels REQUIRED)
spirv_add_module(both SOURCES kernel.cl scale.cl OPTIONS -O2)
spirv_add_module(whole SOURCES kernel.cl scale.cl WHOLE_PROGRAM OPTIONS -O2)
