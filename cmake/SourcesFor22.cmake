# With LLVM 22, every source is ours and no patch is applied. Only the lit tests
# come from the tree of the series, which utils/lit brings up to date.
set(SERIES_TREE "${PROJECT_BINARY_DIR}/llvm-project" CACHE PATH
  "Where the series is applied")
set(SERIES_SOURCES "${PROJECT_SOURCE_DIR}")

file(GLOB llc_sources CONFIGURE_DEPENDS tools/llc/*.cpp)
file(GLOB_RECURSE clang_sources CONFIGURE_DEPENDS clang/*.cpp tools/clang/*.cpp)
