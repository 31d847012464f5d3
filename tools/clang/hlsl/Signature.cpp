//===- Signature.cpp ------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Signature.h"
#include "Mends.h"
#include "Notes.h"
#include "SystemValues.h"
#include "Tokens.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include <map>
#include <set>

using namespace clang;
using namespace clang::spirv;
namespace spv = llvm::SPIRV;

std::string spirv::getArgumentName(unsigned Index) {
  return "__argument" + std::to_string(Index);
}

namespace {
/// A part of the signature that is no struct.
struct SignatureMember {
  /// The parameter or the function, and then each field on the way.
  SmallVector<const NamedDecl *, 2> Owners;
  std::string Semantic;
  unsigned Index = 0;
  /// It has no decorations yet.
  StageVariable Variable;

  const NamedDecl &getPlace() const { return *Owners.back(); }
  std::optional<StringRef> findNote(StringRef Name) const {
    for (const Decl *Owner : Owners)
      if (std::optional<StringRef> Found = spirv::findNote(*Owner, Name))
        return Found;
    return std::nullopt;
  }
};

/// Reads all inputs, or all outputs.
class SignatureReader {
public:
  SignatureReader(Signature &Result, StageKind Stage, bool IsOutput,
                  const ASTContext &Context)
      : Result(Result), Stage(Stage), IsOutput(IsOutput), Context(Context) {}

  void add(const NamedDecl &Owner, QualType Ty, const std::string &Path);
  void finish(bool SortsByName);

private:
  SignaturePoint getPoint() const;
  std::string describePoint() const;
  void flatten(QualType Ty, const std::string &Path);
  void addMember(QualType Ty, const std::string &Path);
  bool addPieces(StageVariable &Variable, QualType Ty, const std::string &Path);
  const SystemValue *findSystemValue(const SignatureMember &Member) const;
  void addInterpolation(const SignatureMember &Member,
                        StageVariable &Variable) const;
  void addBuiltIn(SignatureMember &Member, const SystemValue &Value);
  void addJoined(MutableArrayRef<SignatureMember *> Parts, unsigned BuiltIn);
  void addLocated(ArrayRef<SignatureMember *> Located);

  Signature &Result;
  StageKind Stage;
  bool IsOutput;
  const ASTContext &Context;
  SmallVector<const NamedDecl *> Owners;
  std::vector<SignatureMember> Members;
  /// How far the members have counted on from the semantic of an owner.
  llvm::DenseMap<const Decl *, unsigned> UsedIndices;
};
} // namespace

SignaturePoint SignatureReader::getPoint() const {
  SignaturePoint Input = Stage == llvm::Triple::Vertex  ? VertexInput
                         : Stage == llvm::Triple::Pixel ? PixelInput
                                                        : ComputeInput;
  return SignaturePoint(Input << IsOutput);
}

std::string SignatureReader::describePoint() const {
  return ((IsOutput ? "output of a " : "input of a ") +
          llvm::Triple::getEnvironmentTypeName(Stage) + " shader")
      .str();
}

void SignatureReader::add(const NamedDecl &Owner, QualType Ty,
                          const std::string &Path) {
  Owners.push_back(&Owner);
  flatten(Ty, Path);
  Owners.pop_back();
}

static std::string getElementPath(const std::string &Array, uint64_t Index) {
  return Array + "[" + std::to_string(Index) + "]";
}

void SignatureReader::flatten(QualType Ty, const std::string &Path) {
  const CXXRecordDecl *Record =
      Ty->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!Record || Ty->getBaseElementTypeUnsafe()->isHLSLResourceRecord())
    return addMember(Ty, Path);
  if (const ConstantArrayType *Array = Context.getAsConstantArrayType(Ty)) {
    for (uint64_t Index : llvm::seq(Array->getZExtSize()))
      flatten(Array->getElementType(), getElementPath(Path, Index));
    return;
  }
  for (const CXXBaseSpecifier &Base : Record->bases())
    flatten(Base.getType(), Path);
  for (const FieldDecl *Field : Record->fields())
    add(*Field, Field->getType(),
        Field->getIdentifier() ? Path + "." + Field->getName().str() : Path);
}

static unsigned countLanes(QualType Ty) {
  const auto *Vector = Ty->getAs<VectorType>();
  return Vector ? Vector->getNumElements() : 1;
}

static QualType getLaneType(QualType Ty) {
  const auto *Vector = Ty->getAs<VectorType>();
  return Vector ? Vector->getElementType() : Ty;
}

