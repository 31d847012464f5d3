//===- RewriteTokens.cpp --------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What only a rewriting of tokens can give. Each rule says what it writes, and
// can go when clang parses what it replaces.
//
//===----------------------------------------------------------------------===//

#include "Tokens.h"
#include "clang/adapter/Workarounds.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using namespace clang::spirv;

namespace {
class TokenRewriter {
public:
  TokenRewriter(Preprocessor &PP, ArrayRef<Token> In, ShaderOptions &Options)
      : PP(PP), In(In), Options(Options), Library(findLibrary(In)) {}
  TokenList run();

private:
  const Token &peek(size_t Ahead = 0) const {
    return In[std::min(Next + Ahead, In.size() - 1)];
  }
  StringRef peekName(size_t Ahead = 0) const {
    return getIdentifier(peek(Ahead));
  }
  /// Returns how far ahead the bracket is that closes the one at \p Ahead.
  size_t peekClosing(size_t Ahead) const {
    return findClosing(In, Next + Ahead) - Next;
  }
  bool follows(tok::TokenKind Kind) const {
    return !Out.empty() && Out.back().is(Kind);
  }
  void write(const Twine &Text) {
    llvm::append_range(Out, lexText(PP, Text, peek().getLocation()));
  }
  void copy();
  /// Rewrites the next \p Count tokens.
  void rewrite(size_t Count);
  void rewriteArgument();

  // Each of these takes the next token, and maybe more, if it knows it.
  bool disguiseSystemValue();
  bool renameShaderAttribute();
  bool wrapModifier();
  bool makeSharedStatic();
  bool shiftRegister();
  bool giveArrayRegister();
  bool renameOldWord();
  bool addressLane();
  bool completeTemplate();
  bool unwrapConstantBuffer();
  bool openConstantBuffer();
  bool sliceTexture();
  bool indexMatrix();
  bool spellOutIncrement();

  Preprocessor &PP;
  ArrayRef<Token> In;
  ShaderOptions &Options;
  ArrayRef<Token> Library;
  size_t Next = 0;
  TokenList Out;
  /// The `?` of this statement that have no `:` yet.
  unsigned OpenChoices = 0;
  /// Of parentheses and braces, but not those of a namespace.
  SmallVector<bool> Nesting;
  llvm::StringSet<> Textures, BufferArrays, OwnTypes;
  /// Each name that has stood elsewhere than after a period.
  llvm::StringSet<> DeclaredNames;
};
} // namespace

void TokenRewriter::copy() {
  const Token &Word = In[Next++];
  if (Word.is(tok::question))
    ++OpenChoices;
  else if (Word.is(tok::colon) && OpenChoices)
    --OpenChoices;
  else if (Word.is(tok::semi))
    OpenChoices = 0;
  else if (Word.isOneOf(tok::l_paren, tok::l_brace))
    Nesting.push_back(Out.size() < 2 || Out.end()[-2].isNot(tok::kw_namespace));
  else if (Word.isOneOf(tok::r_paren, tok::r_brace) && !Nesting.empty())
    Nesting.pop_back();
  else if (Word.is(tok::identifier) && !follows(tok::period))
    DeclaredNames.insert(getIdentifier(Word));
  if (follows(tok::kw_struct) || follows(tok::kw_class))
    OwnTypes.insert(getIdentifier(Word));
  Out.push_back(Word);
}

/// clang knows few system values, and refuses the others.
///   : SV_VertexID   =>   : __SV_VertexID
bool TokenRewriter::disguiseSystemValue() {
  if (peek().isNot(tok::colon) || OpenChoices ||
      !peekName(1).starts_with_insensitive("SV_") ||
      !peek(2).isOneOf(tok::semi, tok::comma, tok::r_paren, tok::l_brace,
                       tok::colon))
    return false;
  copy();
  write(SystemValueDisguise + peekName());
  ++Next;
  return true;
}

/// To clang, the shader's functions are no entry points; see EntryPoints.h.
///   [shader("pixel")]   =>   [stage("pixel")]
bool TokenRewriter::renameShaderAttribute() {
  if (peekName() != "shader" || !follows(tok::l_square) ||
      peek(1).isNot(tok::l_paren) || peek(2).isNot(tok::string_literal))
    return false;
  write("stage");
  ++Next;
  return true;
}

static bool isWord(const Token &Each) {
  return !Each.isAnnotation() && Each.getIdentifierInfo();
}

