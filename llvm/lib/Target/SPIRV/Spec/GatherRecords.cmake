# Writes the file that includes all records. It finds those of the extensions by
# their names, so a new extension changes no other file. Khronos' come first,
# then those of several vendors: a vendor's own may build on them.
function(gather_spirv_records source_dir output)
  set(files Spec/SPIRVSpec.td)
  foreach(pattern IN ITEMS Builtins/* Extensions/SPIRV* Extensions/SPV_KHR_*
                           Extensions/SPV_EXT_* Extensions/*)
    file(GLOB found RELATIVE ${source_dir} CONFIGURE_DEPENDS
      ${source_dir}/${pattern}.td)
    list(APPEND files ${found})
  endforeach()
  list(REMOVE_DUPLICATES files)
  # TableGen's rule would only look for changes in the folders that it is given.
  list(TRANSFORM files PREPEND ${source_dir}/ OUTPUT_VARIABLE paths)
  set(LLVM_TARGET_DEPENDS ${paths} PARENT_SCOPE)
  list(TRANSFORM files REPLACE ".+" "include \"\\0\"\n")
  string(JOIN "" text ${files})
  file(CONFIGURE OUTPUT ${output} CONTENT "${text}")
endfunction()
