# Compiles smooth.cl for Vulkan, and a host that runs it: run_smooth smooth.spv
cmake_minimum_required(VERSION 3.25)
project(SPIRVOnVulkan CXX)

find_package(SPIRVKernels REQUIRED)
spirv_add_module(smooth SOURCES ../smooth.cl
  OPTIONS -O2 -w --target=spirv32-unknown-vulkan1.1)

find_package(Vulkan REQUIRED)
find_package(SPIRV-Headers REQUIRED)
add_executable(run_smooth run_smooth.cpp Device.cpp Features.cpp Launch.cpp
  Printf.cpp Reflection.cpp)
target_compile_features(run_smooth PRIVATE cxx_std_17)
target_link_libraries(run_smooth PRIVATE Vulkan::Vulkan SPIRV-Headers::SPIRV-Headers)
