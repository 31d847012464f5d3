# The lit suites: upstream's SPIR-V tests and ours, as they lie in the tree.
foreach(SUITE IN ITEMS llvm clang)
  configure_file(lit.site.cfg.py.in "${SUITE}/lit.site.cfg.py" @ONLY)
endforeach()

find_package(GTest QUIET)
set(unit_test "${SERIES_TREE}/llvm/unittests/Target/SPIRV/SPIRVAPITest.cpp")
if(GTest_FOUND AND EXISTS "${unit_test}")
  # Upstream's unit test beside it needs LLVM's own fork of googletest.
  add_executable(SPIRVTests EXCLUDE_FROM_ALL "${unit_test}")
  target_link_libraries(SPIRVTests PRIVATE SPIRVBackend GTest::gtest_main)
endif()
