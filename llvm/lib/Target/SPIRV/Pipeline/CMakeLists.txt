# It may use the base, and each layer that has passes of the core.
get_property(below GLOBAL PROPERTY SPIRV_LAYER_NAMES)
list(REMOVE_ITEM below Print DebugInfo Extensions)
add_spirv_layer(Pipeline
  USES ${below}

  SOURCES
  SPIRVCommandLine.cpp
  SPIRVFlags.cpp
  SPIRVPassBuilder.cpp
  SPIRVPipeline.cpp
  SPIRVPlugins.cpp
  SPIRVRunStep.cpp
  SPIRVTuneOptimizer.cpp
  )