/// These are also common names, so they only count before a type and a name.
///   centroid float2 uv   =>   __attribute__((centroid)) float2 uv
bool TokenRewriter::wrapModifier() {
  StringRef Name = peekName();
  bool IsNormalized = Name == "unorm" || Name == "snorm";
  bool IsOrder = Name == "row_major" || Name == "column_major";
  if ((IsOrder || IsNormalized) && follows(tok::less) && isWord(peek(1))) {
    if (IsOrder)
      reportError(PP.getDiagnostics(),
                  "clang 22 cannot take " + Name +
                      " in a template's argument; put the matrix into a struct",
                  peek().getLocation());
    ++Next;
    return true;
  }
  bool HasNoEffect =
      IsNormalized || llvm::is_contained({"linear", "uniform", "shared"}, Name);
  bool IsNote =
      IsOrder ||
      llvm::is_contained({"centroid", "globallycoherent", "nointerpolation",
                          "noperspective", "precise", "sample"},
                         Name);
  if ((!HasNoEffect && !IsNote) || !isWord(peek(1)) ||
      !(isWord(peek(2)) || peek(2).isOneOf(tok::less, tok::coloncolon)))
    return false;
  Options.IsPrecise |= Name == "precise";
  if (IsNote)
    write("__attribute__((" + Name + "))");
  ++Next;
  return true;
}

/// clang can neither copy a struct in shared memory, nor call its methods. Nor
/// could one Interlocked function take both kinds of memory.
///   groupshared S s   =>   static __attribute__((groupshared)) S s
bool TokenRewriter::makeSharedStatic() {
  if (peek().isNot(tok::kw_groupshared) || Library.empty())
    return false;
  if (!follows(tok::kw_static) && peek(1).isNot(tok::kw_static))
    write("static");
  write("__attribute__((groupshared))");
  ++Next;
  return true;
}

/// With -fvk-t-shift 10 1:
///   register(t2, space1)   =>   register(t12, space1)
bool TokenRewriter::shiftRegister() {
  StringRef Slot = peekName(2);
  uint64_t Number = 0;
  if (peek().isNot(tok::kw_register) || Slot.empty() ||
      Slot.drop_front().getAsInteger(10, Number))
    return false;
  unsigned Space = 0;
  if (StringRef Given = peekName(4);
      peek(3).is(tok::comma) && Given.consume_front("space"))
    llvm::to_integer(Given, Space, 10);
  char Kind = llvm::toLower(Slot.front());
  copy();
  copy();
  write(Twine(Kind) + Twine(Number + Options.getShift(Kind, Space)));
  ++Next;
  return true;
}

/// Whether the declaration that \p Tokens end in has the attribute \p Name.
static bool hasAttribute(ArrayRef<Token> Tokens, StringRef Name) {
  for (const Token &Each : llvm::reverse(Tokens))
    if (Each.isOneOf(tok::semi, tok::r_brace) || getIdentifier(Each) == Name)
      return Each.is(tok::identifier);
  return false;
}

/// clang keeps the counters of an array in its register, and crashes without.
///   [[vk::binding(0)]] RWStructuredBuffer<T> b[2];  =>  ... :
///   register(space0);
bool TokenRewriter::giveArrayRegister() {
  if (peek().isNot(tok::semi) || !follows(tok::r_square) ||
      llvm::is_contained(Nesting, true) || !hasAttribute(Out, "binding"))
    return false;
  write(": register(space0)");
  copy();
  return true;
}

///   sampler s   =>   SamplerState s
///   1.#INF      =>   __builtin_inff()
bool TokenRewriter::renameOldWord() {
  if (peek().is(tok::numeric_constant) && peek(1).is(tok::hash) &&
      peekName(2) == "INF") {
    write("__builtin_inff()");
    Next += 3;
    return true;
  }
  if (peekName() != "sampler" || peek(1).isNot(tok::identifier) ||
      Library.empty() || OwnTypes.contains("sampler"))
    return false;
  write("SamplerState");
  ++Next;
  return true;
}

/// No reference can bind to the lane of a vector.
///   InterlockedAdd(v.y, 1)   =>   InterlockedAdd(__lane_y(&(v))[0], 1)
bool TokenRewriter::addressLane() {
  if (!peekName().starts_with("Interlocked") || peek(1).isNot(tok::l_paren) ||
      follows(tok::period) || Library.empty())
    return false;
  size_t Comma = 2;
  while (!peek(Comma).isOneOf(tok::comma, tok::r_paren, tok::eof))
    Comma =
        (peek(Comma).isOneOf(tok::l_paren, tok::l_square) ? peekClosing(Comma)
                                                          : Comma) +
        1;
  StringRef Lane = peekName(Comma - 1);
  if (Lane.size() != 1 || !StringRef("xyzwrgba").contains(Lane) ||
      peek(Comma - 2).isNot(tok::period))
    return false;
  copy();
  copy();
  write("__lane_" + Lane + "(__builtin_addressof(");
  rewrite(Comma - 4);
  write("))[0]");
  Next = std::min(Next + 2, In.size() - 1);
  return true;
}

