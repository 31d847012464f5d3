//===- VectorBuiltins.cpp -------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// clang declares OpenCL's builtins only for vectors of up to 16 lanes. Where a
// function names one, this adds its overloads for the other lengths that the
// file has used so far. Each is a copy of one of clang's own, with other
// lengths:
//
//   float16 frexp(float16, int16 *)   =>   float7 frexp(float7, int7 *)
//
// Nothing lets a plugin add to a lookup, so the names are caught as they are
// lexed. The overloads are visible only inside the function. Outside, they
// would clash with a user's own definitions of the same.
//
// This can go when Sema looks up builtins for any length.
//
//===----------------------------------------------------------------------===//

#include "clang/AST/Attr.h"
#include "clang/Basic/Builtins.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Scope.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaConsumer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace {
/// From the lengths in one of clang's overloads to those in its copy.
using LengthChange = llvm::SmallDenseMap<unsigned, unsigned, 2>;

struct Overloads {
  SmallVector<FunctionDecl *, 0> Models, Copies, Visible;
  /// The copies are for so many of the file's lengths.
  std::optional<size_t> NumLengths;
};

class VectorBuiltins : public SemaConsumer {
public:
  void InitializeSema(Sema &Given) override {
    S = &Given;
    S->getPreprocessor().setTokenWatcher(
        [this](const Token &Next) { see(Next); });
  }

private:
  void see(const Token &Next);
  void findNewLengths();
  SmallVector<NamedDecl *> findDeclared(IdentifierInfo &Name) const;
  SmallVector<FunctionDecl *, 0> findModels(IdentifierInfo &Name,
                                            SourceLocation Where) const;
  SmallVector<LengthChange> listChanges(StringRef Name,
                                        const FunctionDecl &Model) const;
  QualType change(QualType Ty, const LengthChange &Change) const;
  FunctionDecl *copy(const FunctionDecl &Model, IdentifierInfo &Name,
                     const LengthChange &Change) const;
  void update(Overloads &Known, IdentifierInfo &Name, SourceLocation Where);
  void show(IdentifierInfo &Name, SourceLocation Where);
  void hide(Overloads &Known);

  Sema *S = nullptr;
  size_t NumTypesSeen = 0;
  /// Those that OpenCL C does not have.
  llvm::SmallSetVector<unsigned, 4> Lengths;
  llvm::DenseMap<IdentifierInfo *, Overloads> OfName;
  SmallVector<IdentifierInfo *> Shown;
};
} // namespace

static bool isOpenCLLength(unsigned Lanes) {
  return llvm::is_contained({2U, 3U, 4U, 8U, 16U}, Lanes);
}

static bool isGeometric(StringRef Name) {
  Name.consume_front("fast_");
  return Name == "dot" || Name == "length" || Name == "distance" ||
         Name == "normalize";
}

static bool isShuffle(StringRef Name) {
  return Name == "shuffle" || Name == "shuffle2";
}

/// Returns 7 for convert_int7_sat, and 0 for a name of another kind.
static unsigned getConvertedLength(StringRef Name) {
  unsigned Lanes = 0;
  if (Name.starts_with("convert_"))
    Name.drop_until(llvm::isDigit).consumeInteger(10, Lanes);
  return isOpenCLLength(Lanes) ? 0 : Lanes;
}

/// Leaves out the functions of groups and of vendors, and those such as vload16
/// that have their length in their name.
static bool mayTakeAnyLength(StringRef Name) {
  return !Name.starts_with("_") && !Name.contains("16") &&
         !Name.contains("group") &&
         !llvm::is_contained({"amd", "arm", "intel"}, Name.split('_').first);
}

static unsigned getLength(QualType Ty) {
  const auto *Vector = Ty->getAs<clang::VectorType>();
  return Vector ? Vector->getNumElements() : 0;
}

/// An argument such as v.lo is parsed after the name of its function, so the
/// halves are added beforehand.
void VectorBuiltins::findNewLengths() {
  for (const auto &Types = S->Context.getTypes(); NumTypesSeen < Types.size();
       ++NumTypesSeen)
    if (const auto *Vector = dyn_cast<clang::VectorType>(Types[NumTypesSeen]))
      for (unsigned Lanes = Vector->getNumElements();
           !isOpenCLLength(Lanes) && Lengths.insert(Lanes);)
        Lanes = (Lanes + 1) / 2;
}

