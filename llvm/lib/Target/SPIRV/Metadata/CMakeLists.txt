add_spirv_layer(Metadata
  USES Spec Support Calls Utils Steps

  SOURCES
  SPIRVAnnotations.cpp
  SPIRVCheckMetadata.cpp
  SPIRVLowerAnnotations.cpp
  SPIRVParseAnnotation.cpp
  SPIRVResolveMetadata.cpp
  SPIRVSourceAttributes.cpp
  )
