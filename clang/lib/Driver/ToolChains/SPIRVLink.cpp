//===- SPIRVLink.cpp - Running spirv-link ---------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVLink.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/Tool.h"
#include "clang/Driver/ToolChain.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/DraftOutput.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using clang::driver::tools::SPIRV::LinkCommand;
using Word = support::ulittle32_t;

// The driver does not link the backend, which has the tables.
static constexpr unsigned HeaderWords = 5, BuiltInDecoration = 11,
                          LinkageDecoration = 41, Magic = 0x07230203;
static constexpr unsigned OpName = 5, OpEntryPoint = 15, OpTypePointer = 32,
                          OpTypeFunction = 33, OpFunction = 54, OpVariable = 59,
                          OpDecorate = 71, OpTypeUntypedPointer = 4417;
/// OpLoad, the access chains, OpConvertPtrToU and OpBitcast.
static constexpr unsigned PointerUsers[] = {61, 65, 66, 67, 70, 117, 124};

static SmallVector<ArrayRef<Word>> splitInstructions(ArrayRef<Word> Words) {
  SmallVector<ArrayRef<Word>> Result;
  for (; !Words.empty(); Words = Words.drop_front(Result.back().size()))
    Result.push_back(Words.take_front(Words.front() >> 16));
  return Result;
}

/// The linker keeps each module's own variable for a builtin, and drivers that
/// read SPIR-V with the Khronos Translator refuse the second.
static SmallVector<Word> mergeBuiltInVariables(ArrayRef<Word> Module) {
  auto Instructions = splitInstructions(Module.drop_front(HeaderWords));
  DenseMap<uint32_t, uint32_t> OfBuiltIn;
  DenseMap<uint32_t, uint32_t> Merged;
  for (ArrayRef<Word> I : Instructions)
    if ((I[0] & 0xffff) == OpDecorate && I[2] == BuiltInDecoration)
      if (auto [First, IsNew] = OfBuiltIn.try_emplace(I[3], I[1]); !IsNew)
        Merged[I[1]] = First->second;
  auto Map = [&](uint32_t Id) { return Merged.contains(Id) ? Merged[Id] : Id; };

  SmallVector<Word> Result(Module.take_front(HeaderWords));
  for (ArrayRef<Word> I : Instructions) {
    unsigned Opcode = I[0] & 0xffff;
    if (is_contained({OpName, OpDecorate, OpVariable}, Opcode) &&
        Merged.contains(I[Opcode == OpVariable ? 2 : 1]))
      continue;
    SmallVector<Word> Words(I);
    if (is_contained(PointerUsers, Opcode))
      Words[3] = Map(I[3]);
    if (Opcode == OpEntryPoint) {
      // The interface follows the name, whose last word ends in a zero byte.
      const Word *Last =
          find_if(I.drop_front(3), [](Word W) { return !(W >> 24); });
      Words.assign(I.begin(), Last + 1);
      SetVector<uint32_t> Interface;
      for (Word Id : ArrayRef(Last + 1, I.end()))
        if (Interface.insert(Map(Id)))
          Words.emplace_back(Map(Id));
      Words[0] = Words.size() << 16 | Opcode;
    }
    Result.append(Words);
  }
  return Result;
}

static ArrayRef<Word> getWords(const MemoryBuffer &File) {
  return {reinterpret_cast<const Word *>(File.getBufferStart()),
          File.getBufferSize() / sizeof(Word)};
}

/// For each type of a signature: its storage class, if it is a pointer.
using PointerKinds = SmallVector<std::optional<uint32_t>>;

