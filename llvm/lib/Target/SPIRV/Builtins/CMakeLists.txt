add_spirv_layer(Builtins
  USES Spec Support Calls Utils Steps

  SOURCES
  SPIRVBuiltinName.cpp
  SPIRVLowerAnyLength.cpp
  SPIRVLowerArithmetic.cpp
  SPIRVLowerAtomics.cpp
  SPIRVLowerBuiltins.cpp
  SPIRVLowerEnqueue.cpp
  SPIRVLowerFPBuiltins.cpp
  SPIRVLowerImages.cpp
  SPIRVLowerToIR.cpp
  SPIRVOpenCLLowering.cpp
  SPIRVRespellFormats.cpp
  )
