add_spirv_layer(Support
  USES Spec

  SOURCES
  SPIRVCarriers.cpp
  SPIRVComponents.cpp
  SPIRVContext.cpp
  SPIRVDiagnostics.cpp
  SPIRVFeatures.cpp
  SPIRVFlagValues.cpp
  SPIRVHostTypes.cpp
  SPIRVMemoryModel.cpp
  SPIRVMetadata.cpp
  SPIRVNeededWidths.cpp
  SPIRVOpcodes.cpp
  SPIRVOptions.cpp
  SPIRVRequirements.cpp
  SPIRVTypes.cpp
  SPIRVVariables.cpp
  )
