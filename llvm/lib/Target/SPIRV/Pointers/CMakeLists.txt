add_spirv_layer(Pointers
  USES Spec Support Calls

  SOURCES
  SPIRVDeducePointees.cpp
  SPIRVEmitIntrinsics.cpp
  SPIRVImageAccess.cpp
  SPIRVOffsetsToIndices.cpp
  )
