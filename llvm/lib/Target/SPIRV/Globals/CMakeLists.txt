add_spirv_layer(Globals
  USES Spec Support Calls Utils Steps

  SOURCES
  SPIRVBreakCycles.cpp
  SPIRVCheckConstants.cpp
  SPIRVCheckPortability.cpp
  SPIRVFunctionAddresses.cpp
  SPIRVInitializeLocalMemory.cpp
  SPIRVKernelCalls.cpp
  SPIRVMoveBuiltIns.cpp
  SPIRVMovePrintedStrings.cpp
  SPIRVPossibleCallees.cpp
  SPIRVPrepareGlobals.cpp
  SPIRVRelocateGlobals.cpp
  SPIRVRemoveAliases.cpp
  SPIRVResolveIndirectCalls.cpp
  SPIRVWidenPointers.cpp
  )
