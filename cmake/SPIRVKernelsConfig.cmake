# spirv_add_module(NAME SOURCES file... [WHOLE_PROGRAM] [OPTIONS flag...])
#
# Adds the target NAME, which compiles the sources and links them into NAME.spv
# in the current binary folder. SPIRV_COMPILER_LAUNCHER may name ccache. With
# WHOLE_PROGRAM they are linked before they are optimized, and only what the
# kernels reach is kept.
function(spirv_add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg WHOLE_PROGRAM "" "SOURCES;OPTIONS")
  if(NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR
      "usage: spirv_add_module(NAME SOURCES file... [WHOLE_PROGRAM] [OPTIONS flag...])")
  endif()
  get_filename_component(clang
    "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../../bin/spirv64-clang" ABSOLUTE)
  set(module "${CMAKE_CURRENT_BINARY_DIR}/${name}.spv")
  list(LENGTH arg_SOURCES count)

  set(objects)
  foreach(source IN LISTS arg_SOURCES)
    get_filename_component(source "${source}" ABSOLUTE)
    list(LENGTH objects index)
    set(object "${module}.${index}.o")
    set(stage)
    if(count EQUAL 1)
      set(object "${module}")
      if(arg_WHOLE_PROGRAM)
        set(stage -fwhole-program)
      endif()
    elseif(arg_WHOLE_PROGRAM)
      set(object "${module}.${index}.bc")
      set(stage -emit-llvm -mllvm -spirv-for-linking)
    endif()
    # ccache knows no OpenCL; for our clang, -cl-std overrules "-x c".
    set(language)
    if(SPIRV_COMPILER_LAUNCHER AND source MATCHES "\\.cl$")
      set(language -x c -cl-std=CL1.2)
    elseif(SPIRV_COMPILER_LAUNCHER AND source MATCHES "\\.clcpp$")
      set(language -x c -cl-std=CLC++)
    endif()
    add_custom_command(OUTPUT "${object}" DEPFILE "${object}.d"
      COMMAND ${SPIRV_COMPILER_LAUNCHER} "${clang}" ${language} ${stage} ${arg_OPTIONS}
              -c "${source}" -o "${object}" -MD -MF "${object}.d"
      DEPENDS "${source}" "${clang}" VERBATIM)
    list(APPEND objects "${object}")
  endforeach()
  if(count GREATER 1)
    add_custom_command(OUTPUT "${module}" DEPENDS ${objects} VERBATIM
      COMMAND "${clang}" -Qunused-arguments ${arg_OPTIONS} ${objects}
              -o "${module}")
  endif()
  add_custom_target(${name} ALL DEPENDS "${module}")
endfunction()
