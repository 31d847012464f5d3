add_llvm_component_group(SPIRV)

set(LLVM_TARGET_DEFINITIONS SPIRV.td)
tablegen(LLVM SPIRVGenInstrInfo.inc -gen-instr-info)
tablegen(LLVM SPIRVGenRegisterInfo.inc -gen-register-info)
tablegen(LLVM SPIRVGenSubtargetInfo.inc -gen-subtarget)
tablegen(LLVM SPIRVGenTables.inc -gen-searchable-tables)
add_public_tablegen_target(SPIRVCommonTableGen)

add_llvm_target(SPIRVCodeGen
  Builtins/SPIRVBuiltinLowering.cpp
  Builtins/SPIRVBuiltinName.cpp
  Builtins/SPIRVLowerArithmetic.cpp
  Builtins/SPIRVLowerAtomics.cpp
  Builtins/SPIRVLowerBuiltins.cpp
  Builtins/SPIRVLowerEnqueue.cpp
  Builtins/SPIRVLowerImages.cpp
  DebugInfo/SPIRVDebugEntities.cpp
  DebugInfo/SPIRVDebugLines.cpp
  DebugInfo/SPIRVDebugTypes.cpp
  DebugInfo/SPIRVSelectDebugValues.cpp
  Extensions/SPIRVAliasing.cpp
  Extensions/SPIRVBFloat.cpp
  Extensions/SPIRVFloatControls.cpp
  Extensions/SPIRVLoopControls.cpp
  Extensions/SPIRVMatrices.cpp
  Extensions/SPIRVPredicatedIO.cpp
  Extensions/SPIRVTernaryFunction.cpp
  SPIRVAPI.cpp
  SPIRVAsmPrinter.cpp
  SPIRVBuiltinCalls.cpp
  SPIRVCarrierBuilder.cpp
  SPIRVCarriers.cpp
  SPIRVCheckBuiltinCall.cpp
  SPIRVCheckMetadata.cpp
  SPIRVCommandLine.cpp
  SPIRVDiagnostics.cpp
  SPIRVEmitIntrinsics.cpp
  SPIRVExpandFloatIntrinsics.cpp
  SPIRVExpandIntegerIntrinsics.cpp
  SPIRVExpandVectorIntrinsics.cpp
  SPIRVExpandWideIntegers.cpp
  SPIRVFeatures.cpp
  SPIRVGlobalConstants.cpp
  SPIRVGlobalObjects.cpp
  SPIRVGlobalTypes.cpp
  SPIRVInstructionSelector.cpp
  SPIRVLegalizeBitcasts.cpp
  SPIRVLegalizeMemory.cpp
  SPIRVLegalizeNarrowIntegers.cpp
  SPIRVLegalizeOperations.cpp
  SPIRVLegalizeVariables.cpp
  SPIRVLegalizeVectors.cpp
  SPIRVLegalizeWideIntegers.cpp
  SPIRVLowerAnnotations.cpp
  SPIRVLowerIntrinsics.cpp
  SPIRVLowerRounding.cpp
  SPIRVMergeRegionExitTargets.cpp
  SPIRVMetadata.cpp
  SPIRVModuleAnalysis.cpp
  SPIRVModuleBuilder.cpp
  SPIRVOpcodes.cpp
  SPIRVOptions.cpp
  SPIRVPassConfig.cpp
  SPIRVPrepareGlobals.cpp
  SPIRVRegisterInfo.cpp
  SPIRVRelocateGlobals.cpp
  SPIRVRequirements.cpp
  SPIRVResolveMetadata.cpp
  SPIRVSelectCalls.cpp
  SPIRVSelectMemory.cpp
  SPIRVSelectValues.cpp
  SPIRVStripConvergentIntrinsics.cpp
  SPIRVSubtarget.cpp
  SPIRVTargetMachine.cpp
  SPIRVTypeOffsets.cpp
  SPIRVTypeRequirements.cpp
  SPIRVTypes.cpp
  SPIRVVectorPieces.cpp

  LINK_COMPONENTS
  Analysis AsmPrinter CodeGen Core Demangle MC Passes Scalar SPIRVAnalysis
  SPIRVDesc SPIRVInfo SelectionDAG Support Target TargetParser TransformUtils

  ADD_TO_COMPONENT SPIRV
  )

add_subdirectory(Analysis)
add_subdirectory(MCTargetDesc)
add_subdirectory(TargetInfo)
