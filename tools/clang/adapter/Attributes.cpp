//===- Attributes.cpp -----------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Teaches Sema the attributes that the backend's records declare. A checked
// attribute becomes an annotation; see SourceAttributes.h.
//
// This can go when Attr.td has them.
//
//===----------------------------------------------------------------------===//

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Sema/ParsedAttr.h"
#include "clang/Sema/Sema.h"
#include "llvm/Target/SPIRV/SourceAttributes.h"

using namespace clang;
using llvm::SPIRV::SourceAttribute;
using llvm::SPIRV::SourceAttributePrefix;

static ArrayRef<SourceAttribute> getAttributes() {
  static const auto Attributes = llvm::SPIRV::getSourceAttributes();
  return Attributes;
}

static const SourceAttribute *findAttribute(StringRef Name) {
  const auto *Found =
      llvm::find_if(getAttributes(),
                    [&](const SourceAttribute &A) { return A.Name == Name; });
  return Found == getAttributes().end() ? nullptr : Found;
}

template <unsigned N>
static DiagnosticBuilder
report(Sema &S, SourceLocation Location, const char (&Format)[N],
       DiagnosticsEngine::Level Level = DiagnosticsEngine::Error) {
  return S.Diags.Report(Location, S.Diags.getCustomDiagID(Level, Format));
}

/// Appends the value of an argument. That of a template is checked by the
/// backend, once it is known.
static bool convertArgument(Sema &S, const ParsedAttr &Attr,
                            const SourceAttribute &Info, unsigned Index,
                            SmallVectorImpl<Expr *> &Values) {
  Expr *Argument = Attr.isArgExpr(Index) ? Attr.getArgAsExpr(Index) : nullptr;
  if (Argument && Argument->isValueDependent()) {
    Values.push_back(Argument);
    return true;
  }
  if (const auto *Text = dyn_cast_if_present<clang::StringLiteral>(
          Argument ? Argument->IgnoreParenImpCasts() : nullptr))
    if (Info.TakesAuto && Text->isOrdinary() &&
        Text->getString().equals_insensitive("auto"))
      return true;

  auto [Min, Max] = Info.Arguments[Index];
  std::optional<llvm::APSInt> Value =
      Argument ? Argument->getIntegerConstantExpr(S.Context) : std::nullopt;
  if (!Value || *Value < Min || *Value > Max) {
    report(S, Argument ? Argument->getExprLoc() : Attr.getLoc(),
           "%0 attribute requires an integer constant from %1 to %2%select{|, "
           "or \"auto\"}3")
        << Attr << std::to_string(Min) << std::to_string(Max) << Info.TakesAuto;
    return false;
  }
  Values.push_back(
      clang::ConstantExpr::Create(S.Context, Argument, APValue(*Value)));
  return true;
}

static bool haveSameValue(const Expr *Left, const Expr *Right) {
  const auto *L = dyn_cast<clang::ConstantExpr>(Left);
  const auto *R = dyn_cast<clang::ConstantExpr>(Right);
  return !L || !R ||
         llvm::APSInt::isSameValue(L->getResultAsAPSInt(),
                                   R->getResultAsAPSInt());
}

static bool checkAgainstEarlier(Sema &S, const Decl &D, const ParsedAttr &Attr,
                                const SourceAttribute &Info,
                                ArrayRef<Expr *> Values) {
  for (const auto *Earlier : D.specific_attrs<AnnotateAttr>()) {
    StringRef Name = Earlier->getAnnotation();
    const SourceAttribute *Other = Name.consume_front(SourceAttributePrefix)
                                       ? findAttribute(Name)
                                       : nullptr;
    if (!Other || Other->Group != Info.Group ||
        (Other == &Info &&
         std::equal(Values.begin(), Values.end(), Earlier->args_begin(),
                    Earlier->args_end(), haveSameValue)))
      continue;
    report(S, Attr.getLoc(),
           "%0 attribute conflicts with an earlier '%1' attribute")
        << Attr << Name;
    S.Diag(Earlier->getLocation(), diag::note_conflicting_attribute);
    return false;
  }
  return true;
}

namespace {
class SPIRVAttrInfo : public ParsedAttrInfo {
public:
  SPIRVAttrInfo() {
    // The count is checked below, since it differs among the attributes.
    OptArgs = 15;
    for (const SourceAttribute &Info : getAttributes())
      Names.push_back({ParsedAttr::AS_GNU, Info.Name.data()});
    Spellings = Names;
  }

  bool existsInTarget(const TargetInfo &Target) const override {
    return Target.getTriple().isSPIRV();
  }

  bool diagAppertainsToDecl(Sema &S, const ParsedAttr &Attr,
                            const Decl *D) const override {
    if (!isa<FunctionDecl>(D))
      S.Diag(Attr.getLoc(), diag::err_attribute_wrong_decl_type_str)
          << Attr << Attr.isRegularKeywordAttribute() << "functions";
    return isa<FunctionDecl>(D);
  }

  AttrHandling handleDeclAttribute(Sema &S, Decl *D,
                                   const ParsedAttr &Attr) const override {
    const SourceAttribute &Info = *findAttribute(Attr.getNormalizedFullName());
    if (Info.NumRequired == Info.Arguments.size()
            ? !Attr.checkExactlyNumArgs(S, Info.NumRequired)
            : !Attr.checkAtLeastNumArgs(S, Info.NumRequired) ||
                  !Attr.checkAtMostNumArgs(S, Info.Arguments.size()))
      return AttributeNotApplied;
    SmallVector<Expr *, 3> Values;
    for (unsigned Index = 0; Index < Attr.getNumArgs(); ++Index)
      if (!convertArgument(S, Attr, Info, Index, Values))
        return AttributeNotApplied;
    if (!checkAgainstEarlier(S, *D, Attr, Info, Values))
      return AttributeNotApplied;
    D->addAttr(AnnotateAttr::Create(
        S.Context, (SourceAttributePrefix + Info.Name).str(), Values.data(),
        Values.size(), Attr.getRange()));
    return AttributeApplied;
  }

private:
  SmallVector<Spelling> Names;
};
} // namespace

static ParsedAttrInfoRegistry::Add<SPIRVAttrInfo>
    Registration("spirv", "SPIR-V function attributes");
