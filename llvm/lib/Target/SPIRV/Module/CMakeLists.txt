add_spirv_layer(Module
  USES Spec Support Calls Utils Steps

  SOURCES
  SPIRVAddressSpaces.cpp
  SPIRVContraction.cpp
  SPIRVGlobalConstants.cpp
  SPIRVGlobalFunctions.cpp
  SPIRVGlobalObjects.cpp
  SPIRVGlobalRegistry.cpp
  SPIRVGlobalTypes.cpp
  SPIRVInterfaces.cpp
  SPIRVModuleAnalysis.cpp
  SPIRVModuleBuilder.cpp
  SPIRVShaderInterface.cpp
  SPIRVShaderTypes.cpp
  SPIRVSharedMemory.cpp
  )
