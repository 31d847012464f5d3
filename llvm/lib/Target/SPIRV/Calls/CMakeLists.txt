add_spirv_layer(Calls
  USES Spec Support

  SOURCES
  SPIRVBFloatOperations.cpp
  SPIRVCheckInstructionCall.cpp
  SPIRVInstructionCall.cpp
  SPIRVTypeRequirements.cpp
  )