static bool isTexture(StringRef Name) {
  Name.consume_back("Array");
  return Name.consume_front("Texture") &&
         llvm::is_contained({"1D", "2D", "3D", "Cube", "2DMS"}, Name);
}

/// Of a writable texture, `unorm` says that its format is not that of its type.
///   Texture2D t                     =>   Texture2D<> t
///   RWTexture2D<unorm float4> t     =>   RWTexture2D<float4> NOTE t
bool TokenRewriter::completeTemplate() {
  StringRef Name = peekName();
  if (Name.starts_with("RW") && peek(1).is(tok::less) &&
      llvm::is_contained({"unorm", "snorm"}, peekName(2))) {
    copy();
    rewrite(peekClosing(0) + 1);
    if (peek().is(tok::identifier))
      write("__attribute__((normalized))");
    return true;
  }
  bool IsOurs =
      !Library.empty() &&
      (isTexture(Name) || Name == "SubpassInput" || Name == "SubpassInputMS");
  bool HasArguments = peek(1).is(tok::less);
  if (IsOurs)
    Textures.insert(peekName(HasArguments ? peekClosing(1) + 1 : 1));
  // The others are also common names.
  bool IsType =
      IsOurs || (peek(1).is(tok::identifier) &&
                 llvm::is_contained({"Buffer", "matrix", "vector"}, Name));
  if (!IsType || HasArguments || OwnTypes.contains(Name) ||
      follows(tok::kw_struct) || follows(tok::kw_class))
    return false;
  copy();
  write(Name == "Buffer" ? "<vector<float, 4> >" : "<>");
  return true;
}

/// Rewrites what stands between the angle brackets that come next.
void TokenRewriter::rewriteArgument() {
  size_t Close = peekClosing(0);
  ++Next;
  rewrite(Close - 1);
  if (peek().is(tok::greatergreater))
    write(">");
  Next += peek().isNot(tok::eof);
}

/// For a parameter or a push constant, only the contents are left.
///   ConstantBuffer<S> s : register(b0);  =>  cbuffer _ : register(b0) { S s; }
///   ConstantBuffer<S> s[4];              =>  __ConstantBuffer<S> s[4];
bool TokenRewriter::unwrapConstantBuffer() {
  StringRef Name = peekName();
  if ((Name != "ConstantBuffer" && Name != "TextureBuffer") ||
      peek(1).isNot(tok::less) || Library.empty())
    return false;
  size_t Declarator = peekClosing(1) + 1;
  bool IsGlobal = !llvm::is_contained(Nesting, true) &&
                  !follows(tok::kw_typedef) &&
                  !hasAttribute(Out, "push_constant");
  if (IsGlobal && Name == "ConstantBuffer" &&
      peek(Declarator + 1).is(tok::l_square)) {
    write("__ConstantBuffer");
    ++Next;
    StringRef Array = peekName(Declarator - 1);
    rewrite(Declarator + 1);
    BufferArrays.insert(Array);
    return true;
  }
  ++Next;
  if (!IsGlobal) {
    rewriteArgument();
    return true;
  }
  size_t Before = Out.size();
  rewriteArgument();
  write("__attribute__((whole_buffer))");
  rewrite(1);
  TokenList Member(Out.begin() + Before, Out.end());
  Out.resize(Before);
  write(Twine(Name == "TextureBuffer" ? "tbuffer" : "cbuffer") + " __buffer_" +
        getIdentifier(Member.back()));
  while (!peek().isOneOf(tok::semi, tok::eof))
    rewrite(1);
  write("{");
  llvm::append_range(Out, Member);
  write(";}");
  return true;
}

///   s[i].member   =>   s[i].__contents().member
bool TokenRewriter::openConstantBuffer() {
  if (!BufferArrays.contains(peekName()) || follows(tok::period) ||
      peek(1).isNot(tok::l_square))
    return false;
  copy();
  rewrite(peekClosing(0) + 1);
  write(".__contents()");
  return true;
}

///   t.mips[level][texel]   =>   t.__slice(level)[texel]
bool TokenRewriter::sliceTexture() {
  if (peekName().empty() || !Textures.contains(peekName()))
    return false;
  size_t Period = peek(1).is(tok::l_square) ? peekClosing(1) + 1 : 1;
  if (peek(Period).isNot(tok::period) ||
      !llvm::is_contained({"mips", "sample"}, peekName(Period + 1)) ||
      peek(Period + 2).isNot(tok::l_square))
    return false;
  copy();
  rewrite(Period);
  write("__slice(");
  size_t Close = peekClosing(1);
  Next += 2;
  rewrite(Close - 2);
  write(")");
  Next += peek().isNot(tok::eof);
  return true;
}

