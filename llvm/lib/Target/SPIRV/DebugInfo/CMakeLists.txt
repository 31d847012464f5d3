add_spirv_layer(DebugInfo
  USES Spec Support Calls Utils Steps Module Select

  SOURCES
  SPIRVDebugEntities.cpp
  SPIRVDebugLines.cpp
  SPIRVDebugMarks.cpp
  SPIRVDebugTypes.cpp
  )
