# The lit suites: upstream's SPIR-V tests and ours, as they lie in the tree.
foreach(SUITE IN ITEMS llvm clang)
  configure_file(lit.site.cfg.py.in "${SUITE}/lit.site.cfg.py" @ONLY)
endforeach()

find_package(GTest QUIET)
file(GLOB unit_tests "${SERIES_SOURCES}/llvm/unittests/Target/SPIRV/*Test.cpp")
if(GTest_FOUND AND unit_tests)
  add_executable(SPIRVTests EXCLUDE_FROM_ALL ${unit_tests})
  target_include_directories(SPIRVTests PRIVATE
    "${SERIES_SOURCES}/llvm/lib/Target/SPIRV" "${PROJECT_BINARY_DIR}/lib/Target/SPIRV")
  target_link_libraries(SPIRVTests PRIVATE SPIRVBackend GTest::gtest_main)
endif()

add_executable(translate-twice translate-twice.cpp)
target_link_libraries(translate-twice PRIVATE SPIRVBackend)

# The example's host for Vulkan, once utils/setup has installed a driver.
list(APPEND CMAKE_PREFIX_PATH
  "$ENV{SPIRV_SERIES_CACHE}/lavapipe" "$ENV{SPIRV_SERIES_CACHE}/spirv-headers")
find_package(Vulkan QUIET)
find_package(SPIRV-Headers QUIET)
if(Vulkan_FOUND AND SPIRV-Headers_FOUND)
  set(example "${PROJECT_SOURCE_DIR}/examples/vulkan")
  add_library(vulkan-host MODULE EXCLUDE_FROM_ALL vulkan-host.cpp graphics-host.cpp
    "${example}/Device.cpp" "${example}/Launch.cpp")
  target_include_directories(vulkan-host PRIVATE "${example}")
  target_compile_options(vulkan-host PRIVATE
    -fexceptions -frtti -fvisibility=default -Wno-missing-field-initializers)
  target_link_libraries(vulkan-host PRIVATE
    Vulkan::Vulkan SPIRV-Headers::SPIRV-Headers)
endif()
