add_llvm_component_library(LLVMSPIRVAnalysis SPIRVConvergenceRegion.cpp
  ADD_TO_COMPONENT SPIRV
  LINK_COMPONENTS Analysis Core Support
  )
