//===- Layout.cpp ---------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The rules are those of "Memory layout rules" in DXC's docs/SPIR-V.rst.
//
//===----------------------------------------------------------------------===//

#include "Layout.h"
#include "Mends.h"
#include "VulkanAttributes.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/RecordLayout.h"
#include "llvm/IR/DerivedTypes.h"

using namespace clang;
using namespace clang::spirv;

static constexpr llvm::Align Row = llvm::Align::Constant<16>();

LayoutRules LayoutRules::get(ArrayRef<std::string> Flags,
                             bool IsConstantBuffer) {
  auto Has = [&](StringRef Flag) { return llvm::is_contained(Flags, Flag); };
  LayoutRules Rules;
  Rules.IsRowMajor = Has("Zpr");
  bool IsDirectX = Has("fvk-use-dx-layout");
  if (Has("fvk-use-scalar-layout") || (IsDirectX && !IsConstantBuffer))
    return Rules;
  Rules.AlignsVectors = !IsDirectX;
  Rules.RelaxesVectors = !Has("fvk-use-gl-layout");
  Rules.AlignsToRows = IsConstantBuffer;
  Rules.SharesLastRow = IsDirectX;
  return Rules;
}

bool Layout::operator==(const Layout &Other) const {
  return std::tie(Kind, Size, Count, Parts, InIR, ForHost) ==
         std::tie(Other.Kind, Other.Size, Other.Count, Other.Parts, Other.InIR,
                  Other.ForHost);
}

static uint64_t getBytes(QualType Ty, const ASTContext &Context) {
  return Context.getTypeSizeInChars(Ty).getQuantity();
}

static Layout layOutVector(uint64_t LaneBytes, unsigned Lanes,
                           const LayoutRules &Rules) {
  Layout Vector;
  Vector.Size = LaneBytes * Lanes;
  Vector.LaneAlignment = llvm::Align(LaneBytes);
  Vector.Alignment = llvm::Align(
      Rules.AlignsVectors ? LaneBytes * std::min(4U, llvm::bit_ceil(Lanes))
                          : LaneBytes);
  return Vector;
}

static Layout repeat(Layout Element, uint64_t Count, uint64_t StrideInIR,
                     const LayoutRules &Rules) {
  Layout Array;
  Array.Kind = Layout::Array;
  Array.Count = Count;
  Array.Alignment =
      Rules.AlignsToRows ? std::max(Row, Element.Alignment) : Element.Alignment;
  Element.InIR = StrideInIR;
  Element.ForHost = alignTo(Element.Size, Array.Alignment);
  Array.Size = Element.ForHost * Count;
  if (Rules.SharesLastRow && Count)
    Array.Size -= Element.ForHost - Element.Size;
  Array.Parts.push_back(std::move(Element));
  return Array;
}

Layout spirv::layOutArray(QualType Element, uint64_t Count,
                          const LayoutRules &Rules, const ASTContext &Context) {
  return repeat(layOut(Element, Rules, Context), Count,
                getBytes(Element, Context), Rules);
}

static Layout layOutMatrix(const ConstantMatrixType &Matrix,
                           const LayoutRules &Rules,
                           const ASTContext &Context) {
  uint64_t LaneBytes = getBytes(Matrix.getElementType(), Context);
  unsigned Rows = Matrix.getNumRows();
  unsigned Columns = Matrix.getNumColumns();
  unsigned Lanes = Rules.IsRowMajor ? Columns : Rows;
  unsigned Vectors = Rules.IsRowMajor ? Rows : Columns;
  // SPIR-V has no matrix of one row or column, so DXC makes it a vector. Only
  // DirectX still gives each of its vectors a row of 16 bytes.
  if (Vectors == 1 || (Lanes == 1 && !Rules.SharesLastRow))
    return layOutVector(LaneBytes, Rows * Columns, Rules);
  Layout Whole = repeat(layOutVector(LaneBytes, Lanes, Rules), Vectors,
                        LaneBytes * Lanes, Rules);
  Whole.IsMatrix = true;
  if (!Rules.IsRowMajor)
    return Whole;

  // The IR still has columns, whose numbers lie a row apart for the host.
  Layout Number = layOutVector(LaneBytes, 1, Rules);
  Number.InIR = LaneBytes;
  Number.ForHost = Whole.Parts.front().ForHost;
  Layout Column;
  Column.Kind = Layout::Array;
  Column.Count = Rows;
  Column.Parts = {Number};
  Column.InIR = LaneBytes * Rows;
  Column.ForHost = LaneBytes;
  Whole.Count = Columns;
  Whole.Parts = {Column};
  return Whole;
}