static QualType getVectorOf(QualType Lane, unsigned Lanes,
                            const ASTContext &Context) {
  return Lanes == 1 ? Lane : Context.getExtVectorType(Lane, Lanes);
}

/// Returns false if \p Ty is not made of numbers.
bool SignatureReader::addPieces(StageVariable &Variable, QualType Ty,
                                const std::string &Path) {
  if (const ConstantArrayType *Array = Context.getAsConstantArrayType(Ty))
    return Array->getZExtSize() &&
           llvm::all_of(llvm::seq(Array->getZExtSize()), [&](uint64_t Index) {
             return addPieces(Variable, Array->getElementType(),
                              getElementPath(Path, Index));
           });
  const auto *Matrix = Ty->getAs<ConstantMatrixType>();
  if (Matrix && Matrix->getNumColumns() > 1) {
    for (unsigned Row : llvm::seq(Matrix->getNumRows()))
      addPieces(Variable,
                Context.getExtVectorType(Matrix->getElementType(),
                                         Matrix->getNumColumns()),
                getElementPath(Path, Row));
    return true;
  }

  QualType Lane = Matrix ? Matrix->getElementType() : getLaneType(Ty);
  unsigned Lanes = Matrix ? Matrix->getNumRows() : countLanes(Ty);
  if (!Lane->isArithmeticType() || Lanes > 4)
    return false;
  Variable.Element = getVectorOf(Lane->isBooleanType() || Lane->isEnumeralType()
                                     ? Context.UnsignedIntTy
                                     : Lane.getUnqualifiedType(),
                                 Lanes, Context);
  std::string Element = getElementPath("", Variable.Count++);
  if (!Matrix)
    Variable.Pieces.push_back({Path, Ty, Element});
  // A matrix of one column is a vector.
  for (unsigned Row : llvm::seq(Matrix ? Lanes : 0))
    Variable.Pieces.push_back(
        {getElementPath(Path, Row) + "[0]", Lane,
         Lanes == 1 ? Element : getElementPath(Element, Row)});
  return true;
}

void SignatureReader::addMember(QualType Ty, const std::string &Path) {
  SignatureMember Member;
  Member.Owners.assign(Owners.begin(), Owners.end());
  StageVariable &Variable = Member.Variable;
  if (!addPieces(Variable, Ty, Path))
    return reportError(Member.getPlace(),
                       "an " + describePoint() +
                           " has to be a number, a vector of up to four, a "
                           "matrix, or an array or a struct of those");
  // The outermost semantic counts on through all that it contains.
  const auto *Named = llvm::find_if(Owners, [](const Decl *Owner) {
    return Owner->hasAttr<HLSLParsedSemanticAttr>();
  });
  if (Named != Owners.end()) {
    const auto *Semantic = (*Named)->getAttr<HLSLParsedSemanticAttr>();
    StringRef Name = Semantic->getSemanticName();
    if (Name.starts_with_insensitive(SystemValueDisguise.str() + "SV_"))
      Name.consume_front(SystemValueDisguise);
    Member.Semantic = Name;
    Member.Index = Semantic->getSemanticIndex() + UsedIndices[*Named];
    UsedIndices[*Named] += Variable.Count;
  } else if (std::optional<StringRef> BuiltIn = Member.findNote("builtin")) {
    Member.Semantic = *BuiltIn;
  } else {
    return reportError(Member.getPlace(),
                       "'" + Member.getPlace().getName() +
                           "' needs a semantic, as it is an " +
                           describePoint());
  }
  Variable.IsOutput = IsOutput;
  Variable.Name = (IsOutput ? "out.var." : "in.var.") + Member.Semantic +
                  std::to_string(Member.Index);
  if (Variable.Count == 1 && !Ty->isArrayType()) {
    Variable.Count = 0;
    for (StagePiece &Piece : Variable.Pieces)
      Piece.InVariable.erase(0, std::strlen("[0]"));
  }
  Members.push_back(std::move(Member));
}

/// Returns null after an error.
const SystemValue *
SignatureReader::findSystemValue(const SignatureMember &Member) const {
  static constexpr SystemValue OfUser = {"", 0, SystemValue::Located};
  std::optional<StringRef> BuiltIn = Member.findNote("builtin");
  StringRef Name = BuiltIn.value_or(Member.Semantic);
  bool IsOfSystem = BuiltIn || Name.starts_with_insensitive("SV_");
  if (!IsOfSystem && getPoint() & (VertexInput | VertexOutput | PixelInput))
    return &OfUser;
  for (const SystemValue &Each : getSystemValues())
    if (IsOfSystem && Each.Points & getPoint() &&
        Name.equals_insensitive(Each.Name))
      return &Each;
  reportError(Member.getPlace(),
              "'" + Name + "' is no " + describePoint() + " for Vulkan");
  return nullptr;
}