/// Returns the declarations of \p Name at file scope.
SmallVector<NamedDecl *>
VectorBuiltins::findDeclared(IdentifierInfo &Name) const {
  SmallVector<NamedDecl *> Found;
  std::copy_if(S->IdResolver.begin(&Name), S->IdResolver.end(),
               std::back_inserter(Found), [](NamedDecl *Each) {
                 return Each->getDeclContext()
                            ->getRedeclContext()
                            ->isTranslationUnit() &&
                        Each->isInIdentifierNamespace(Decl::IDNS_Ordinary);
               });
  return Found;
}

/// They are from a header such as opencl-c.h, or else from clang's table.
SmallVector<FunctionDecl *, 0>
VectorBuiltins::findModels(IdentifierInfo &Name, SourceLocation Where) const {
  SmallVector<NamedDecl *> Found = findDeclared(Name);
  // Looking up one of C's own builtins would declare it.
  unsigned Builtin = Name.getBuiltinID();
  if (Found.empty() &&
      (!Builtin || S->Context.BuiltinInfo.isPredefinedLibFunction(Builtin))) {
    LookupResult Result(*S, &Name, Where, Sema::LookupOrdinaryName);
    Result.suppressDiagnostics();
    S->LookupBuiltin(Result);
    Found.append(Result.begin(), Result.end());
  }
  SmallVector<FunctionDecl *, 0> Models;
  for (NamedDecl *Each : Found)
    if (auto *Function = dyn_cast<FunctionDecl>(Each);
        Function && Function->getType()->isFunctionProtoType())
      Models.push_back(Function);
  return Models;
}

SmallVector<LengthChange>
VectorBuiltins::listChanges(StringRef Name, const FunctionDecl &Model) const {
  SmallVector<LengthChange> Changes;
  auto Takes = [&](unsigned Lanes) {
    return llvm::any_of(Model.parameters(), [&](const ParmVarDecl *Each) {
      return getLength(Each->getType()) == Lanes;
    });
  };
  auto AddEach = [&](unsigned From, ArrayRef<unsigned> Wanted) {
    for (unsigned To : Wanted)
      Changes.push_back({{From, To}});
  };
  if (unsigned Lanes = getConvertedLength(Name)) {
    AddEach(16, Lanes);
  } else if (isGeometric(Name) && Takes(4) &&
             Model.getReturnType()->hasFloatingRepresentation()) {
    AddEach(4, Lengths.getArrayRef());
    AddEach(4, {8, 16});
  } else if (!isShuffle(Name) && Takes(16)) {
    AddEach(16, Lengths.getArrayRef());
  } else if (isShuffle(Name) && Takes(16) && Takes(8) &&
             getLength(Model.getReturnType()) == 16) {
    // A shuffle has two lengths, and clang has it for the powers of two.
    SmallVector<unsigned> All = {2, 3, 4, 8, 16};
    llvm::append_range(All, Lengths);
    auto IsClangs = [](unsigned Lanes) {
      return isOpenCLLength(Lanes) && Lanes != 3;
    };
    for (unsigned Taken : All)
      for (unsigned Given : All)
        if (!IsClangs(Taken) || !IsClangs(Given))
          Changes.push_back({{16, Taken}, {8, Given}});
  }
  return Changes;
}

QualType VectorBuiltins::change(QualType Ty, const LengthChange &Change) const {
  ASTContext &Context = S->Context;
  Ty = Ty.getCanonicalType();
  if (Ty->isPointerType())
    return Context.getPointerType(change(Ty->getPointeeType(), Change));
  unsigned Lanes = Change.lookup(getLength(Ty));
  return Lanes ? Context.getQualifiedType(
                     Context.getExtVectorType(
                         Ty->castAs<clang::VectorType>()->getElementType(),
                         Lanes),
                     Ty.getQualifiers())
               : Ty;
}

