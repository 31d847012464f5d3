# For a build of the whole tree, which has this folder below clang/tools/driver.
target_sources(clang PRIVATE
  Adapter.cpp
  ArgumentEditor.cpp
  Attributes.cpp
  BackendFlags.cpp
  DeferFunctions.cpp
  Files.cpp
  HLSL.cpp
  InPlace.cpp
  IntelBuiltins.cpp
  LinkSources.cpp
  Offload.cpp
  OwnTools.cpp
  Sources.cpp
  UpgradeInput.cpp
  VectorBuiltins.cpp
  Vulkan.cpp
  )
target_compile_definitions(clang PRIVATE CLANG_HAS_SPIRV_ADAPTER)
