add_spirv_layer(ControlFlow
  USES Spec Support Calls Utils Steps

  SOURCES
  SPIRVCheckStructure.cpp
  SPIRVConvergenceRegion.cpp
  SPIRVJoinSwitchEdges.cpp
  SPIRVKeepConvergence.cpp
  SPIRVLoopControls.cpp
  SPIRVLoopHints.cpp
  SPIRVLowerTraps.cpp
  SPIRVMakeReducible.cpp
  SPIRVStructurize.cpp
  SPIRVTrapsBeforeBarriers.cpp
  SPIRVUniformity.cpp
  )
