add_spirv_layer(Vulkan/Memory
  USES Spec Support Calls Utils Steps Intrinsics Vulkan/Interface

  SOURCES
  SPIRVExpandAsyncCopies.cpp
  SPIRVExpandCopies.cpp
  SPIRVMemoryObject.cpp
  SPIRVNullableLoads.cpp
  SPIRVOrderAtomics.cpp
  SPIRVPointerOrigins.cpp
  SPIRVPointersAsNumbers.cpp
  SPIRVPoolObjects.cpp
  SPIRVResolvePointers.cpp
  SPIRVShaderImages.cpp
  )
