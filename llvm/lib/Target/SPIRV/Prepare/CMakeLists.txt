add_spirv_layer(Prepare
  USES Spec Support Calls

  SOURCES
  SPIRVAnnotations.cpp
  SPIRVBreakCycles.cpp
  SPIRVCheckMetadata.cpp
  SPIRVExpandConstants.cpp
  SPIRVFoldKernelTwins.cpp
  SPIRVLowerAnnotations.cpp
  SPIRVPrepareGlobals.cpp
  SPIRVRelocateGlobals.cpp
  SPIRVResolveMetadata.cpp
  SPIRVRunLLVMLowerings.cpp
  SPIRVSourceAttributes.cpp
  )
