# Each folder of the backend is a layer, and says which others it may include:
#
#   add_spirv_layer(NAME [USES layer...] SOURCES file...)
#
# Their objects all go into one library, so users link what they always have.

set(SPIRV_SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR})
set(SPIRV_BINARY_DIR ${CMAKE_CURRENT_BINARY_DIR})

function(add_spirv_layer name)
  cmake_parse_arguments(ARG "" "" "USES;SOURCES" ${ARGN})
  get_property(below GLOBAL PROPERTY SPIRV_LAYER_NAMES)
  foreach(used IN LISTS ARG_USES)
    if(NOT used IN_LIST below)
      message(FATAL_ERROR "${name} uses ${used}, which does not lie below it")
    endif()
  endforeach()
  set_property(GLOBAL APPEND PROPERTY SPIRV_LAYER_NAMES ${name})
  string(REPLACE "/" "" target SPIRV${name}Layer)
  add_library(${target} OBJECT ${ARG_SOURCES})
  llvm_update_compile_flags(${target})
  target_include_directories(${target} BEFORE PRIVATE
    ${SPIRV_BINARY_DIR} ${SPIRV_SOURCE_DIR})
  add_dependencies(${target} SPIRVRecordsTableGen ${LLVM_COMMON_DEPENDS})
  set_property(GLOBAL APPEND PROPERTY SPIRV_LAYERS ${target})
  # For the check of the includes.
  file(CONFIGURE OUTPUT uses.txt CONTENT "${ARG_USES}")
endfunction()

function(link_spirv_layers library)
  add_dependencies(${library} SPIRVRecordsTableGen)
  get_property(layers GLOBAL PROPERTY SPIRV_LAYERS)
  foreach(layer IN LISTS layers)
    target_sources(${library} PRIVATE $<TARGET_OBJECTS:${layer}>)
  endforeach()
endfunction()
