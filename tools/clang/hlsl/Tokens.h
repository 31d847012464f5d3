//===- Tokens.h -------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The whole source is preprocessed first. The parser then reads the tokens as
// these functions have left them.
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_CLANG_HLSL_TOKENS_H
#define TOOLS_CLANG_HLSL_TOKENS_H

#include "Options.h"
#include "clang/Lex/Preprocessor.h"

namespace clang::spirv {

using TokenList = std::vector<Token>;

/// Returns the rest of the source, with the token that ends it.
TokenList readAllTokens(Preprocessor &PP, ShaderOptions &Options);
/// Returns the tokens of \p Text, which seem to stand at \p Place. No macro is
/// expanded.
TokenList lexText(Preprocessor &PP, const Twine &Text, SourceLocation Place);
/// The parser reads \p Tokens next.
void enterTokens(Preprocessor &PP, ArrayRef<Token> Tokens);

/// Returns an empty name unless \p Word is an identifier.
inline StringRef getIdentifier(const Token &Word) {
  return Word.is(tok::identifier) ? Word.getIdentifierInfo()->getName() : "";
}
/// Returns the place of the bracket that closes the one at \p Open, or the last
/// place. It also takes the angle brackets of a template.
size_t findClosing(ArrayRef<Token> Tokens, size_t Open);

/// Returns the declarations of our hlsl.h, which are none without it.
ArrayRef<Token> findLibrary(ArrayRef<Token> Tokens);
/// Parsing all of hlsl.h takes longer than compiling most shaders. And a global
/// variable `step` would clash with the function, which it does not in DXC.
void dropUnusedLibrary(TokenList &Tokens);

/// Spells what clang 22 cannot parse in a way that it can.
TokenList rewriteTokens(Preprocessor &PP, ArrayRef<Token> Tokens,
                        ShaderOptions &Options);
/// What rewriteTokens puts before the name of a system value.
constexpr llvm::StringLiteral SystemValueDisguise = "__";

} // namespace clang::spirv

#endif // TOOLS_CLANG_HLSL_TOKENS_H
