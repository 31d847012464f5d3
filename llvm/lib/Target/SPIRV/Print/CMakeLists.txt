add_spirv_layer(Print
  USES Spec Support Calls Utils Steps Module

  SOURCES
  SPIRVWriteBinary.cpp
  SPIRVWriteText.cpp
  )
