# Unpacks LLVM into SERIES_TREE and applies the series, again whenever the
# series or the list of our files changes.
if(SERIES_TREE)
  # utils/check-series brings a tree of its own.
  return()
endif()
set(SERIES_TREE "${PROJECT_BINARY_DIR}/llvm-project")

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
file(GLOB_RECURSE our_files CONFIGURE_DEPENDS llvm/* clang/*)
file(GLOB patches llvm/patches/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${patches})
execute_process(
  COMMAND "${Python3_EXECUTABLE}" "${PROJECT_SOURCE_DIR}/utils/series"
          --tree "${SERIES_TREE}" apply
  COMMAND_ERROR_IS_FATAL ANY)
