add_spirv_layer(Pointers
  USES Spec Support Calls Utils Steps

  SOURCES
  SPIRVDeducePointees.cpp
  SPIRVEmitIntrinsics.cpp
  SPIRVImageAccess.cpp
  SPIRVOffsetsToIndices.cpp
  )