void SignatureReader::addInterpolation(const SignatureMember &Member,
                                       StageVariable &Variable) const {
  if (getPoint() == VertexOutput && Member.findNote("precise"))
    Variable.Decorations.push_back({spv::Decoration::Invariant});
  if (getPoint() != PixelInput)
    return;
  QualType Lane = getLaneType(Variable.Element);
  if (Lane->isBooleanType())
    return;
  if (Lane->isIntegerType() || Context.getTypeSize(Lane) == 64 ||
      Member.findNote("nointerpolation"))
    return Variable.Decorations.push_back({spv::Decoration::Flat});
  if (Member.findNote("noperspective") && !Variable.BuiltIn)
    Variable.Decorations.push_back({spv::Decoration::NoPerspective});
  if (Member.findNote("sample"))
    Variable.Decorations.push_back({spv::Decoration::Sample});
  else if (Member.findNote("centroid"))
    Variable.Decorations.push_back({spv::Decoration::Centroid});
}

void SignatureReader::addBuiltIn(SignatureMember &Member,
                                 const SystemValue &Value) {
  StageVariable &Variable = Member.Variable;
  unsigned Lanes = countLanes(Variable.Element);
  bool IsFloat = getLaneType(Variable.Element)->isFloatingType();
  if (Variable.Count || Variable.Pieces.size() > 1 || Lanes > Value.Lanes ||
      (IsOutput && Lanes < Value.Lanes) ||
      (Value.Element != SystemValue::Bool &&
       IsFloat != (Value.Element == SystemValue::Float)))
    return reportError(
        Member.getPlace(),
        Value.Name + " has to be " +
            (Value.Element == SystemValue::Float ? "a float" : "a uint") +
            (Value.Lanes > 1 ? Twine(Value.Lanes) : Twine()));
  const QualType Elements[] = {Context.FloatTy, Context.UnsignedIntTy,
                               Context.BoolTy};
  Variable.Element = getVectorOf(Elements[Value.Element], Value.Lanes, Context);
  Variable.BuiltIn = Value.BuiltIn;
  if (Value.BuiltIn == spv::BuiltIn::BaryCoordKHR &&
      Member.findNote("noperspective"))
    Variable.BuiltIn = spv::BuiltIn::BaryCoordNoPerspKHR;
  if (Value.Form == SystemValue::Wrapped) {
    Variable.Count = 1;
    Variable.Pieces.front().InVariable = "[0]";
  }
  if (Value.ExecutionMode)
    Result.ExecutionModes.push_back(*Value.ExecutionMode);
  addInterpolation(Member, Variable);
  if (llvm::any_of(Result.Variables, [&](const StageVariable &Other) {
        return Other.BuiltIn == Variable.BuiltIn && Other.IsOutput == IsOutput;
      }))
    reportError(Member.getPlace(),
                "another semantic already means " + Value.Name);
  Result.Variables.push_back(std::move(Variable));
}

void SignatureReader::addJoined(MutableArrayRef<SignatureMember *> Parts,
                                unsigned BuiltIn) {
  llvm::sort(Parts, [](SignatureMember *Left, SignatureMember *Right) {
    return Left->Index < Right->Index;
  });
  StageVariable All = {Parts.front()->Variable.Name,
                       IsOutput,
                       Context.FloatTy,
                       /*Count=*/0,
                       BuiltIn,
                       {},
                       {}};
  for (const SignatureMember *Part : Parts)
    for (const StagePiece &Piece : Part->Variable.Pieces)
      for (unsigned Lane : llvm::seq(countLanes(Piece.Type)))
        All.Pieces.push_back(
            {Piece.Type->isVectorType() ? getElementPath(Piece.InFunction, Lane)
                                        : Piece.InFunction,
             getLaneType(Piece.Type), getElementPath("", All.Count++)});
  Result.Variables.push_back(std::move(All));
}

