add_spirv_layer(Vulkan/Memory
  USES Spec Support Calls Utils Steps Intrinsics Vulkan/Interface

  SOURCES
  SPIRVBlockLayout.cpp
  SPIRVExpandAsyncCopies.cpp
  SPIRVExpandCopies.cpp
  SPIRVMemoryObject.cpp
  SPIRVNullableLoads.cpp
  SPIRVOrderAtomics.cpp
  SPIRVPointerOrigins.cpp
  SPIRVPointersAsNumbers.cpp
  SPIRVPoolObjects.cpp
  SPIRVResolvePointers.cpp
  SPIRVSeparatePointers.cpp
  SPIRVShaderImages.cpp
  SPIRVTexelAccess.cpp
  SPIRVTextures.cpp
  )
