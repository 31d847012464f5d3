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
  SPIRVJoinSwitchEdges.cpp
  SPIRVLoopControls.cpp
  SPIRVLowerAnnotations.cpp
  SPIRVLowerTraps.cpp
  SPIRVLowerVariadics.cpp
  SPIRVMoveBuiltIns.cpp
  SPIRVPrepareGlobals.cpp
  SPIRVRelocateGlobals.cpp
  SPIRVResolveMetadata.cpp
  SPIRVRunLLVMLowerings.cpp
  SPIRVSourceAttributes.cpp
  SPIRVWidenPointers.cpp
  )