static bool straddlesRow(uint64_t Offset, uint64_t Size) {
  uint64_t InRow = Offset % Row.value();
  return InRow && InRow + Size > Row.value();
}

namespace {
/// Puts one member after the other.
class StructLayouter {
public:
  explicit StructLayouter(const LayoutRules &Rules) : Rules(Rules) {
    Whole.Kind = Layout::Struct;
    if (Rules.AlignsToRows)
      Whole.Alignment = Row;
  }

  void add(Layout Member, uint64_t InIR,
           std::optional<uint64_t> Given = std::nullopt) {
    Member.InIR = InIR;
    Member.ForHost = Given ? *Given : findPlace(Member);
    Next = Member.ForHost + Member.Size;
    Whole.Size = std::max(Whole.Size, Next);
    Whole.Alignment = std::max(Whole.Alignment, Member.Alignment);
    Whole.Parts.push_back(std::move(Member));
  }

  /// The next member goes after all that are there.
  void skipToEnd() { Next = Whole.Size; }

  Layout finish() {
    if (!Rules.SharesLastRow)
      Whole.Size = alignTo(Whole.Size, Whole.Alignment);
    return std::move(Whole);
  }

private:
  uint64_t findPlace(const Layout &Member) const {
    if (!Rules.RelaxesVectors || !Member.LaneAlignment)
      return alignTo(Next, Member.Alignment);
    uint64_t Offset = alignTo(Next, *Member.LaneAlignment);
    return straddlesRow(Offset, Member.Size) ? alignTo(Offset, Row) : Offset;
  }

  const LayoutRules &Rules;
  Layout Whole;
  uint64_t Next = 0;
};
} // namespace

/// Bit-fields of one size share a word for as long as they fit. clang packs
/// them without a gap, so the two agree if it starts each word at a byte.
/// Takes the fields of one word from \p Fields.
static void addBitFields(StructLayouter &Struct,
                         ArrayRef<const FieldDecl *> &Fields,
                         const LayoutRules &Rules) {
  const FieldDecl &First = *Fields.front();
  const ASTContext &Context = First.getASTContext();
  uint64_t WordBits = Context.getTypeSize(First.getType());
  uint64_t Start = Context.getFieldOffset(&First);
  uint64_t Used = 0;
  do {
    Used += Fields.consume_front()->getBitWidthValue();
  } while (!Fields.empty() && Fields.front()->isBitField() &&
           Context.getTypeSize(Fields.front()->getType()) == WordBits &&
           Used + Fields.front()->getBitWidthValue() <= WordBits);
  if (Used < WordBits && !Fields.empty() && Fields.front()->isBitField())
    reportError(*Fields.front(),
                "clang 22 does not start a new word for this bit-field, as a "
                "buffer needs; fill the word before it");
  Struct.add(layOutVector(WordBits / CHAR_BIT, 1, Rules), Start / CHAR_BIT,
             getGivenOffset(First));
}

static Layout layOutStruct(const CXXRecordDecl &Record,
                           const LayoutRules &Rules) {
  const ASTContext &Context = Record.getASTContext();
  StructLayouter Struct(Rules);
  for (const CXXBaseSpecifier &Base : Record.bases())
    if (Layout Part = layOut(Base.getType(), Rules, Context); Part.Size)
      Struct.add(std::move(Part),
                 Context.getASTRecordLayout(&Record)
                     .getBaseClassOffset(Base.getType()->getAsCXXRecordDecl())
                     .getQuantity());

  SmallVector<const FieldDecl *> All(Record.fields());
  for (ArrayRef<const FieldDecl *> Fields = All; !Fields.empty();) {
    if (Fields.front()->isBitField()) {
      addBitFields(Struct, Fields, Rules);
      continue;
    }
    const FieldDecl *Field = Fields.consume_front();
    if (Layout Part = layOut(Field->getType(), Rules, Context); Part.Size)
      Struct.add(std::move(Part), Context.getFieldOffset(Field) / CHAR_BIT,
                 getGivenOffset(*Field));
  }
  return Struct.finish();
}

Layout spirv::layOut(QualType Ty, const LayoutRules &Rules,
                     const ASTContext &Context) {
  if (Ty->isHLSLResourceRecord() || Ty->isHLSLBuiltinIntangibleType())
    return {};
  if (const ConstantArrayType *Array = Context.getAsConstantArrayType(Ty))
    return layOutArray(Array->getElementType(), Array->getZExtSize(), Rules,
                       Context);
  if (const CXXRecordDecl *Record = Ty->getAsCXXRecordDecl())
    return layOutStruct(*Record, Rules);
  if (const auto *Matrix = Ty->getAs<ConstantMatrixType>())
    return layOutMatrix(*Matrix, Rules, Context);
  if (const auto *Vector = Ty->getAs<VectorType>())
    return layOutVector(getBytes(Vector->getElementType(), Context),
                        Vector->getNumElements(), Rules);
  return layOutVector(llvm::bit_ceil(getBytes(Ty, Context)), 1, Rules);
}

