//===- SPV_KHR_cooperative_matrix.td -----------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_cooperative_matrix : Extension<AnyEnv,
    "Matrices that a group of invocations holds together">,
    Registered<"10"> {
  let MinVersion = 13;
}

def : Capability<"CooperativeMatrixKHR", 6022>,
      From<SPV_KHR_cooperative_matrix>;

def CooperativeMatrixOperands : MaskKind;
class CooperativeMatrixOperands<string name, int value>
    : Enumerant<CooperativeMatrixOperands, name, value>, Since<NoVersion>;
def : CooperativeMatrixOperands<"NoneKHR", 0x0>;
def : CooperativeMatrixOperands<"MatrixASignedComponentsKHR", 0x1>;
def : CooperativeMatrixOperands<"MatrixBSignedComponentsKHR", 0x2>;
def : CooperativeMatrixOperands<"MatrixCSignedComponentsKHR", 0x4>;
def : CooperativeMatrixOperands<"MatrixResultSignedComponentsKHR", 0x8>;
def : CooperativeMatrixOperands<"SaturatingAccumulationKHR", 0x10>;

def CooperativeMatrixKHRClass : TypeClass<"CooperativeMatrixKHR", true, true> {
  let IsComposite = true;
}
def MatrixLayoutId : EnumId;
def CooperativeMatrixLayout : EnumKind;
class CooperativeMatrixLayout<string name, int value>
    : Enumerant<CooperativeMatrixLayout, name, value>;
def : CooperativeMatrixLayout<"RowMajorKHR", 0>;
def : CooperativeMatrixLayout<"ColumnMajorKHR", 1>;

defvar AMatrix = Handle<CooperativeMatrixKHRClass>;
let Capabilities = ["CooperativeMatrixKHR"], FirstVersion = NoVersion in {
  def OpTypeCooperativeMatrixKHR : DeclOp<4456, [Id, ScopeId, Id, Id, Id]>;
  def OpCooperativeMatrixLoadKHR
      : BuiltinOp<4457, AMatrix, [CountedPointerIn<AnySpace>, MatrixLayoutId],
                  [OneInteger, MemoryAccess]>;
  def OpCooperativeMatrixStoreKHR
      : VoidBuiltinOp<4458, [CountedPointerIn<WritableSpaces>, AMatrix,
                             MatrixLayoutId],
                      [OneInteger, MemoryAccess]>;
  def OpCooperativeMatrixMulAddKHR
      : BuiltinOp<4459, AMatrix, [AMatrix, AMatrix, AMatrix],
                  [CooperativeMatrixOperands]>;
  def OpCooperativeMatrixLengthKHR
      : BuiltinOp<4460, OneInt32, [TypeOf<CooperativeMatrixKHRClass>]>;
}
