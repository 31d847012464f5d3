add_spirv_layer(Prepare
  USES Spec Support Calls

  SOURCES
  SPIRVAnnotations.cpp
  SPIRVBreakCycles.cpp
  SPIRVCheckConstants.cpp
  SPIRVCheckMetadata.cpp
  SPIRVCheckPortability.cpp
  SPIRVExpandConstants.cpp
  SPIRVFoldKernelTwins.cpp
  SPIRVForwarders.cpp
  SPIRVLowerAnnotations.cpp
  SPIRVLowerTraps.cpp
  SPIRVPrepareGlobals.cpp
  SPIRVRelocateGlobals.cpp
  SPIRVResolveMetadata.cpp
  SPIRVRunLLVMLowerings.cpp
  SPIRVSourceAttributes.cpp
  )
