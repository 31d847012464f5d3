//===- SPV_INTEL_device_side_avc_motion_estimation.td ------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_device_side_avc_motion_estimation : Extension<OpenCLEnv,
    "The motion estimation of Intel's video encoder">,
    Registered<"1"> {
  let OpenCLName = "cl_intel_spirv_device_side_avc_motion_estimation";
}
foreach i = 0...2 in
  def : Capability<"SubgroupAvcMotionEstimation" # ["", "Intra", "Chroma"][i]
                   # "INTEL", !add(5696, i)>,
        From<SPV_INTEL_device_side_avc_motion_estimation>;

def AvcClass : TypeClass<"Avc", true, true> {
  let IsFamily = true;
  let HasNull = true;
}
def VmeImageINTELClass : TypeClass<"VmeImageINTEL", true, true>;

let Capabilities = ["SubgroupAvcMotionEstimationINTEL"],
    FirstVersion = NoVersion in {
  def OpVmeImageINTEL : BuiltinOp<5699, Handle<VmeImageINTELClass>,
                                  [AnImage, Handle<SamplerClass>]>;
  def OpTypeVmeImageINTEL : DeclOp<5700, [Id]>;
  foreach i = 0...11 in
    def OpTypeAvc # ["ImePayload", "RefPayload", "SicPayload", "McePayload",
                     "MceResult", "ImeResult",
                     "ImeResultSingleReferenceStreamout",
                     "ImeResultDualReferenceStreamout",
                     "ImeSingleReferenceStreamin", "ImeDualReferenceStreamin",
                     "RefResult", "SicResult"][i] # INTEL
        : DeclOp<!add(5701, i)>;
}

// Instructions that have consecutive numbers, and as many operands each.
defvar AvcValue = Typed<[IntegerClass, AvcClass, VmeImageINTELClass]>;
multiclass AvcOps<int first, int arity, list<string> names, string part = ""> {
  foreach i = !range(names) in
    def names[i] # INTEL
        : BuiltinOp<!add(first, i), AvcValue, !listsplat(AvcValue, arity)>,
          Under<"SubgroupAvcMotionEstimation" # part # "INTEL">;
}
defm OpSubgroupAvc : AvcOps<5713, 2,
    ["MceGetDefaultInterBaseMultiReferencePenalty",
    "MceSetInterBaseMultiReferencePenalty", "MceGetDefaultInterShapePenalty",
    "MceSetInterShapePenalty", "MceGetDefaultInterDirectionPenalty",
    "MceSetInterDirectionPenalty"]>;
defm OpSubgroupAvc : AvcOps<5719, 2, ["MceGetDefaultIntraLumaShapePenalty"],
    "Intra">;
defm OpSubgroupAvc : AvcOps<5720, 2,
    ["MceGetDefaultInterMotionVectorCostTable"]>;
defm OpSubgroupAvc : AvcOps<5721, 0, ["MceGetDefaultHighPenaltyCostTable",
    "MceGetDefaultMediumPenaltyCostTable", "MceGetDefaultLowPenaltyCostTable"]>;
defm OpSubgroupAvc : AvcOps<5724, 4, ["MceSetMotionVectorCostFunction"]>;
defm OpSubgroupAvc : AvcOps<5725, 2, ["MceGetDefaultIntraLumaModePenalty"],
    "Intra">;
defm OpSubgroupAvc : AvcOps<5726, 0, ["MceGetDefaultNonDcLumaIntraPenalty"],
    "Intra">;
defm OpSubgroupAvc : AvcOps<5727, 0,
    ["MceGetDefaultIntraChromaModeBasePenalty"], "Chroma">;
defm OpSubgroupAvc : AvcOps<5728, 1, ["MceSetAcOnlyHaar"]>;
defm OpSubgroupAvc : AvcOps<5729, 2, ["MceSetSourceInterlacedFieldPolarity",
    "MceSetSingleReferenceInterlacedFieldPolarity"]>;