/// Returns those of each function that \p Module imports or exports.
static StringMap<PointerKinds> findPointerKinds(ArrayRef<Word> Module) {
  DenseMap<uint32_t, StringRef> Names;
  DenseMap<uint32_t, std::optional<uint32_t>> OfPointer;
  DenseMap<uint32_t, PointerKinds> OfSignature;
  StringMap<PointerKinds> OfFunction;
  for (ArrayRef<Word> I : splitInstructions(Module.drop_front(HeaderWords))) {
    unsigned Opcode = I[0] & 0xffff;
    if (Opcode == OpDecorate && I[2] == LinkageDecoration)
      Names[I[1]] = reinterpret_cast<const char *>(&I[3]);
    else if (Opcode == OpTypePointer || Opcode == OpTypeUntypedPointer)
      OfPointer[I[1]] = I[2];
    else if (Opcode == OpTypeFunction)
      for (uint32_t Type : I.drop_front(2))
        OfSignature[I[1]].push_back(OfPointer.lookup(Type));
    else if (Opcode == OpFunction && Names.contains(I[2]))
      OfFunction[Names[I[2]]] = OfSignature[I[4]];
  }
  return OfFunction;
}

/// A linker that lets pointees differ also casts between kinds of memory, which
/// SPIR-V forbids. It has read these files, so they are well-formed.
static Error checkPointerKinds(ArrayRef<const char *> Arguments) {
  StringMap<std::pair<PointerKinds, StringRef>> Known;
  for (StringRef Name : Arguments) {
    auto File = MemoryBuffer::getFile(Name);
    ArrayRef<Word> Module = File ? getWords(**File) : ArrayRef<Word>();
    if (Module.size() < HeaderWords || Module.front() != Magic)
      continue;
    for (const auto &[Function, Kinds] : findPointerKinds(Module))
      if (auto [First, Other] =
              Known.try_emplace(Function, Kinds, Name).first->second;
          First != Kinds)
        return createStringError(
            "the pointers of '" + Function + "' are into other memory in " +
            Name + " than in " + Other +
            "; link the sources, or their bitcode from -emit-llvm");
  }
  return Error::success();
}

static Error rewrite(StringRef Linked, StringRef Output) {
  auto File = MemoryBuffer::getFile(Linked);
  if (!File)
    return createFileError(Linked, File.getError());
  SmallVector<Word> Words = mergeBuiltInVariables(getWords(**File));
  return writeThroughDraft(
      Output, {reinterpret_cast<char *>(Words.data()), Words.size_in_bytes()});
}

int LinkCommand::Execute(ArrayRef<std::optional<StringRef>> Redirects,
                         std::string *ErrMsg, bool *ExecutionFailed) const {
  auto Fail = [&](const Twine &Reason) {
    *ErrMsg = Reason.str();
    return *ExecutionFailed = true;
  };
  StringRef Linker = getExecutable();
  if (!sys::fs::can_execute(Linker))
    return Fail(MissingLinker);
  SmallString<128> Linked;
  if (std::error_code Code =
          sys::fs::createTemporaryFile("link", "spv", Linked))
    return Fail(Code.message());
  FileRemover Remover(Linked);

  StringRef Output = getOutputFilenames().front();
  opt::ArgStringList Given = getArguments();
  auto *Flag = find(Given, StringRef("-o"));
  assert(Flag != Given.end() && Flag[1] == Output &&
         "the job names its output");
  Given.erase(Flag, Flag + 2);
  SmallVector<StringRef> Arguments = {Linker, "-o", Linked};
  append_range(Arguments, Given);
  // Each module deduces pointee types on its own, so an import may differ from
  // its export. Debian 12's linker does not have the flag.
  StringRef Lenient = "--allow-pointer-mismatch";
  if (!sys::ExecuteAndWait(Linker, {Linker, Lenient, "--version"}, {},
                           {"", "", ""}))
    Arguments.push_back(Lenient);
  if (int Status = sys::ExecuteAndWait(Linker, Arguments, {}, Redirects, 0, 0,
                                       ErrMsg, ExecutionFailed))
    return Status;
  if (Error E = checkPointerKinds(Given)) {
    clang::DiagnosticsEngine &Diags =
        getCreator().getToolChain().getDriver().getDiags();
    Diags.Report(Diags.getCustomDiagID(clang::DiagnosticsEngine::Error, "%0"))
        << toString(std::move(E));
    return 1;
  }
  Error E = rewrite(Linked, Output);
  return E && Fail(toString(std::move(E)));
}
