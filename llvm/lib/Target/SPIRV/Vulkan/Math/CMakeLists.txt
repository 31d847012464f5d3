add_spirv_layer(Vulkan/Math
  USES Spec Support Calls Utils Steps Builtins Intrinsics

  SOURCES
  SPIRVClassesByBits.cpp
  SPIRVExpandConversions.cpp
  SPIRVExpandKernelOperations.cpp
  SPIRVExpandOpenCLStd.cpp
  SPIRVFormMultiplyAdds.cpp
  SPIRVLinkLibclc.cpp
  SPIRVLowerMath.cpp
  SPIRVTightenArithmetic.cpp
  )
