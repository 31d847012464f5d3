//===- SPV_INTEL_2d_block_io.td ----------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_2d_block_io : Extension<OpenCLEnv,
    "A subgroup loads, stores or prefetches a block of a 2D array">,
    Registered<"2"> {
  let OpenCLName = "cl_intel_subgroup_2d_block_io";
}

def : Capability<"Subgroup2DBlockIOINTEL", 6228>, From<SPV_INTEL_2d_block_io>;
let Capabilities = ["Subgroup2DBlockIOINTEL"] in {
  def : Capability<"Subgroup2DBlockTransformINTEL", 6229>,
        From<SPV_INTEL_2d_block_io>;
  def : Capability<"Subgroup2DBlockTransposeINTEL", 6230>,
        From<SPV_INTEL_2d_block_io>;
}

// The size of an element; the width, the height and the number of blocks.
defvar BlockShape = !listsplat(ConstantInt32<1>, 4);
// The array, its width, height and pitch, and the position of the block.
defvar Surface = [PointerIn<GlobalSpace>, OneInteger, OneInteger, OneInteger,
                  Typed<[IntegerClass], Lanes<[2]>.Set>];
defvar PrivateBlock = [PointerIn<PrivateSpace>];

class BlockOp<int number, list<OperandSpec> operands, string capability = "IO">
    : VoidBuiltinOp<number, BlockShape # operands>,
      Under<"Subgroup2DBlock" # capability # "INTEL">;
def OpSubgroup2DBlockLoadINTEL : BlockOp<6231, Surface # PrivateBlock>;
def OpSubgroup2DBlockLoadTransformINTEL
    : BlockOp<6232, Surface # [PointerToScalar<IntegerClass, 32, PrivateSpace>],
              "Transform">;
def OpSubgroup2DBlockLoadTransposeINTEL
    : BlockOp<6233, Surface # PrivateBlock, "Transpose">;
def OpSubgroup2DBlockPrefetchINTEL : BlockOp<6234, Surface>;
def OpSubgroup2DBlockStoreINTEL : BlockOp<6235, PrivateBlock # Surface>;
