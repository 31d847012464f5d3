add_spirv_layer(Vulkan/Math
  USES Spec Support Calls Utils Steps Builtins Intrinsics Vulkan/Interface

  SOURCES
  SPIRVExpandConversions.cpp
  SPIRVExpandKernelOperations.cpp
  SPIRVExpandOpenCLStd.cpp
  SPIRVLinkLibclc.cpp
  SPIRVLowerMath.cpp
  SPIRVTightenArithmetic.cpp
  )
