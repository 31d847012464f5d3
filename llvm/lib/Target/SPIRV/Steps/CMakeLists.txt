add_spirv_layer(Steps
  USES Spec Support Calls

  SOURCES
  SPIRVRewriter.cpp
  SPIRVStep.cpp
  )
