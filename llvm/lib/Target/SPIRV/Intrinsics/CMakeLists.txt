add_spirv_layer(Intrinsics
  USES Spec Support Calls

  SOURCES
  SPIRVExpandAtomics.cpp
  SPIRVExpandBFloat.cpp
  SPIRVExpandFloatIntrinsics.cpp
  SPIRVExpandIntegerIntrinsics.cpp
  SPIRVExpandNewerIR.cpp
  SPIRVExpandOperations.cpp
  SPIRVExpandVectorIntrinsics.cpp
  SPIRVExpandWideIntegers.cpp
  SPIRVLowerIntrinsics.cpp
  SPIRVLowerRounding.cpp
  )
