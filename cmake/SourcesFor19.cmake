# With LLVM 19, the sources are LLVM's own with the series applied. That is done
# again whenever the series or the list of our files changes.
set(SERIES_TREE "${PROJECT_BINARY_DIR}/llvm-project" CACHE PATH
  "Where the series is applied")
option(SERIES_APPLY "Whether to apply the series, or take the tree as it is" ON)
if(SERIES_APPLY)
  find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
  file(GLOB_RECURSE our_files CONFIGURE_DEPENDS llvm/* clang/* tools/clang/adapter/*)
  file(GLOB patches llvm/patches/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${patches})
  execute_process(
    COMMAND "${Python3_EXECUTABLE}" "${PROJECT_SOURCE_DIR}/utils/series"
            --tree "${SERIES_TREE}" apply
    COMMAND_ERROR_IS_FATAL ANY)
endif()
set(SERIES_SOURCES "${SERIES_TREE}")

file(GLOB llc_sources "${SERIES_TREE}/llvm/tools/llc/*.cpp")
# Our SPIRV.cpp takes the place of the one in the prebuilt driver library.
file(GLOB_RECURSE clang_sources "${SERIES_TREE}/clang/*.cpp")
# These need private headers, so only a build of the whole tree compiles them.
list(FILTER clang_sources EXCLUDE REGEX "/clang/lib/CodeGen/[^/]*$")
list(APPEND clang_sources "${PROJECT_BINARY_DIR}/clang-main.cpp")
# Upstream's files disagree about names, so they cannot be compiled as one. The
# precompiled headers would make one's uses of the name "driver" ambiguous.
set(upstream_sources ${clang_sources})
list(FILTER upstream_sources EXCLUDE REGEX /SPIRVAdapter/)
set_source_files_properties(${upstream_sources}
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties("${SERIES_TREE}/clang/tools/driver/cc1as_main.cpp"
  PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