/// Reads `_m00_m12` or `_11_23` as {0, 6}. Returns none for another name.
static SmallVector<unsigned, 4> readMatrixPlaces(StringRef Name) {
  SmallVector<unsigned, 4> Places;
  while (Name.consume_front("_")) {
    char First = Name.consume_front("m") ? '0' : '1';
    if (Name.size() < 2)
      return {};
    unsigned Row = Name[0] - First;
    unsigned Column = Name[1] - First;
    if (Row > 3 || Column > 3)
      return {};
    Places.push_back(4 * Row + Column);
    Name = Name.drop_front(2);
  }
  return Name.empty() ? Places : decltype(Places)();
}

/// Returns where the expression starts that ends \p Tokens, such as `a.b[i]`.
static size_t findPostfixStart(ArrayRef<Token> Tokens) {
  size_t Start = Tokens.size();
  for (int Depth = 0; Start > 1;) {
    const Token &Each = Tokens[--Start];
    Depth += Each.isOneOf(tok::r_paren, tok::r_square) -
             Each.isOneOf(tok::l_paren, tok::l_square);
    const Token &Before = Tokens[Start - 1];
    if (Depth > 0 || Each.isOneOf(tok::period, tok::coloncolon))
      continue;
    if (Each.isOneOf(tok::l_paren, tok::l_square)
            ? Before.isNot(tok::identifier) && Each.isNot(tok::l_square)
            : !Before.isOneOf(tok::period, tok::coloncolon))
      break;
  }
  return Start;
}

///   m._m12              =>   m[1][2]
///   m._m00_m12          =>   __matrix_lanes<0, 6>(m)
///   m._m00_m12 = v;     =>   __set_matrix_lanes<0, 6>(m, v);
bool TokenRewriter::indexMatrix() {
  if (peek().isNot(tok::period) || DeclaredNames.contains(peekName(1)))
    return false;
  SmallVector<unsigned, 4> Places = readMatrixPlaces(peekName(1));
  if (Places.empty() || (Places.size() > 1 && Library.empty()))
    return false;
  bool IsAssigned = peek(2).is(tok::equal);
  if (Places.size() == 1) {
    write("[" + Twine(Places[0] / 4) + "][" + Twine(Places[0] % 4) + "]");
    Next += 2;
    return true;
  }
  TokenList Call = lexText(
      PP,
      llvm::formatv("{0}<{1}>(",
                    IsAssigned ? "__set_matrix_lanes" : "__matrix_lanes",
                    llvm::make_range(Places.begin(), Places.end())),
      peek().getLocation());
  Out.insert(Out.begin() + findPostfixStart(Out), Call.begin(), Call.end());
  Next += 2;
  if (IsAssigned) {
    write(",");
    for (++Next; !peek().isOneOf(tok::semi, tok::eof);)
      rewrite(1);
  }
  write(")");
  return true;
}

/// clang has no increment of a vector. As a statement it has no value to keep.
///   v++;   =>   v += 1;
bool TokenRewriter::spellOutIncrement() {
  if (!peek().isOneOf(tok::plusplus, tok::minusminus) ||
      peek(1).isNot(tok::semi) || Out.size() < 2 ||
      !Out[findPostfixStart(Out) - 1].isOneOf(tok::semi, tok::l_brace,
                                              tok::r_brace))
    return false;
  write(peek().is(tok::plusplus) ? "+= 1" : "-= 1");
  ++Next;
  return true;
}

void TokenRewriter::rewrite(size_t Count) {
  static constexpr bool (TokenRewriter::*Rules[])() = {
      &TokenRewriter::disguiseSystemValue,
      &TokenRewriter::renameShaderAttribute,
      &TokenRewriter::wrapModifier,
      &TokenRewriter::makeSharedStatic,
      &TokenRewriter::shiftRegister,
      &TokenRewriter::giveArrayRegister,
      &TokenRewriter::renameOldWord,
      &TokenRewriter::addressLane,
      &TokenRewriter::completeTemplate,
      &TokenRewriter::unwrapConstantBuffer,
      &TokenRewriter::openConstantBuffer,
      &TokenRewriter::sliceTexture,
      &TokenRewriter::indexMatrix,
      &TokenRewriter::spellOutIncrement};
  for (size_t End = Next + std::min(Count, In.size());
       Next < End && peek().isNot(tok::eof);)
    if (llvm::none_of(Rules, [&](auto Rule) { return (this->*Rule)(); }))
      copy();
}

TokenList TokenRewriter::run() {
  if (!Library.empty()) {
    Out.assign(In.begin(), Library.end());
    Next = Out.size();
  }
  rewrite(In.size());
  Out.push_back(In.back());
  return std::move(Out);
}

TokenList spirv::rewriteTokens(Preprocessor &PP, ArrayRef<Token> Tokens,
                               ShaderOptions &Options) {
  return TokenRewriter(PP, Tokens, Options).run();
}
