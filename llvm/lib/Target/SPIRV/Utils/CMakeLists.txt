add_spirv_layer(Utils
  USES Spec Support Calls

  SOURCES
  SPIRVBuildIf.cpp
  SPIRVExpandConstants.cpp
  SPIRVForwarders.cpp
  SPIRVFunctionAnalyses.cpp
  SPIRVLanewise.cpp
  SPIRVSymbols.cpp
  )
