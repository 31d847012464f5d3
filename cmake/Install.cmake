# Installs the tools, and the backend as a CMake package; see docs/library.md.
install(TARGETS series-llc series-clang)
install(DIRECTORY "${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include"
  DESTINATION "lib/clang/${LLVM_VERSION_MAJOR}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/llvm/include/" DESTINATION include)

foreach(library IN LISTS target_libraries)
  install(FILES "$<TARGET_FILE:${library}>" DESTINATION lib)
endforeach()
configure_file(cmake/SPIRVBackendConfig.cmake.in SPIRVBackendConfig.cmake @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/SPIRVBackendConfig.cmake"
  DESTINATION lib/cmake/SPIRVBackend)
