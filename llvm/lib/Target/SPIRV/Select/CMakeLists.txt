add_spirv_layer(Select
  USES Spec Support Calls Utils Steps Module

  SOURCES
  SPIRVFunctionCode.cpp
  SPIRVInstructionSelector.cpp
  SPIRVSelectCalls.cpp
  SPIRVSelectDecorations.cpp
  SPIRVSelectMemory.cpp
  SPIRVSelectValues.cpp
  )
