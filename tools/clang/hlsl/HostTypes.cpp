//===- HostTypes.cpp ------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Layout.h"
#include "Support/SPIRVHostTypes.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace clang;
using namespace clang::spirv;
using llvm::SPIRV::HostType;

llvm::Type *spirv::getVectorType(const Layout &Leaf,
                                 llvm::LLVMContext &Context) {
  llvm::Type *Lane = llvm::Type::getIntNTy(Context, Leaf.LaneBytes * CHAR_BIT);
  if (Leaf.HasFloats)
    Lane = Leaf.LaneBytes == sizeof(double)  ? llvm::Type::getDoubleTy(Context)
           : Leaf.LaneBytes == sizeof(float) ? llvm::Type::getFloatTy(Context)
                                             : llvm::Type::getHalfTy(Context);
  return Leaf.Lanes == 1 ? Lane : llvm::FixedVectorType::get(Lane, Leaf.Lanes);
}

static llvm::Type *getHostStruct(const Layout &Struct, llvm::Module &M) {
  SmallVector<const Layout *> Members;
  for (const Layout &Each : Struct.Parts)
    if (Each.Size)
      Members.push_back(&Each);
  llvm::sort(Members, [](const Layout *Left, const Layout *Right) {
    return Left->ForHost < Right->ForHost;
  });
  SmallVector<HostType::Member> Described;
  for (const Layout *Each : Members)
    Described.push_back({getHostType(*Each, M), Each->ForHost, Each->Name});
  return HostType::getStruct(M, Struct.TypeName, Described);
}

llvm::Type *spirv::getHostType(const Layout &Whole, llvm::Module &M) {
  if (Whole.Kind == Layout::Struct)
    return getHostStruct(Whole, M);
  if (Whole.Kind == Layout::Leaf)
    return getVectorType(Whole, M.getContext());
  if (!Whole.MatrixVectors)
    return HostType::getArray(getHostType(Whole.Parts.front(), M), Whole.Count,
                              Whole.Parts.front().ForHost);
  // SPIR-V's matrices only have floats.
  auto *Get = Whole.HasFloats && Whole.Lanes > 1 ? HostType::getMatrix
                                                 : HostType::getArray;
  return Get(getVectorType(Whole, M.getContext()), Whole.MatrixVectors,
             Whole.MatrixStride);
}
