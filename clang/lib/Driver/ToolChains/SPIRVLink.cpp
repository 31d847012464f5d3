//===- SPIRVLink.cpp - Running spirv-link ---------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVLink.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using clang::driver::tools::SPIRV::LinkCommand;
using Word = support::ulittle32_t;

// The driver does not link the backend, which has the tables.
static constexpr unsigned HeaderWords = 5, BuiltInDecoration = 11;
static constexpr unsigned OpName = 5, OpEntryPoint = 15, OpVariable = 59,
                          OpDecorate = 71;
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
  DenseMap<uint32_t, uint32_t> OfBuiltIn, Merged;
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

static Error rewrite(StringRef Linked, StringRef Output) {
  auto File = MemoryBuffer::getFile(Linked);
  if (!File)
    return createFileError(Linked, File.getError());
  SmallVector<Word> Words = mergeBuiltInVariables(
      {reinterpret_cast<const Word *>((*File)->getBufferStart()),
       (*File)->getBufferSize() / sizeof(Word)});
  return writeToOutput(Output, [&](raw_ostream &OS) {
    OS.write(reinterpret_cast<char *>(Words.data()), Words.size_in_bytes());
    return Error::success();
  });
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

  // The last argument is the output.
  SmallVector<StringRef> Arguments = {Linker};
  append_range(Arguments, drop_end(getArguments()));
  Arguments.push_back(Linked);
  // Each module deduces pointee types on its own, so an import may differ from
  // its export. Debian 12's linker does not have the flag.
  StringRef Lenient = "--allow-pointer-mismatch";
  if (!sys::ExecuteAndWait(Linker, {Linker, Lenient, "--version"}, {},
                           {"", "", ""}))
    Arguments.push_back(Lenient);
  if (int Status = sys::ExecuteAndWait(Linker, Arguments, {}, Redirects, 0, 0,
                                       ErrMsg, ExecutionFailed))
    return Status;
  Error E = rewrite(Linked, getArguments().back());
  return E && Fail(toString(std::move(E)));
}
