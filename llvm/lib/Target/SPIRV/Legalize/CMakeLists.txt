add_spirv_layer(Legalize
  USES Spec Support Calls Utils Steps

  SOURCES
  SPIRVCarrierBuilder.cpp
  SPIRVCleanUp.cpp
  SPIRVLegalizeBitcasts.cpp
  SPIRVLegalizeMemory.cpp
  SPIRVLegalizeNarrowIntegers.cpp
  SPIRVLegalizeOperations.cpp
  SPIRVLegalizeVariables.cpp
  SPIRVLegalizeVectors.cpp
  SPIRVLegalizeWideIntegers.cpp
  SPIRVVectorPieces.cpp
  )
