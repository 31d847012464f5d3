add_spirv_layer(Calls
  USES Spec Support

  SOURCES
  SPIRVBFloatOperations.cpp
  SPIRVBuildIf.cpp
  SPIRVCheckInstructionCall.cpp
  SPIRVInstructionCall.cpp
  SPIRVInvariants.cpp
  SPIRVLanewise.cpp
  SPIRVTypeRequirements.cpp
  )
