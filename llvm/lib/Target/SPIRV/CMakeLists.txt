# This folder is built within llvm-project 19, and on its own against an installed
# LLVM 22. Support/SPIRVCompat.h has what differs between the two.
add_llvm_component_group(SPIRV)

if(LLVM_VERSION_MAJOR GREATER_EQUAL 22)
  set(spirv_tablegen_flags -DSPIRV_REMAPS_POINTER_OPERANDS)
endif()
set(LLVM_TARGET_DEFINITIONS SPIRV.td)
tablegen(LLVM SPIRVGenInstrInfo.inc -gen-instr-info ${spirv_tablegen_flags})
tablegen(LLVM SPIRVGenRegisterInfo.inc -gen-register-info)
tablegen(LLVM SPIRVGenSubtargetInfo.inc -gen-subtarget)
add_public_tablegen_target(SPIRVCommonTableGen)

add_llvm_target(SPIRVCodeGen
  SPIRVAPI.cpp
  SPIRVAsmPrinter.cpp
  SPIRVPassConfig.cpp
  SPIRVSubtarget.cpp
  SPIRVTargetMachine.cpp
  ADD_TO_COMPONENT SPIRV
  LINK_COMPONENTS SPIRVDesc SPIRVInfo
    Analysis BitReader CodeGen CodeGenTypes Core Demangle IPO Linker MC Passes
    Scalar SelectionDAG Support Target TargetParser TransformUtils
  )
set(spirv_library ${CURRENT_LLVM_TARGET})

add_subdirectory(MCTargetDesc)
add_subdirectory(TargetInfo)

# The layers, from the lowest.
include(SPIRVLayers.cmake)
foreach(layer IN ITEMS Spec Support Calls Utils Steps Metadata Input Runtime
                       Globals Builtins Intrinsics Legalize ControlFlow
                       Vulkan/Interface Vulkan/Memory Vulkan/Math Pointers Module
                       Select Print DebugInfo Extensions Pipeline)
  add_subdirectory(${layer})
endforeach()
link_spirv_layers(${spirv_library})