void SignatureReader::addLocated(ArrayRef<SignatureMember *> Located) {
  constexpr unsigned LocationBits = 128;
  auto FindLocated = [](const SignatureMember *Member) -> const Decl * {
    for (const Decl *Owner : llvm::reverse(Member->Owners))
      if (Owner->hasAttr<HLSLVkLocationAttr>())
        return Owner;
    return nullptr;
  };
  bool NamesLocations = llvm::any_of(Located, FindLocated);
  // How far the members have counted on from the location of an owner. That of
  // null is 0.
  llvm::DenseMap<const Decl *, unsigned> Used;
  std::set<std::pair<unsigned, unsigned>> Taken;
  for (SignatureMember *Member : Located) {
    StageVariable &Variable = Member->Variable;
    const Decl *Owner = FindLocated(Member);
    unsigned Location = Used[Owner];
    if (Owner)
      Location += Owner->getAttr<HLSLVkLocationAttr>()->getLocation();
    else if (getPoint() == PixelOutput)
      Location = Member->Index;
    else if (NamesLocations)
      return reportError(Member->getPlace(),
                         "'" + Member->getPlace().getName() +
                             "' needs a vk::location, as another " +
                             describePoint() + " has one");
    unsigned Count =
        std::max(1U, Variable.Count) *
        (countLanes(Variable.Element) *
                     Context.getTypeSize(getLaneType(Variable.Element)) >
                 LocationBits
             ? 2
             : 1);
    Used[Owner] += Count;
    std::optional<unsigned> Source =
        findNumberNote(Member->getPlace(), "index");
    for (unsigned Each : llvm::seq(Location, Location + Count))
      if (!Taken.insert({Each, Source.value_or(0)}).second)
        return reportError(Member->getPlace(), "another " + describePoint() +
                                                   " has location " +
                                                   Twine(Each) + " already");
    Variable.Decorations.push_back({spv::Decoration::Location, Location});
    if (Source && (getPoint() != PixelOutput || *Source > 1))
      reportError(Member->getPlace(),
                  "vk::index is 0 or 1, on an output of a pixel shader");
    if (Source)
      Variable.Decorations.push_back({spv::Decoration::Index, *Source});
    addInterpolation(*Member, Variable);
    Result.Variables.push_back(std::move(Variable));
  }
}

void SignatureReader::finish(bool SortsByName) {
  llvm::StringSet<> Names;
  SmallVector<SignatureMember *> Located;
  std::map<unsigned, SmallVector<SignatureMember *>> Joined;
  for (SignatureMember &Member : Members) {
    const SystemValue *Value = findSystemValue(Member);
    if (!Names.insert(StringRef(Member.Variable.Name).upper()).second)
      reportError(Member.getPlace(),
                  "another " + describePoint() + " has the semantic " +
                      Member.Semantic + Twine(Member.Index) + " already");
    else if (!Value || Value->Form == SystemValue::Absent)
      continue;
    else if (Value->Form == SystemValue::Located)
      Located.push_back(&Member);
    else if (Value->Form == SystemValue::Joined)
      Joined[Value->BuiltIn].push_back(&Member);
    else
      addBuiltIn(Member, *Value);
  }
  for (auto &[BuiltIn, Parts] : Joined)
    addJoined(Parts, BuiltIn);
  if (SortsByName)
    llvm::sort(Located, [](SignatureMember *Left, SignatureMember *Right) {
      return Left->Variable.Name < Right->Variable.Name;
    });
  addLocated(Located);
}

Signature spirv::readSignature(const FunctionDecl &Entry, StageKind Stage,
                               const ShaderOptions &Options) {
  Signature Result;
  for (bool IsOutput : {false, true}) {
    SignatureReader Reader(Result, Stage, IsOutput, Entry.getASTContext());
    if (IsOutput && !Entry.getReturnType()->isVoidType())
      Reader.add(Entry, Entry.getReturnType(), ResultName.str());
    for (auto [Index, Parameter] : llvm::enumerate(Entry.parameters())) {
      const auto *Direction = Parameter->getAttr<HLSLParamModifierAttr>();
      if (Direction ? IsOutput ? Direction->isAnyOut() : Direction->isAnyIn()
                    : !IsOutput)
        Reader.add(*Parameter,
                   Parameter->getOriginalType().getNonReferenceType(),
                   getArgumentName(Index));
    }
    Reader.finish(Options.getText("fvk-stage-io-order=") == "alpha");
  }
  if (findNote(Entry, "earlydepthstencil")) {
    if (Stage != llvm::Triple::Pixel)
      reportError(Entry, "earlydepthstencil is only for a pixel shader");
    Result.ExecutionModes.push_back(spv::ExecutionMode::EarlyFragmentTests);
  }
  return Result;
}
