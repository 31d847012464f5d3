# An extension joins the build by its files alone. SPV_<name>.cpp defines its
# Plugin, and SPV_<name>-<Part>.cpp holds more of its code.
file(GLOB sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)

set(plugins ${sources})
list(FILTER plugins EXCLUDE REGEX "-")
list(TRANSFORM plugins REPLACE "(.+)\\.cpp" "SPIRV_HAS_PLUGIN(\\1)\n")
string(JOIN "" text ${plugins} "#undef SPIRV_HAS_PLUGIN\n")
file(CONFIGURE OUTPUT ${SPIRV_BINARY_DIR}/SPIRVPlugins.def CONTENT "${text}")

# No layer uses this one, and it may use any that comes before it.
get_property(below GLOBAL PROPERTY SPIRV_LAYER_NAMES)
add_spirv_layer(Extensions USES ${below} SOURCES ${sources})
