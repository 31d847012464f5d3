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
#include "Notes.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/RecordLayout.h"

using namespace clang;
using namespace clang::spirv;

static constexpr llvm::Align Row = llvm::Align::Constant<16>();

LayoutRules LayoutRules::getScalar(const ShaderOptions &Options) {
  LayoutRules Rules;
  Rules.IsRowMajor = Options.has("Zpr");
  Rules.Options = &Options;
  return Rules;
}

LayoutRules LayoutRules::get(const ShaderOptions &Options,
                             bool IsConstantBuffer) {
  LayoutRules Rules = getScalar(Options);
  bool IsDirectX = Options.has("fvk-use-dx-layout");
  if (Options.has("fvk-use-scalar-layout") || (IsDirectX && !IsConstantBuffer))
    return Rules;
  Rules.AlignsVectors = !IsDirectX;
  Rules.RelaxesVectors = !Options.has("fvk-use-gl-layout");
  Rules.AlignsToRows = IsConstantBuffer;
  Rules.SharesLastRow = IsDirectX;
  return Rules;
}

/// A modifier of the member counts first, then one of its typedef, then the
/// last pragma before it, and then the flag.
LayoutRules LayoutRules::getFor(const ValueDecl &Member) const {
  LayoutRules Own = *this;
  Own.IsRowMajor = Options->has("Zpr");
  const ASTContext &Context = Member.getASTContext();
  for (auto [Place, SaysRows] : Options->MatrixPragmas)
    if (Context.getSourceManager().isBeforeInTranslationUnit(
            Place, Member.getLocation()))
      Own.IsRowMajor = SaysRows;
  for (const Decl *Each = &Member; Each;) {
    if (findNote(*Each, "row_major") || findNote(*Each, "column_major")) {
      Own.IsRowMajor = findNote(*Each, "row_major").has_value();
      break;
    }
    QualType Ty = Each == &Member
                      ? Member.getType()
                      : cast<TypedefNameDecl>(Each)->getUnderlyingType();
    while (!Ty->getAs<TypedefType>() && Ty->isArrayType())
      Ty = Ty->getAsArrayTypeUnsafe()->getElementType();
    const auto *Named = Ty->getAs<TypedefType>();
    Each = Named ? Named->getDecl() : nullptr;
  }
  return Own;
}

bool Layout::operator==(const Layout &Other) const {
  return std::tie(Kind, Size, Count, Parts, InIR, ForHost) ==
         std::tie(Other.Kind, Other.Size, Other.Count, Other.Parts, Other.InIR,
                  Other.ForHost);
}

static uint64_t getBytes(QualType Ty, const ASTContext &Context) {
  return Context.getTypeSizeInChars(Ty).getQuantity();
}

static Layout layOutVector(QualType Lane, unsigned Lanes,
                           const LayoutRules &Rules,
                           const ASTContext &Context) {
  Layout Vector;
  Vector.Lanes = Lanes;
  Vector.LaneBytes = llvm::bit_ceil(getBytes(Lane, Context));
  Vector.HasFloats = Lane->isFloatingType();
  Vector.Size = uint64_t(Vector.LaneBytes) * Lanes;
  Vector.Alignment = llvm::Align(
      uint64_t(Vector.LaneBytes) *
      (Rules.AlignsVectors ? std::min(4U, llvm::bit_ceil(Lanes)) : 1));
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
  QualType Lane = Matrix.getElementType();
  uint64_t LaneBytes = getBytes(Lane, Context);
  unsigned Rows = Matrix.getNumRows();
  unsigned Columns = Matrix.getNumColumns();
  unsigned Lanes = Rules.IsRowMajor ? Columns : Rows;
  unsigned Vectors = Rules.IsRowMajor ? Rows : Columns;
  // SPIR-V has no matrix of one row or column, so DXC makes it a vector. Only
  // DirectX still gives each of its vectors a row of 16 bytes.
  if (Vectors == 1 || (Lanes == 1 && !Rules.SharesLastRow))
    return layOutVector(Lane, Rows * Columns, Rules, Context);
  Layout Whole = repeat(layOutVector(Lane, Lanes, Rules, Context), Vectors,
                        LaneBytes * Lanes, Rules);
  Whole.Lanes = Lanes;
  Whole.LaneBytes = LaneBytes;
  Whole.HasFloats = Lane->isFloatingType();
  Whole.MatrixVectors = Vectors;
  Whole.MatrixStride = Whole.Parts.front().ForHost;
  if (!Rules.IsRowMajor)
    return Whole;

  // The IR still has columns, whose numbers lie a row apart for the host.
  Layout Number = layOutVector(Lane, 1, Rules, Context);
  Number.InIR = LaneBytes;
  Number.ForHost = Whole.MatrixStride;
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

  void add(Layout Member, StringRef Name, uint64_t InIR,
           std::optional<uint64_t> Given = std::nullopt) {
    Member.Name = Name;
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
    if (!Rules.RelaxesVectors || Member.Kind != Layout::Leaf)
      return alignTo(Next, Member.Alignment);
    uint64_t Offset = llvm::alignTo(Next, Member.LaneBytes);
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
  Struct.add(layOutVector(First.getType(), 1, Rules, Context), First.getName(),
             Start / CHAR_BIT, findNumberNote(First, "offset"));
}

static Layout layOutStruct(const CXXRecordDecl &Record,
                           const LayoutRules &Rules) {
  const ASTContext &Context = Record.getASTContext();
  StructLayouter Struct(Rules);
  for (const CXXBaseSpecifier &Base : Record.bases())
    if (Layout Part = layOut(Base.getType(), Rules, Context); Part.Size)
      Struct.add(std::move(Part), "",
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
    if (Layout Part = layOut(Field->getType(), Rules.getFor(*Field), Context);
        Part.Size)
      Struct.add(std::move(Part), Field->getName(),
                 Context.getFieldOffset(Field) / CHAR_BIT,
                 findNumberNote(*Field, "offset"));
  }
  Layout Whole = Struct.finish();
  Whole.TypeName = Record.getName();
  return Whole;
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
    return layOutVector(Vector->getElementType(), Vector->getNumElements(),
                        Rules, Context);
  return layOutVector(Ty, 1, Rules, Context);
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
      std::optional<uint64_t> Given = findNumberNote(*Constant, "offset");
      Struct.add(layOut(Constant->getType(), Rules.getFor(*Constant),
                        Constant->getASTContext()),
                 Constant->getName(),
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

bool spirv::liesAlike(const Layout &Whole) {
  return llvm::all_of(Whole.Parts, [](const Layout &Part) {
    return Part.InIR == Part.ForHost && liesAlike(Part);
  });
}
