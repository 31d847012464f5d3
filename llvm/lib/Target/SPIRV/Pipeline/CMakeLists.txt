add_spirv_layer(Pipeline
  USES Spec Support Calls Utils Steps Metadata Input Runtime Globals Builtins
       Intrinsics Legalize ControlFlow Vulkan/Interface Vulkan/Memory Vulkan/Math
       Pointers Module Select

  SOURCES
  SPIRVCommandLine.cpp
  SPIRVFlags.cpp
  SPIRVPassBuilder.cpp
  SPIRVPipeline.cpp
  SPIRVPlugins.cpp
  SPIRVRunStep.cpp
  )
