# A relocatable prefix, and its packages; see docs/install.md. All that has the
# name of a part of LLVM goes into a folder of its own. The two builds can share
# a prefix, so what differs between them has the version in its path.
set(private lib/spirv-series)
set(major ${LLVM_VERSION_MAJOR})
foreach(folder IN LISTS header_folders)
  install(DIRECTORY "${folder}/"
    DESTINATION ${private}/llvm-${major}/lib/clang/${major}/include)
endforeach()
install(FILES "${libclc}" DESTINATION ${private}/llvm-${major}/lib/spirv)
install(DIRECTORY llvm/include DESTINATION ${private})
install(TARGETS ${library_targets} DESTINATION ${private}/llvm-${major}/lib)

set(links "${PROJECT_BINARY_DIR}/links")
file(REMOVE_RECURSE "${links}")
file(MAKE_DIRECTORY "${links}/own/bin" "${links}/default/bin"
  "${links}/default/${private}/translator" "${links}/default/${private}/clspv")
# clang takes its default target from the name that it is called by.
foreach(name IN ITEMS spirv64-clang spirv-llc)
  string(REGEX REPLACE ".*-" "" tool ${name})
  install(TARGETS series-${tool} DESTINATION ${private}/llvm-${major}/bin)
  set(program ${private}/llvm-${major}/bin/${tool})
  file(CREATE_LINK ../${program} "${links}/own/bin/${name}-${major}" SYMBOLIC)
  file(CREATE_LINK ../${program} "${links}/default/bin/${name}" SYMBOLIC)
endforeach()
install(TARGETS series-llvm-spirv DESTINATION ${private}/llvm-${major}/translator)
file(CREATE_LINK ../llvm-${major}/translator/llvm-spirv
  "${links}/default/${private}/translator/llvm-spirv" SYMBOLIC)
file(CREATE_LINK ../llvm-${major}/bin/clang
  "${links}/default/${private}/clspv/clspv" SYMBOLIC)
install(TARGETS series-spirv-device-flags DESTINATION ${private}/llvm-${major}/bin)
file(CREATE_LINK ../${private}/llvm-${major}/bin/spirv-device-flags
  "${links}/default/bin/spirv-device-flags" SYMBOLIC)
install(DIRECTORY "${links}/own/" DESTINATION .)
# The names without a version are LLVM 22's, in whatever order the two come.
install(CODE "
  if(${major} EQUAL 22 OR
     NOT EXISTS \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${private}/llvm-22\")
    file(INSTALL [[${links}/default/]] DESTINATION \"\${CMAKE_INSTALL_PREFIX}\")
  endif()")

configure_file(cmake/SPIRVBackendTarget.cmake.in SPIRVBackend-${major}.cmake @ONLY)
install(FILES cmake/SPIRVBackendConfig.cmake
  "${PROJECT_BINARY_DIR}/SPIRVBackend-${major}.cmake"
  DESTINATION lib/cmake/SPIRVBackend)
install(FILES cmake/SPIRVKernelsConfig.cmake DESTINATION lib/cmake/SPIRVKernels)
install(FILES CHANGELOG.md LICENSE README.md DESTINATION share/doc/spirv-series)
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
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "llvm-22-dev | llvm-19-dev, libzstd-dev, zlib1g-dev")

# A package has both builds, and brings them up to date first.
cmake_path(GET SERIES_TREE PARENT_PATH default_build)
configure_file(cmake/BuildBoth.cmake.in BuildBoth.cmake @ONLY)
set(CPACK_INSTALL_SCRIPTS "${PROJECT_BINARY_DIR}/BuildBoth.cmake")
set(CPACK_INSTALL_CMAKE_PROJECTS
  "${default_build};${PROJECT_NAME};ALL;/"
  "${default_build}/llvm-19;${PROJECT_NAME};ALL;/")
include(CPack)
