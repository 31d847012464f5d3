add_spirv_layer(Input
  USES Spec Support Calls Utils Steps Metadata

  SOURCES
  SPIRVFoldKernelTwins.cpp
  SPIRVLowerRareIntrinsics.cpp
  SPIRVLowerVariadics.cpp
  SPIRVTypeSamplers.cpp
  SPIRVUpgradeOldForms.cpp
  SPIRVWholeProgram.cpp
  )
