add_spirv_layer(Vulkan/Interface
  USES Spec Support Calls Utils Steps Globals

  SOURCES
  SPIRVBindResources.cpp
  SPIRVFinishInterface.cpp
  SPIRVHandlesAsNumbers.cpp
  SPIRVInlineForShaders.cpp
  SPIRVInterpolate.cpp
  SPIRVKernelInterface.cpp
  SPIRVNormalizeSamplers.cpp
  SPIRVResources.cpp
  SPIRVShaderIntrinsics.cpp
  )
