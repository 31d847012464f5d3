add_spirv_layer(Utils
  USES Spec Support Calls

  SOURCES
  SPIRVBuildIf.cpp
  SPIRVConstantBits.cpp
  SPIRVExpandConstants.cpp
  SPIRVForwarders.cpp
  SPIRVFunctionAnalyses.cpp
  SPIRVLanewise.cpp
  SPIRVPossibleLiterals.cpp
  SPIRVPrintfFormat.cpp
  SPIRVSymbols.cpp
  SPIRVValues.cpp
  )
