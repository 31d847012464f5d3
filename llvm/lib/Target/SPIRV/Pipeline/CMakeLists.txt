add_spirv_layer(Pipeline
  USES Spec Support Calls Prepare Builtins Intrinsics Legalize Shaders Pointers Module Select

  SOURCES
  SPIRVCommandLine.cpp
  SPIRVPassBuilder.cpp
  SPIRVPipeline.cpp
  )
