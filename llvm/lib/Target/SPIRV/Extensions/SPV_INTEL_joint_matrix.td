//===- SPV_INTEL_joint_matrix.td ---------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_joint_matrix : Extension<OpenCLEnv,
    "Checked access, prefetch and more types for cooperative matrices">,
    Unregistered</*inGrammar=*/false> {
  let Implies = ["SPV_KHR_cooperative_matrix"];
}

let Capabilities = ["CooperativeMatrixKHR"], FirstVersion = NoVersion,
    EnabledBy = ["SPV_INTEL_joint_matrix"] in {
  def : Capability<"CooperativeMatrixCheckedInstructionsINTEL", 6192>;
  def : Capability<"CooperativeMatrixOffsetInstructionsINTEL", 6238>;
  def : Capability<"CooperativeMatrixPrefetchINTEL", 6411>;
  def : Capability<"PackedCooperativeMatrixINTEL", 6434>;
  def : Capability<"CooperativeMatrixInvocationInstructionsINTEL", 6435>;
  def : Capability<"CooperativeMatrixTF32ComponentTypeINTEL", 6436>;
  def : Capability<"CooperativeMatrixBFloat16ComponentTypeINTEL", 6437>;
}

def : CooperativeMatrixLayout<"PackedINTEL", 2>,
      Under<"PackedCooperativeMatrixINTEL">;
def : CooperativeMatrixOperands<"MatrixAAndBTF32ComponentsINTEL", 0x20>,
      Needs<["CooperativeMatrixTF32ComponentTypeINTEL"]>;
let Capabilities = ["CooperativeMatrixBFloat16ComponentTypeINTEL"] in {
  def : CooperativeMatrixOperands<"MatrixAAndBBFloat16ComponentsINTEL", 0x40>;
  def : CooperativeMatrixOperands<"MatrixCBFloat16ComponentsINTEL", 0x80>;
  def : CooperativeMatrixOperands<"MatrixResultBFloat16ComponentsINTEL", 0x100>;
}

// A position or a size in rows and columns.
defvar Extent = [OneInteger, OneInteger];
defvar MatrixSource = [CountedPointerIn<AnySpace>] # Extent;
defvar MatrixTarget = [CountedPointerIn<WritableSpaces>] # Extent # [AMatrix];

let FirstVersion = NoVersion in {
  let Capabilities = ["CooperativeMatrixCheckedInstructionsINTEL"] in {
    def OpCooperativeMatrixLoadCheckedINTEL
        : BuiltinOp<6193, AMatrix, MatrixSource # [MatrixLayoutId] # Extent,
                    [OneInteger, MemoryAccess]>;
    def OpCooperativeMatrixStoreCheckedINTEL
        : VoidBuiltinOp<6194, MatrixTarget # [MatrixLayoutId] # Extent,
                        [OneInteger, MemoryAccess]>;
    def OpCooperativeMatrixConstructCheckedINTEL
        : BuiltinOp<6195, AMatrix, Extent # Extent # [OneNumber]>;
  }
  let Capabilities = ["CooperativeMatrixOffsetInstructionsINTEL"] in {
    def OpCooperativeMatrixLoadOffsetINTEL
        : BuiltinOp<6239, AMatrix, MatrixSource # [MatrixLayoutId, OneInteger],
                    [MemoryAccess]>;
    def OpCooperativeMatrixStoreOffsetINTEL
        : VoidBuiltinOp<6240, MatrixTarget # [MatrixLayoutId, OneInteger],
                        [MemoryAccess]>;
  }
  let Capabilities = ["CooperativeMatrixInvocationInstructionsINTEL"] in {
    def OpCooperativeMatrixGetElementCoordINTEL
        : BuiltinOp<6440, Typed<[IntegerClass], Lanes<[2]>.Set, 32>,
                    [AMatrix, OneInteger]>;
    def OpCooperativeMatrixApplyFunctionINTEL
        : BuiltinOp<6448, AMatrix, [PointerIn<AnySpace>, Same<0>]>;
  }
  // The literal is the cache level.
  def OpCooperativeMatrixPrefetchINTEL
      : VoidBuiltinOp<6449, MatrixSource # [Count<>, MatrixLayoutId],
                      [OneInteger]>,
        Needs<["CooperativeMatrixPrefetchINTEL"]>;
}

def : Direct<"__spirv_JointMatrixGetElementCoordINTEL",
             OpCooperativeMatrixGetElementCoordINTEL>;
