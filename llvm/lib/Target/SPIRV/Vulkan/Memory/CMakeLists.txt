add_spirv_layer(Vulkan/Memory
  USES Spec Support Calls Utils Steps Intrinsics Vulkan/Interface

  SOURCES
  SPIRVAddressMap.cpp
  SPIRVBlockLayout.cpp
  SPIRVConditionalLoads.cpp
  SPIRVCutChains.cpp
  SPIRVExpandAsyncCopies.cpp
  SPIRVExpandCopies.cpp
  SPIRVGlobalMemory.cpp
  SPIRVLocalViews.cpp
  SPIRVMemoryObject.cpp
  SPIRVOrderAtomics.cpp
  SPIRVPointerOrigins.cpp
  SPIRVPointersAsNumbers.cpp
  SPIRVPoolObjects.cpp
  SPIRVResolvePointers.cpp
  SPIRVSeparatePointers.cpp
  SPIRVShaderAccess.cpp
  SPIRVShaderImages.cpp
  SPIRVTaggedAddresses.cpp
  SPIRVTexelAccess.cpp
  SPIRVTextures.cpp
  )
