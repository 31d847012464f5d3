//===- Tokens.cpp ---------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tokens.h"
#include "clang/adapter/Workarounds.h"

using namespace clang;
using namespace clang::spirv;

namespace {
/// clang would ignore it, and read each matrix transposed.
struct MatrixPragma : PragmaHandler {
  explicit MatrixPragma(ShaderOptions &Options)
      : PragmaHandler("pack_matrix"), Options(Options) {}

  void HandlePragma(Preprocessor &PP, PragmaIntroducer, Token &Name) override {
    Token Open;
    Token Order;
    PP.Lex(Open);
    Order = Open;
    if (Open.is(tok::l_paren))
      PP.Lex(Order);
    StringRef Word = Open.is(tok::l_paren) ? getIdentifier(Order) : "";
    if (Word == "row_major" || Word == "column_major")
      Options.MatrixPragmas.emplace_back(Name.getLocation(),
                                         Word == "row_major");
    else
      reportError(PP.getDiagnostics(),
                  "pack_matrix takes (row_major) or (column_major)",
                  Name.getLocation());
  }

  ShaderOptions &Options;
};
} // namespace

TokenList spirv::readAllTokens(Preprocessor &PP, ShaderOptions &Options) {
  MatrixPragma Handler(Options);
  PP.AddPragmaHandler(&Handler);
  TokenList Tokens;
  do
    PP.Lex(Tokens.emplace_back());
  while (Tokens.back().isNot(tok::eof));
  PP.RemovePragmaHandler(&Handler);
  return Tokens;
}

TokenList spirv::lexText(Preprocessor &PP, const Twine &Text,
                         SourceLocation Place) {
  // The tokens point into their text, so that has to last.
  StringRef Kept = llvm::StringSaver(PP.getPreprocessorAllocator()).save(Text);
  Lexer Raw(SourceLocation(), PP.getLangOpts(), Kept.begin(), Kept.begin(),
            Kept.end());
  TokenList Tokens;
  for (Token Next; Raw.LexFromRawLexer(Next), Next.isNot(tok::eof);) {
    if (Next.is(tok::raw_identifier))
      PP.LookUpIdentifierInfo(Next);
    Next.setLocation(Place);
    Tokens.push_back(Next);
  }
  return Tokens;
}

void spirv::enterTokens(Preprocessor &PP, ArrayRef<Token> Tokens) {
  PP.EnterTokenStream(Tokens.copy(PP.getPreprocessorAllocator()),
                      /*DisableMacroExpansion=*/true, /*IsReinject=*/true);
}

size_t spirv::findClosing(ArrayRef<Token> Tokens, size_t Open) {
  bool IsAngle = Tokens[Open].is(tok::less);
  int Brackets = 0;
  int Angles = 0;
  for (size_t Place = Open; Place < Tokens.size(); ++Place) {
    const Token &Each = Tokens[Place];
    if (Each.isOneOf(tok::l_paren, tok::l_square, tok::l_brace))
      ++Brackets;
    else if (Each.isOneOf(tok::r_paren, tok::r_square, tok::r_brace))
      --Brackets;
    else if (IsAngle && !Brackets)
      Angles += Each.is(tok::less) - Each.is(tok::greater) -
                2 * Each.is(tok::greatergreater);
    if (Brackets <= 0 && Angles <= 0)
      return Place;
  }
  return Tokens.size() - 1;
}
