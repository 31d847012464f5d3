add_spirv_layer(Runtime
  USES Spec Support Calls Utils Steps

  SOURCES
  SPIRVRuntimeComplex.cpp
  SPIRVRuntimeMath.cpp
  SPIRVRuntimeStrings.cpp
  SPIRVSupplyRuntime.cpp
  )
