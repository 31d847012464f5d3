# The lit suites: upstream's SPIR-V tests and ours, as they lie in the tree.
foreach(SUITE IN ITEMS llvm clang)
  configure_file(lit.site.cfg.py.in "${SUITE}/lit.site.cfg.py" @ONLY)
endforeach()

find_package(GTest QUIET)
file(GLOB unit_tests "${SERIES_SOURCES}/llvm/unittests/Target/SPIRV/*Test.cpp")
if(GTest_FOUND AND unit_tests)
  add_executable(SPIRVTests EXCLUDE_FROM_ALL ${unit_tests})
  target_include_directories(SPIRVTests PRIVATE
    "${SERIES_SOURCES}/llvm/lib/Target/SPIRV")
  target_link_libraries(SPIRVTests PRIVATE SPIRVBackend GTest::gtest_main)
endif()

add_executable(translate-twice translate-twice.cpp)
target_link_libraries(translate-twice PRIVATE SPIRVBackend)