defm OpSubgroupAvc : AvcOps<5731, 3,
    ["MceSetDualReferenceInterlacedFieldPolarities"]>;
defm OpSubgroupAvc : AvcOps<5732, 1, ["MceConvertToImePayload",
    "MceConvertToImeResult", "MceConvertToRefPayload", "MceConvertToRefResult",
    "MceConvertToSicPayload", "MceConvertToSicResult", "MceGetMotionVectors",
    "MceGetInterDistortions", "MceGetBestInterDistortions",
    "MceGetInterMajorShape", "MceGetInterMinorShape", "MceGetInterDirections",
    "MceGetInterMotionVectorCount", "MceGetInterReferenceIds"]>;
defm OpSubgroupAvc : AvcOps<5746, 3,
    ["MceGetInterReferenceInterlacedFieldPolarities", "ImeInitialize",
    "ImeSetSingleReference"]>;
defm OpSubgroupAvc : AvcOps<5749, 4, ["ImeSetDualReference"]>;
defm OpSubgroupAvc : AvcOps<5750, 2, ["ImeRefWindowSize"]>;
defm OpSubgroupAvc : AvcOps<5751, 4, ["ImeAdjustRefOffset"]>;
defm OpSubgroupAvc : AvcOps<5752, 1, ["ImeConvertToMcePayload"]>;
defm OpSubgroupAvc : AvcOps<5753, 2, ["ImeSetMaxMotionVectorCount"]>;
defm OpSubgroupAvc : AvcOps<5754, 1, ["ImeSetUnidirectionalMixDisable"]>;
defm OpSubgroupAvc : AvcOps<5755, 2, ["ImeSetEarlySearchTerminationThreshold",
    "ImeSetWeightedSad"]>;
defm OpSubgroupAvc : AvcOps<5757, 3, ["ImeEvaluateWithSingleReference"]>;
defm OpSubgroupAvc : AvcOps<5758, 4, ["ImeEvaluateWithDualReference",
    "ImeEvaluateWithSingleReferenceStreamin"]>;
defm OpSubgroupAvc : AvcOps<5760, 5, ["ImeEvaluateWithDualReferenceStreamin"]>;
defm OpSubgroupAvc : AvcOps<5761, 3,
    ["ImeEvaluateWithSingleReferenceStreamout"]>;
defm OpSubgroupAvc : AvcOps<5762, 4, ["ImeEvaluateWithDualReferenceStreamout",
    "ImeEvaluateWithSingleReferenceStreaminout"]>;
defm OpSubgroupAvc : AvcOps<5764, 5,
    ["ImeEvaluateWithDualReferenceStreaminout"]>;
defm OpSubgroupAvc : AvcOps<5765, 1, ["ImeConvertToMceResult",
    "ImeGetSingleReferenceStreamin", "ImeGetDualReferenceStreamin",
    "ImeStripSingleReferenceStreamout", "ImeStripDualReferenceStreamout"]>;
defm OpSubgroupAvc : AvcOps<5770, 2,
    ["ImeGetStreamoutSingleReferenceMajorShapeMotionVectors",
    "ImeGetStreamoutSingleReferenceMajorShapeDistortions",
    "ImeGetStreamoutSingleReferenceMajorShapeReferenceIds"]>;
defm OpSubgroupAvc : AvcOps<5773, 3,
    ["ImeGetStreamoutDualReferenceMajorShapeMotionVectors",
    "ImeGetStreamoutDualReferenceMajorShapeDistortions",
    "ImeGetStreamoutDualReferenceMajorShapeReferenceIds"]>;
defm OpSubgroupAvc : AvcOps<5776, 2, ["ImeGetBorderReached"]>;
defm OpSubgroupAvc : AvcOps<5777, 1, ["ImeGetTruncatedSearchIndication",
    "ImeGetUnidirectionalEarlySearchTermination",
    "ImeGetWeightingPatternMinimumMotionVector",
    "ImeGetWeightingPatternMinimumDistortion"]>;
