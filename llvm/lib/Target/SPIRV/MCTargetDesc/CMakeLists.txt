add_llvm_component_library(LLVMSPIRVDesc SPIRVMCTargetDesc.cpp
  ADD_TO_COMPONENT SPIRV
  LINK_COMPONENTS SPIRVInfo CodeGenTypes MC Support TargetParser
  )
