//===- Library.cpp --------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// hlsl.h is cut into its declarations, each of which has one name. One is kept
// if the shader has its name, or a declaration that is kept does. For a
// function, the shader has to call it:
//
//   float step; ... sin(step)     keeps each `sin`, and the types that they
//                                 name, but no `step`
//
//===----------------------------------------------------------------------===//

#include "Tokens.h"

using namespace clang;
using namespace clang::spirv;

ArrayRef<Token> spirv::findLibrary(ArrayRef<Token> Tokens) {
  // It starts with `{ struct __library;`.
  for (size_t Place = 2; Place + 2 < Tokens.size(); ++Place)
    if (getIdentifier(Tokens[Place]) == "__library" &&
        Tokens[Place - 2].is(tok::l_brace))
      return Tokens.take_front(findClosing(Tokens, Place - 2))
          .drop_front(Place + 2);
  return {};
}

namespace {
struct LibraryDeclaration {
  ArrayRef<Token> Tokens;
  /// Null for a namespace, which is always kept.
  const IdentifierInfo *Name = nullptr;
  bool IsFunction = false;
};
} // namespace

static LibraryDeclaration takeDeclaration(ArrayRef<Token> &Left) {
  size_t Start = Left[0].is(tok::kw_template) ? findClosing(Left, 1) + 1 : 0;
  LibraryDeclaration Found;
  if (Left[Start].isOneOf(tok::kw_struct, tok::kw_using))
    Found.Name = Left[Start + 1].getIdentifierInfo();
  size_t End = Start;
  for (; End + 1 < Left.size() && Left[End].isNot(tok::semi); ++End) {
    if (!Found.Name && Left[End].is(tok::l_paren) &&
        Left[End - 1].is(tok::identifier)) {
      Found.Name = Left[End - 1].getIdentifierInfo();
      Found.IsFunction = true;
    }
    if (!Left[End].isOneOf(tok::l_paren, tok::l_brace))
      continue;
    End = findClosing(Left, End);
    if (Left[End].is(tok::r_brace) && Left[Start].isNot(tok::kw_struct))
      break;
  }
  if (Left[Start].is(tok::kw_typedef))
    Found.Name = Left[End - 1].getIdentifierInfo();
  Found.Tokens = Left.take_front(End + 1);
  Left = Left.drop_front(Found.Tokens.size());
  return Found;
}

void spirv::dropUnusedLibrary(TokenList &Tokens) {
  ArrayRef<Token> Library = findLibrary(Tokens);
  if (Library.empty())
    return;
  std::vector<LibraryDeclaration> All;
  for (ArrayRef<Token> Left = Library; !Left.empty();)
    All.push_back(takeDeclaration(Left));
  llvm::DenseMap<const IdentifierInfo *,
                 SmallVector<const LibraryDeclaration *, 2>>
      ByName;
  for (const LibraryDeclaration &Each : All)
    ByName[Each.Name].push_back(&Each);

  llvm::SetVector<const LibraryDeclaration *> Kept;
  Kept.insert_range(ByName.lookup(nullptr));
  auto KeepNamedIn = [&](ArrayRef<Token> Text) {
    for (auto [Word, Next] : llvm::zip(Text, Text.drop_front()))
      if (auto Found = Word.is(tok::identifier)
                           ? ByName.find(Word.getIdentifierInfo())
                           : ByName.end();
          Found != ByName.end())
        for (const LibraryDeclaration *Each : Found->second)
          if (!Each->IsFunction || Next.isOneOf(tok::l_paren, tok::less))
            Kept.insert(Each);
  };
  ArrayRef<Token> Shader(Library.end(), Tokens.data() + Tokens.size());
  KeepNamedIn(Shader);
  for (size_t Next = 0; Next < Kept.size(); ++Next)
    KeepNamedIn(Kept[Next]->Tokens);

  TokenList Result(std::as_const(Tokens).data(), Library.begin());
  for (const LibraryDeclaration &Each : All)
    if (Kept.contains(&Each))
      llvm::append_range(Result, Each.Tokens);
  llvm::append_range(Result, Shader);
  Tokens = std::move(Result);
}
