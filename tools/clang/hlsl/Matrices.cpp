//===- Matrices.cpp -------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Expressions.h"
#include "Mends.h"
#include "clang/AST/Expr.h"
#include "clang/Sema/Sema.h"
#include "clang/adapter/Workarounds.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace clang;
using namespace clang::spirv;

/// Below the cast that repeats it, clang has left the number as it is, or has
/// converted it by way of the matrix.
static void convertRepeatedNumber(CastExpr &Splat, Sema &S) {
  Expr *Number = Splat.getSubExpr();
  for (Expr *Each = Number; isa<ImplicitCastExpr>(Each);) {
    bool IsAstray = Each->getType()->isConstantMatrixType();
    Each = cast<ImplicitCastExpr>(Each)->getSubExpr();
    if (IsAstray)
      Number = Each;
  }
  if (!Number->getType()->isArithmeticType())
    return;
  QualType Element =
      Splat.getType()->castAs<ConstantMatrixType>()->getElementType();
  ExprResult Value = S.DefaultLvalueConversion(Number);
  CastKind Kind = S.PrepareScalarCast(Value, Element);
  Splat.setSubExpr(S.ImpCastExprToType(Value.get(), Element, Kind).get());
}

static bool hasSameShape(const ConstantMatrixType &Left,
                         const ConstantMatrixType &Right) {
  return Left.getNumRows() == Right.getNumRows() &&
         Left.getNumColumns() == Right.getNumColumns();
}

static bool containsMatrix(QualType Ty) {
  const Type *Element = Ty->getBaseElementTypeUnsafe();
  const CXXRecordDecl *Record = Element->getAsCXXRecordDecl();
  if (!Record)
    return Element->isConstantMatrixType();
  return llvm::any_of(Record->bases(),
                      [](const CXXBaseSpecifier &Base) {
                        return containsMatrix(Base.getType());
                      }) ||
         llvm::any_of(Record->fields(), [](const FieldDecl *Field) {
           return containsMatrix(Field->getType());
         });
}

static uint64_t countNumbers(QualType Ty, const ASTContext &Context) {
  if (const ConstantArrayType *Array = Context.getAsConstantArrayType(Ty))
    return Array->getZExtSize() *
           countNumbers(Array->getElementType(), Context);
  if (const auto *Matrix = Ty->getAs<ConstantMatrixType>())
    return Matrix->getNumElementsFlattened();
  if (const auto *Vector = Ty->getAs<VectorType>())
    return Vector->getNumElements();
  const CXXRecordDecl *Record = Ty->getAsCXXRecordDecl();
  if (!Record)
    return 1;
  uint64_t Count = 0;
  for (const CXXBaseSpecifier &Base : Record->bases())
    Count += countNumbers(Base.getType(), Context);
  for (const FieldDecl *Field : Record->fields())
    Count += Field->isUnnamedBitField()
                 ? 0
                 : countNumbers(Field->getType(), Context);
  return Count;
}

/// clang takes the wrong numbers unless both are square.
static void cutMatrix(CastExpr &Cast, const ConstantMatrixType &Smaller,
                      Sema &S) {
  OpaqueValueExpr *Whole = createShared(Cast.getSubExpr(), S.Context);
  SourceLocation Place = Cast.getExprLoc();
  SmallVector<Expr *> Numbers;
  for (unsigned Row : llvm::seq(Smaller.getNumRows()))
    for (unsigned Column : llvm::seq(Smaller.getNumColumns()))
      Numbers.push_back(createElement(Whole, createIndex(Row, Place, S.Context),
                                      Column, S.Context));
  castByList(Cast, Numbers, S);
  Cast.setSubExpr(
      PseudoObjectExpr::Create(S.Context, createIndex(0, Place, S.Context),
                               {Whole, Cast.getSubExpr()}, /*resultIndex=*/1));
}

