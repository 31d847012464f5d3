add_spirv_layer(Vulkan/Interface
  USES Spec Support Calls Utils Steps Globals

  SOURCES
  SPIRVBindResources.cpp
  SPIRVFinishInterface.cpp
  SPIRVHandleFacts.cpp
  SPIRVHandlesAsNumbers.cpp
  SPIRVHostInterface.cpp
  SPIRVImageFormats.cpp
  SPIRVInlineForShaders.cpp
  SPIRVInterpolate.cpp
  SPIRVKernelInterface.cpp
  SPIRVKernelReflection.cpp
  SPIRVLocalMemory.cpp
  SPIRVLowerPrintf.cpp
  SPIRVNarrowIds.cpp
  SPIRVNormalizeSamplers.cpp
  SPIRVProgramMemory.cpp
  SPIRVResources.cpp
  SPIRVShaderIntrinsics.cpp
  SPIRVWorkGroupFunctions.cpp
  SPIRVWorkItemIds.cpp
  )
