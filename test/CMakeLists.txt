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
  set(host Device.cpp Features.cpp Launch.cpp Printf.cpp Reflection.cpp)
  list(TRANSFORM host PREPEND "${example}/")
  add_library(vulkan-host MODULE EXCLUDE_FROM_ALL vulkan-host.cpp graphics-host.cpp ${host})
  # It is copied to machines that have nothing but a driver.
  add_executable(check-device EXCLUDE_FROM_ALL check-device.cpp ${host})
  target_link_options(check-device PRIVATE -static-libstdc++ -static-libgcc)
  set_target_properties(check-device PROPERTIES SKIP_BUILD_RPATH ON)
  add_executable(vulkan-probe EXCLUDE_FROM_ALL ../utils/vulkan-probe.cpp ${host})
  add_dependencies(vulkan-host check-device vulkan-probe)
  foreach(target IN ITEMS vulkan-host check-device vulkan-probe)
    target_include_directories(${target} PRIVATE "${example}")
    target_compile_options(${target} PRIVATE
      -fexceptions -frtti -fvisibility=default -Wno-missing-field-initializers)
    target_link_libraries(${target} PRIVATE Vulkan::Vulkan SPIRV-Headers::SPIRV-Headers)
  endforeach()
endif()