/// The code generator takes a matrix in a struct for one number, but an
/// initializer list does not.
static void mendCast(CastExpr &Cast, Sema &S) {
  Expr *Source = Cast.getSubExpr();
  const auto *From = Source->getType()->getAs<ConstantMatrixType>();
  const auto *To = Cast.getType()->getAs<ConstantMatrixType>();
  if (From && To && !hasSameShape(*From, *To) &&
      To->getNumRows() <= From->getNumRows() &&
      To->getNumColumns() <= From->getNumColumns())
    return cutMatrix(Cast, *To, S);
  if (Cast.getCastKind() == CK_HLSLElementwiseCast &&
      (containsMatrix(Source->getType()) || containsMatrix(Cast.getType())))
    return castByList(Cast, Source, S);
  if (Cast.getCastKind() != CK_HLSLAggregateSplatCast ||
      !containsMatrix(Cast.getType()))
    return;
  if (Cast.getType()->isConstantMatrixType())
    return convertRepeatedNumber(Cast, S);
  if (Source->HasSideEffects(S.Context))
    return reportError(S.getDiagnostics(),
                       "clang 22 cannot fill a matrix in a struct with this; "
                       "copy the number to a variable",
                       Source->getExprLoc());
  castByList(
      Cast,
      SmallVector<Expr *>(countNumbers(Cast.getType(), S.Context), Source), S);
}

/// For an initializer list, clang has named the numbers of a matrix column by
/// column, with signed indices that seem to stand where the matrix does.
static void listByRows(MatrixSubscriptExpr &Element, ASTContext &Context) {
  auto *Row = dyn_cast<IntegerLiteral>(Element.getRowIdx());
  auto *Column = dyn_cast_if_present<IntegerLiteral>(Element.getColumnIdx());
  if (!Row || !Column || !Column->getType()->isSignedIntegerType() ||
      Column->getLocation() != Element.getBase()->getBeginLoc())
    return;
  const auto *Matrix =
      Element.getBase()->getType()->castAs<ConstantMatrixType>();
  uint64_t Place = Column->getValue().getZExtValue() * Matrix->getNumRows() +
                   Row->getValue().getZExtValue();
  unsigned Width = Matrix->getNumColumns();
  Element.setRowIdx(createIndex(Place / Width, Column->getLocation(), Context));
  Element.setColumnIdx(
      createIndex(Place % Width, Column->getLocation(), Context));
}

void spirv::mendMatrices(Stmt &Each, Sema &S) {
  if (auto *Cast = dyn_cast<CastExpr>(&Each))
    mendCast(*Cast, S);
  if (auto *Element = dyn_cast<MatrixSubscriptExpr>(&Each))
    listByRows(*Element, S.Context);

  const auto *Product = dyn_cast<BinaryOperator>(&Each);
  if (Product &&
      llvm::is_contained({BO_Mul, BO_MulAssign}, Product->getOpcode())) {
    const auto *Left =
        Product->getLHS()->getType()->getAs<ConstantMatrixType>();
    const auto *Right =
        Product->getRHS()->getType()->getAs<ConstantMatrixType>();
    if (Left && Right && !hasSameShape(*Left, *Right))
      reportError(S.getDiagnostics(),
                  "* multiplies number by number, so both matrices need one "
                  "shape; for the product, call mul",
                  Product->getOperatorLoc());
  }
}

void spirv::multiplyMatricesByLanes(CompilerInstance &Compiler) {
  mendBeforeOptimizing(Compiler, [](llvm::Module &M) {
    for (llvm::Function &F : M) {
      if (F.getIntrinsicID() != llvm::Intrinsic::matrix_multiply)
        continue;
      for (llvm::User *User : llvm::make_early_inc_range(F.users())) {
        auto *Call = cast<llvm::CallInst>(User);
        llvm::IRBuilder<> B(Call);
        llvm::Value *Left = Call->getArgOperand(0);
        llvm::Value *Right = Call->getArgOperand(1);
        Call->replaceAllUsesWith(Call->getType()->isFPOrFPVectorTy()
                                     ? B.CreateFMulFMF(Left, Right, Call)
                                     : B.CreateMul(Left, Right));
        Call->eraseFromParent();
      }
    }
  });
}
