# How a project of yours would use the installed backend.
cmake_minimum_required(VERSION 3.25)
project(SPIRVJITExample C CXX)

find_package(SPIRVBackend REQUIRED)
add_executable(jit jit.cpp)
target_link_libraries(jit PRIVATE SPIRVBackend)
