add_spirv_layer(Intrinsics
  USES Spec Support Calls Utils Steps

  SOURCES
  SPIRVAtomicAccess.cpp
  SPIRVCheckOverloads.cpp
  SPIRVExactArithmetic.cpp
  SPIRVExpandAtomics.cpp
  SPIRVExpandBFloat.cpp
  SPIRVExpandFloatIntrinsics.cpp
  SPIRVExpandIntegerIntrinsics.cpp
  SPIRVExpandMemoryIntrinsics.cpp
  SPIRVExpandNarrowAtomics.cpp
  SPIRVExpandNewerIR.cpp
  SPIRVExpandVectorIntrinsics.cpp
  SPIRVExpandWideIntegers.cpp
  SPIRVFloatBits.cpp
  SPIRVGuardPoison.cpp
  SPIRVLowerIntrinsics.cpp
  SPIRVLowerRounding.cpp
  )
