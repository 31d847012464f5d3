include(GatherRecords.cmake)
gather_spirv_records(${SPIRV_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR}/SPIRVAllRecords.td)

set(LLVM_TARGET_DEFINITIONS ${CMAKE_CURRENT_BINARY_DIR}/SPIRVAllRecords.td)
set(TABLEGEN_OUTPUT)
tablegen(LLVM SPIRVGenRecords.inc -gen-searchable-tables -I ${SPIRV_SOURCE_DIR})
add_public_tablegen_target(SPIRVRecordsTableGen)

add_spirv_layer(Spec
  SOURCES
  SPIRVTables.cpp
  )
