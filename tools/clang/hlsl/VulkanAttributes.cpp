//===- VulkanAttributes.cpp -----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "VulkanAttributes.h"
#include "Mends.h"
#include "clang/AST/Attr.h"
#include "clang/Sema/ParsedAttr.h"
#include "clang/Sema/Sema.h"

using namespace clang;
using namespace clang::spirv;

// A number is kept with its name, as the text of a swift_attr. That is the one
// attribute with a free text which templates inherit and the code generator
// ignores.
static std::optional<uint64_t> findNumber(const Decl &Owner, StringRef Name) {
  for (const auto *Each : Owner.specific_attrs<SwiftAttrAttr>()) {
    auto [Key, Text] = Each->getAttribute().split(' ');
    uint64_t Number = 0;
    if (Key == Name && !Text.getAsInteger(10, Number))
      return Number;
  }
  return std::nullopt;
}

std::optional<uint64_t> spirv::getGivenOffset(const Decl &Member) {
  return findNumber(Member, "offset");
}

std::optional<uint64_t> spirv::getCounterBinding(const Decl &Buffer) {
  return findNumber(Buffer, "counter_binding");
}

/// Returns what the attribute \p Name is for, if \p Owner is not that.
static const char *findMisuse(const Decl &Owner, StringRef Name) {
  const auto *Variable = dyn_cast<VarDecl>(&Owner);
  if (Name == "counter_binding")
    return Variable && Variable->isFileVarDecl() ? nullptr : "a global buffer";
  return isa<FieldDecl>(Owner) ||
                 (Variable &&
                  isa<HLSLBufferDecl>(Owner.getLexicalDeclContext()))
             ? nullptr
             : "a member of a struct or a cbuffer";
}

namespace {
struct NumberAttribute : ParsedAttrInfo {
  NumberAttribute() {
    // The parser only reads the argument if it finds the name without a scope.
    static constexpr Spelling Names[] = {
        {ParsedAttr::AS_CXX11, "vk::offset"},
        {ParsedAttr::AS_CXX11, "offset"},
        {ParsedAttr::AS_CXX11, "vk::counter_binding"},
        {ParsedAttr::AS_CXX11, "counter_binding"}};
    Spellings = Names;
    NumArgs = 1;
  }

  bool acceptsLangOpts(const LangOptions &Language) const override {
    return Language.HLSL;
  }

  AttrHandling handleDeclAttribute(Sema &S, Decl *Owner,
                                   const ParsedAttr &Given) const override {
    StringRef Name = Given.getAttrName()->getName();
    if (const char *Proper = findMisuse(*Owner, Name)) {
      reportError(*Owner, "vk::" + Name + " is only for " + Proper);
      return AttributeNotApplied;
    }
    uint32_t Number = 0;
    if (!Given.isArgExpr(0) ||
        !S.checkUInt32Argument(Given, Given.getArgAsExpr(0), Number, UINT_MAX,
                               /*StrictlyUnsigned=*/true))
      return AttributeNotApplied;
    Owner->addAttr(SwiftAttrAttr::CreateImplicit(
        S.Context, (Name + " " + Twine(Number)).str()));
    return AttributeApplied;
  }
};
} // namespace

static ParsedAttrInfoRegistry::Add<NumberAttribute>
    VulkanNumbers("vk-numbers", "Offsets of members, and bindings of counters");
