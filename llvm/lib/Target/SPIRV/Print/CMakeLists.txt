add_spirv_layer(Print
  USES Spec Support Calls Module

  SOURCES
  SPIRVWriteBinary.cpp
  SPIRVWriteText.cpp
  )