/// Reads packoffset or register(cN).
static std::optional<uint64_t> getRegisterOffset(const VarDecl &Constant) {
  if (auto *Packed = Constant.getAttr<HLSLPackOffsetAttr>())
    return Packed->getOffsetInBytes();
  const auto *Register = Constant.getAttr<HLSLResourceBindingAttr>();
  if (Register && Register->hasRegisterSlot() &&
      Register->getRegisterType() == HLSLResourceBindingAttr::RegisterType::C)
    return Register->getSlotNumber() * Row.value();
  return std::nullopt;
}

Layout spirv::layOutConstants(ArrayRef<const VarDecl *> Constants,
                              const LayoutRules &Rules) {
  // Those that name a register come first, and the others after all of them.
  SmallVector<size_t> Order;
  StructLayouter Struct(Rules);
  for (bool Named : {true, false}) {
    Struct.skipToEnd();
    for (auto [Index, Constant] : llvm::enumerate(Constants)) {
      std::optional<uint64_t> Register = getRegisterOffset(*Constant);
      if (Register.has_value() != Named)
        continue;
      std::optional<uint64_t> Given = getGivenOffset(*Constant);
      Struct.add(layOut(Constant->getType(), Rules, Constant->getASTContext()),
                 /*InIR=*/0, Given ? Given : Register);
      Order.push_back(Index);
    }
  }
  Layout Whole = Struct.finish();
  std::vector<Layout> Parts(Constants.size());
  for (auto [Index, Part] : llvm::zip_equal(Order, Whole.Parts))
    Parts[Index] = std::move(Part);
  Whole.Parts = std::move(Parts);
  return Whole;
}

bool spirv::isPaddingType(const llvm::Type *Ty) {
  return Ty->isTargetExtTy() && Ty->getTargetExtName() == "spirv.Padding";
}

/// An array whose elements need padding is <{[N-1 x <{T, padding}>], T}>.
static bool takeStride(Layout &Element, llvm::Type *Ty,
                       const llvm::DataLayout &DL) {
  auto *Padded = dyn_cast<llvm::StructType>(Ty);
  llvm::Type *Array =
      Padded && Padded->getNumElements() == 2 ? Padded->getElementType(0) : Ty;
  if (!Array->isArrayTy())
    return false;
  Element.InIR = DL.getTypeAllocSize(Array->getArrayElementType());
  return takeOffsets(
      Element, Padded ? Padded->getElementType(1) : Ty->getArrayElementType(),
      DL);
}

bool spirv::takeOffsets(Layout &Whole, llvm::Type *Ty,
                        const llvm::DataLayout &DL) {
  if (Whole.Kind == Layout::Run)
    return !Ty->isStructTy() && DL.getTypeStoreSize(Ty) == Whole.Size;
  if (Whole.IsMatrix)
    return Ty->isArrayTy();
  if (Whole.Kind == Layout::Array)
    return takeStride(Whole.Parts.front(), Ty, DL);
  auto *Struct = dyn_cast<llvm::StructType>(Ty);
  if (!Struct)
    return false;
  MutableArrayRef<Layout> Left = Whole.Parts;
  for (auto [Index, Member] : llvm::enumerate(Struct->elements())) {
    if (isPaddingType(Member) || Member->isEmptyTy())
      continue;
    if (Left.empty() || !takeOffsets(Left.front(), Member, DL))
      return false;
    Left.consume_front().InIR =
        DL.getStructLayout(Struct)->getElementOffset(Index);
  }
  return Left.empty();
}

void spirv::joinRuns(Layout &Whole) {
  if (Whole.Kind == Layout::Run)
    return;
  bool LiesAlike = true;
  uint64_t End = 0;
  for (Layout &Part : Whole.Parts) {
    joinRuns(Part);
    LiesAlike &= Part.Kind == Layout::Run && Part.InIR == Part.ForHost;
    uint64_t Last = Whole.Kind == Layout::Array && Whole.Count
                        ? Part.ForHost * (Whole.Count - 1)
                        : Part.ForHost;
    End = std::max(End, Last + Part.Size);
  }
  if (!LiesAlike)
    return;
  Whole.Kind = Layout::Run;
  Whole.Size = End;
  Whole.Count = 0;
  Whole.Parts.clear();
}