FunctionDecl *VectorBuiltins::copy(const FunctionDecl &Model,
                                   IdentifierInfo &Name,
                                   const LengthChange &Change) const {
  ASTContext &Context = S->Context;
  const auto *Old = Model.getType()->castAs<FunctionProtoType>();
  SmallVector<QualType, 3> Types;
  for (QualType Ty : Old->param_types())
    Types.push_back(change(Ty, Change));
  SourceLocation Where = Model.getLocation();
  FunctionDecl *New = FunctionDecl::Create(
      Context, Context.getTranslationUnitDecl(), Where, Where, &Name,
      Context.getFunctionType(change(Old->getReturnType(), Change), Types,
                              Old->getExtProtoInfo()),
      /*TInfo=*/nullptr, SC_Extern);
  New->setImplicit();
  SmallVector<ParmVarDecl *, 3> Parameters;
  for (auto [Index, Ty] : llvm::enumerate(Types)) {
    Parameters.push_back(ParmVarDecl::Create(Context, New, {}, {}, nullptr, Ty,
                                             nullptr, SC_None, nullptr));
    Parameters.back()->setScopeInfo(0, Index);
  }
  New->setParams(Parameters);
  for (const clang::Attr *Each : Model.attrs())
    New->addAttr(Each->clone(Context));
  return New;
}

/// Makes the copies anew if the file has got more lengths.
void VectorBuiltins::update(Overloads &Known, IdentifierInfo &Name,
                            SourceLocation Where) {
  StringRef Text = Name.getName();
  if (!Known.NumLengths && getConvertedLength(Text)) {
    StringRef Stem = Text.take_until(llvm::isDigit);
    std::string Of16 =
        (Stem + "16" + Text.substr(Stem.size()).drop_while(llvm::isDigit))
            .str();
    Known.Models = findModels(S->Context.Idents.get(Of16), Where);
  } else if (!Known.NumLengths && mayTakeAnyLength(Text)) {
    Known.Models = findModels(Name, Where);
  }
  if (std::exchange(Known.NumLengths, Lengths.size()) == Lengths.size())
    return;
  Known.Copies.clear();
  for (const FunctionDecl *Model : Known.Models)
    for (const LengthChange &Change : listChanges(Text, *Model))
      Known.Copies.push_back(copy(*Model, Name, Change));
}

void VectorBuiltins::show(IdentifierInfo &Name, SourceLocation Where) {
  Overloads &Known = OfName[&Name];
  if (Known.NumLengths == Lengths.size() &&
      (Known.Copies.empty() || !Known.Visible.empty()))
    return;
  hide(Known);
  SmallVector<NamedDecl *> Declared = findDeclared(Name);
  // The user's own declaration hides clang's table, and so these too.
  if (llvm::any_of(Declared, [&](NamedDecl *Each) {
        return !S->SourceMgr.isInSystemHeader(Each->getLocation());
      }))
    return;
  update(Known, Name, Where);
  if (Known.Copies.empty())
    return;
  Known.Visible = Known.Copies;
  // In C, a name that is found is no longer looked up in the table.
  if (Declared.empty() && !S->getLangOpts().CPlusPlus &&
      !getConvertedLength(Name.getName()))
    llvm::append_range(Known.Visible, Known.Models);
  // They go behind every local variable of the same name.
  for (FunctionDecl *Each : Known.Visible) {
    S->IdResolver.InsertDeclAfter(S->IdResolver.end(), Each);
    S->TUScope->AddDecl(Each);
  }
  Shown.push_back(&Name);
}

void VectorBuiltins::hide(Overloads &Known) {
  for (FunctionDecl *Each : std::exchange(Known.Visible, {})) {
    S->IdResolver.RemoveDecl(Each);
    S->TUScope->RemoveDecl(Each);
  }
}

void VectorBuiltins::see(const Token &Next) {
  if (!Next.isOneOf(tok::identifier, tok::eof))
    return;
  if (Next.is(tok::eof) || !S->CurContext ||
      S->CurContext->getRedeclContext()->isFileContext()) {
    while (!Shown.empty())
      hide(OfName[Shown.pop_back_val()]);
    return;
  }
  findNewLengths();
  IdentifierInfo &Name = *Next.getIdentifierInfo();
  if (!Lengths.empty() || isGeometric(Name.getName()) ||
      isShuffle(Name.getName()))
    show(Name, Next.getLocation());
}

namespace {
class VectorBuiltinsAction : public PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return std::make_unique<VectorBuiltins>();
  }

  bool ParseArgs(const CompilerInstance &Compiler,
                 const std::vector<std::string> &) override {
    return Compiler.getTarget().getTriple().isSPIRV() &&
           Compiler.getLangOpts().OpenCL;
  }

  ActionType getActionType() override { return AddBeforeMainAction; }
};
} // namespace

static FrontendPluginRegistry::Add<VectorBuiltinsAction>
    AnyLengthBuiltins("spirv-vector-builtins",
                      "Declare OpenCL's builtins for vectors of any length");
