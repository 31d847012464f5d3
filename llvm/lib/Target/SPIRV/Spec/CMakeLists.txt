include(${SPIRV_SOURCE_DIR}/SPIRVRecordFiles.cmake)
list(TRANSFORM spirv_record_files REPLACE ".+" "include \"\\0\"\n" OUTPUT_VARIABLE lines)
string(JOIN "" text ${lines})
file(CONFIGURE OUTPUT SPIRVAllRecords.td CONTENT "${text}")
# TableGen's rule would only look for changes in the folders that it is given.
list(TRANSFORM spirv_record_files PREPEND ${SPIRV_SOURCE_DIR}/
  OUTPUT_VARIABLE LLVM_TARGET_DEPENDS)

set(LLVM_TARGET_DEFINITIONS ${CMAKE_CURRENT_BINARY_DIR}/SPIRVAllRecords.td)
set(TABLEGEN_OUTPUT)
tablegen(LLVM SPIRVGenRecords.inc -gen-searchable-tables -I ${SPIRV_SOURCE_DIR})
add_public_tablegen_target(SPIRVRecordsTableGen)

add_spirv_layer(Spec
  SOURCES
  SPIRVTables.cpp
  )