defm OpSubgroupAvc : AvcOps<5781, 7, ["FmeInitialize"]>;
defm OpSubgroupAvc : AvcOps<5782, 8, ["BmeInitialize"]>;
defm OpSubgroupAvc : AvcOps<5783, 1, ["RefConvertToMcePayload",
    "RefSetBidirectionalMixDisable", "RefSetBilinearFilterEnable"]>;
defm OpSubgroupAvc : AvcOps<5786, 3, ["RefEvaluateWithSingleReference"]>;
defm OpSubgroupAvc : AvcOps<5787, 4, ["RefEvaluateWithDualReference"]>;
defm OpSubgroupAvc : AvcOps<5788, 3, ["RefEvaluateWithMultiReference"]>;
defm OpSubgroupAvc : AvcOps<5789, 4,
    ["RefEvaluateWithMultiReferenceInterlaced"]>;
defm OpSubgroupAvc : AvcOps<5790, 1, ["RefConvertToMceResult",
    "SicInitialize"]>;
defm OpSubgroupAvc : AvcOps<5792, 6, ["SicConfigureSkc"]>;
defm OpSubgroupAvc : AvcOps<5793, 8, ["SicConfigureIpeLuma"], "Intra">;
defm OpSubgroupAvc : AvcOps<5794, 11, ["SicConfigureIpeLumaChroma"], "Chroma">;
defm OpSubgroupAvc : AvcOps<5795, 2, ["SicGetMotionVectorMask"]>;
defm OpSubgroupAvc : AvcOps<5796, 1, ["SicConvertToMcePayload"]>;
defm OpSubgroupAvc : AvcOps<5797, 2, ["SicSetIntraLumaShapePenalty"]>;
defm OpSubgroupAvc : AvcOps<5798, 4, ["SicSetIntraLumaModeCostFunction"],
    "Intra">;
defm OpSubgroupAvc : AvcOps<5799, 2, ["SicSetIntraChromaModeCostFunction"],
    "Chroma">;
defm OpSubgroupAvc : AvcOps<5800, 1, ["SicSetBilinearFilterEnable"]>;
defm OpSubgroupAvc : AvcOps<5801, 2, ["SicSetSkcForwardTransformEnable",
    "SicSetBlockBasedRawSkipSad"]>;
defm OpSubgroupAvc : AvcOps<5803, 2, ["SicEvaluateIpe"], "Intra">;
defm OpSubgroupAvc : AvcOps<5804, 3, ["SicEvaluateWithSingleReference"]>;
defm OpSubgroupAvc : AvcOps<5805, 4, ["SicEvaluateWithDualReference"]>;
defm OpSubgroupAvc : AvcOps<5806, 3, ["SicEvaluateWithMultiReference"]>;
defm OpSubgroupAvc : AvcOps<5807, 4,
    ["SicEvaluateWithMultiReferenceInterlaced"]>;
defm OpSubgroupAvc : AvcOps<5808, 1, ["SicConvertToMceResult"]>;
defm OpSubgroupAvc : AvcOps<5809, 1, ["SicGetIpeLumaShape",
    "SicGetBestIpeLumaDistortion"], "Intra">;
defm OpSubgroupAvc : AvcOps<5811, 1, ["SicGetBestIpeChromaDistortion"]>;
defm OpSubgroupAvc : AvcOps<5812, 1, ["SicGetPackedIpeLumaModes"], "Intra">;
defm OpSubgroupAvc : AvcOps<5813, 1, ["SicGetIpeChromaMode"], "Chroma">;
defm OpSubgroupAvc : AvcOps<5814, 1, ["SicGetPackedSkcLumaCountThreshold",
    "SicGetPackedSkcLumaSumThreshold"], "Intra">;
defm OpSubgroupAvc : AvcOps<5816, 1, ["SicGetInterRawSads"]>;
