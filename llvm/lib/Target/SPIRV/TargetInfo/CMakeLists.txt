add_llvm_component_library(LLVMSPIRVInfo SPIRVTargetInfo.cpp
  ADD_TO_COMPONENT SPIRV
  LINK_COMPONENTS MC Support
  )
