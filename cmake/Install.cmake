# A relocatable prefix, and its packages; see docs/install.md. All that has the
# name of a part of LLVM goes into a folder of its own.
set(private lib/spirv-series)
install(TARGETS series-llc series-clang DESTINATION ${private}/bin)
foreach(folder IN ITEMS "${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include"
                        "${PROJECT_SOURCE_DIR}/clang/lib/Headers")
  install(DIRECTORY "${folder}/"
    DESTINATION ${private}/lib/clang/${LLVM_VERSION_MAJOR}/include)
endforeach()
install(DIRECTORY llvm/include DESTINATION ${private})
foreach(library IN LISTS target_libraries)
  install(FILES "$<TARGET_FILE:${library}>" DESTINATION ${private}/lib)
endforeach()

# clang takes its default target from the name that it is called by.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/links")
foreach(link IN ITEMS spirv64-clang spirv-llc)
  string(REGEX REPLACE ".*-" "../${private}/bin/" tool ${link})
  file(CREATE_LINK ${tool} "${PROJECT_BINARY_DIR}/links/${link}" SYMBOLIC)
endforeach()
install(DIRECTORY "${PROJECT_BINARY_DIR}/links/" DESTINATION bin)

configure_file(cmake/SPIRVBackendConfig.cmake.in SPIRVBackendConfig.cmake @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/SPIRVBackendConfig.cmake"
  DESTINATION lib/cmake/SPIRVBackend)
install(FILES cmake/SPIRVKernelsConfig.cmake DESTINATION lib/cmake/SPIRVKernels)
install(FILES LICENSE README.md DESTINATION share/doc/spirv-series)
install(DIRECTORY docs examples DESTINATION share/doc/spirv-series
  PATTERN __pycache__ EXCLUDE)

file(READ llvm/include/llvm/Target/SPIRV/Version.h version_header)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" CPACK_PACKAGE_VERSION
  "${version_header}")
set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME spirv-series)
set(CPACK_PACKAGE_CONTACT "SPIR-V series maintainers <maintainers@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "OpenCL C and LLVM IR to SPIR-V compiler")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS spirv-tools)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "llvm-19-dev, libzstd-dev, zlib1g-dev")
include(CPack)
