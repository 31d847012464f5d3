//===- Notes.cpp ----------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Notes.h"
#include "Mends.h"
#include "clang/AST/Attr.h"
#include "clang/Sema/ParsedAttr.h"
#include "clang/Sema/Sema.h"

using namespace clang;
using namespace clang::spirv;

// A note is the text of a swift_attr. That is the one attribute with a free
// text which templates inherit and the code generator ignores.
void spirv::addNote(Decl &Owner, StringRef Name, const Twine &Argument) {
  Owner.addAttr(SwiftAttrAttr::CreateImplicit(Owner.getASTContext(),
                                              (Name + " " + Argument).str()));
}

std::optional<StringRef> spirv::findNote(const Decl &Owner, StringRef Name) {
  for (const auto *Each : Owner.specific_attrs<SwiftAttrAttr>())
    if (auto [Key, Argument] = Each->getAttribute().split(' '); Key == Name)
      return Argument;
  return std::nullopt;
}

std::optional<unsigned> spirv::findNumberNote(const Decl &Owner,
                                              StringRef Name) {
  unsigned Number = 0;
  if (findNote(Owner, Name).value_or("").getAsInteger(10, Number))
    return std::nullopt;
  return Number;
}

/// Returns what the attribute \p Name is for, if \p Owner is not that.
static const char *findMisuse(const Decl &Owner, StringRef Name) {
  const auto *Variable = dyn_cast<VarDecl>(&Owner);
  bool IsGlobal = Variable && Variable->isFileVarDecl();
  if (llvm::is_contained({"counter_binding", "combinedImageSampler",
                          "image_format", "input_attachment_index"},
                         Name))
    return IsGlobal ? nullptr : "a global resource";
  if (Name == "groupshared")
    return IsGlobal ? nullptr : "a global variable";
  if (Name == "stage" || Name == "earlydepthstencil")
    return isa<FunctionDecl>(Owner) ? nullptr : "a function";
  if (Name == "builtin" || Name == "index")
    return isa<FieldDecl, ParmVarDecl, FunctionDecl>(Owner)
               ? nullptr
               : "an input or an output";
  if (Name != "offset" || isa<FieldDecl>(Owner) ||
      (Variable && isa<HLSLBufferDecl>(Owner.getLexicalDeclContext())))
    return nullptr;
  return "a member of a struct or a cbuffer";
}

namespace {
struct NoteAttribute : ParsedAttrInfo {
  bool acceptsLangOpts(const LangOptions &Language) const override {
    return Language.HLSL;
  }

  /// Returns nothing after an error.
  virtual std::optional<std::string> readArgument(Sema &,
                                                  const ParsedAttr &) const {
    return "";
  }

  AttrHandling handleDeclAttribute(Sema &S, Decl *Owner,
                                   const ParsedAttr &Given) const override {
    StringRef Name = Given.getAttrName()->getName();
    if (const char *Proper = findMisuse(*Owner, Name)) {
      reportError(*Owner, Twine(Given.hasScope() ? "vk::" : "") + Name +
                              " is only for " + Proper);
      return AttributeNotApplied;
    }
    std::optional<std::string> Argument = readArgument(S, Given);
    if (Argument)
      addNote(*Owner, Name, *Argument);
    return Argument ? AttributeApplied : AttributeNotApplied;
  }
};

/// The modifiers come as attributes of GNU from rewriteTokens.
struct PlainNote : NoteAttribute {
  PlainNote() {
    static constexpr Spelling Names[] = {
        {ParsedAttr::AS_CXX11, "vk::combinedImageSampler"},
        {ParsedAttr::AS_Microsoft, "earlydepthstencil"},
        {ParsedAttr::AS_GNU, "centroid"},
        {ParsedAttr::AS_GNU, "column_major"},
        {ParsedAttr::AS_GNU, "globallycoherent"},
        {ParsedAttr::AS_GNU, "groupshared"},
        {ParsedAttr::AS_GNU, "nointerpolation"},
        {ParsedAttr::AS_GNU, "noperspective"},
        {ParsedAttr::AS_GNU, "normalized"},
        {ParsedAttr::AS_GNU, "precise"},
        {ParsedAttr::AS_GNU, "row_major"},
        {ParsedAttr::AS_GNU, "sample"},
        {ParsedAttr::AS_GNU, "whole_buffer"}};
    Spellings = Names;
  }
};

// The parser only reads an argument if it finds the name without a scope.
struct NumberNote : NoteAttribute {
  NumberNote() {
    static constexpr Spelling Names[] = {
        {ParsedAttr::AS_CXX11, "vk::counter_binding"},
        {ParsedAttr::AS_CXX11, "counter_binding"},
        {ParsedAttr::AS_CXX11, "vk::index"},
        {ParsedAttr::AS_CXX11, "index"},
        {ParsedAttr::AS_CXX11, "vk::input_attachment_index"},
        {ParsedAttr::AS_CXX11, "input_attachment_index"},
        {ParsedAttr::AS_CXX11, "vk::offset"},
        {ParsedAttr::AS_CXX11, "offset"}};
    Spellings = Names;
    NumArgs = 1;
  }

  std::optional<std::string>
  readArgument(Sema &S, const ParsedAttr &Given) const override {
    uint32_t Number = 0;
    if (!Given.isArgExpr(0) ||
        !S.checkUInt32Argument(Given, Given.getArgAsExpr(0), Number, UINT_MAX,
                               /*StrictlyUnsigned=*/true))
      return std::nullopt;
    return std::to_string(Number);
  }
};

struct TextNote : NoteAttribute {
  TextNote() {
    static constexpr Spelling Names[] = {
        {ParsedAttr::AS_CXX11, "vk::builtin"},
        {ParsedAttr::AS_CXX11, "builtin"},
        {ParsedAttr::AS_CXX11, "vk::image_format"},
        {ParsedAttr::AS_CXX11, "image_format"},
        {ParsedAttr::AS_Microsoft, "stage"}};
    Spellings = Names;
    NumArgs = 1;
  }

  std::optional<std::string>
  readArgument(Sema &S, const ParsedAttr &Given) const override {
    StringRef Text;
    if (!S.checkStringLiteralArgumentAttr(Given, 0, Text))
      return std::nullopt;
    return Text.str();
  }
};
} // namespace

static ParsedAttrInfoRegistry::Add<PlainNote> PlainNotes("hlsl-notes",
                                                         "DXC's modifiers");
static ParsedAttrInfoRegistry::Add<NumberNote>
    NumberNotes("hlsl-number-notes", "DXC's attributes with a number");
static ParsedAttrInfoRegistry::Add<TextNote>
    TextNotes("hlsl-text-notes", "DXC's attributes with a text");
