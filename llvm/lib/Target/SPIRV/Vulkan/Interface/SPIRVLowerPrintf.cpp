//===- SPIRVLowerPrintf.cpp -----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The host does the formatting. Each string gets a number in the reflection,
// and a call appends a record of words to a buffer, whose first word counts
// them:
//
//   printf("%d %s", n, "apples")    =>    start = atomic_add(buffer[0], 3)
//                                         buffer[1 + start...] = 1, n, 2
//
// The host knows only literals. Any other string cuts the format in two, and
// gets a record for each character. The call reserves all of them at once, so
// that no other comes in between:
//
//   printf("<%3s> %d", ab, n)    =>    "<", "%c" ' ', "%c" 'a', "%c" 'b',
//                                      "> %d" n
//
// The count may pass the end of the buffer. Such a call prints nothing, and
// gives -1.
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVTypes.h"
#include "Utils/SPIRVBuildIf.h"
#include "Utils/SPIRVPossibleLiterals.h"
#include "Utils/SPIRVPrintfFormat.h"
#include "Vulkan/Interface/SPIRVHostInterface.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Transforms/Utils/Local.h"
#include <map>

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
/// The records for one part of a call's output.
struct Piece {
  Value *Words;
  std::function<void(Value *Address)> Write;
};

class PrintfLowering {
public:
  explicit PrintfLowering(HostInterface &Host)
      : Host(Host), Ctx(Host.Ctx), DL(Ctx.M.getDataLayout()), B(Ctx),
        Room(Ctx.Opts.PrintfBufferBytes / sizeof(Word) - 1) {}
  void lower(CallInst &Call, GlobalVariable &Buffer);

private:
  Value *getId(StringRef Text, ArrayRef<Word> Sizes = {});
  void store(ArrayRef<Value *> Parts, Value *Address);
  Piece printRecord(std::string Format, SmallVector<Value *> Parts);
  Piece printCharacters(const PrintfField &String);
  SmallVector<Piece> cutIntoPieces(StringRef Format, CallInst &Call);
  Value *append(Value *Buffer, ArrayRef<Piece> Pieces);
  Value *atMost(Value *Number, Word Limit);

  HostInterface &Host;
  ModuleContext &Ctx;
  const DataLayout &DL;
  BuiltinBuilder B;
  /// The words of the buffer that follow the count.
  Word Room;
  /// No id is 0, so a host can tell where the records end.
  std::map<std::pair<std::string, SmallVector<Word>>, Word> Ids;
};
} // namespace

Value *PrintfLowering::getId(StringRef Text, ArrayRef<Word> Sizes) {
  auto [Known, IsNew] =
      Ids.try_emplace({Text.str(), SmallVector<Word>(Sizes)}, Ids.size() + 1);
  if (IsNew) {
    SmallVector<Metadata *> Operands = {Host.toOperand(Known->second),
                                        Host.toOperand(Text)};
    for (Word Size : Sizes)
      Operands.push_back(Host.toOperand(Size));
    Host.addReflection(reflect_PrintfInfo, Operands);
  }
  return B.getInt32(Known->second);
}

/// C has made a double of each float, and the device need not have those.
/// Returns null unless \p V is known to have been one.
static Value *undoPromotion(IRBuilderBase &B, Value *V, unsigned Depth = 0) {
  if (isa<FPExtInst>(V))
    V = cast<FPExtInst>(V)->getOperand(0);
  auto *Known = dyn_cast<ConstantFP>(V);
  if (!V->getType()->isDoubleTy() ||
      (Known &&
       ConstantFP::isValueValidForType(B.getFloatTy(), Known->getValueAPF())))
    return B.CreateFPCast(V, B.getFloatTy());
  auto *Select = dyn_cast<SelectInst>(V);
  if (!Select || Depth == MaxAnalysisRecursionDepth)
    return nullptr;
  Value *True = undoPromotion(B, Select->getTrueValue(), Depth + 1);
  Value *False = undoPromotion(B, Select->getFalseValue(), Depth + 1);
  return True && False ? B.CreateSelect(Select->getCondition(), True, False)
                       : nullptr;
}

/// Returns a word, or a vector of them. Three lanes take the room of four.
static Value *toWords(IRBuilderBase &B, Value *Argument, const DataLayout &DL) {
  bool IsPromoted =
      Argument->getType()->isDoubleTy() || Argument->getType()->isHalfTy();
  Value *Float = IsPromoted ? undoPromotion(B, Argument) : nullptr;
  Value *V = Float ? Float : Argument;
  Type *Ty = V->getType();
  if (Ty->isPointerTy())
    V = B.CreatePtrToInt(V, DL.getIntPtrType(Ty));
  Word Bytes = alignTo(DL.getTypeAllocSize(V->getType()), sizeof(Word));
  if (V->getType()->isIntegerTy())
    V = B.CreateZExt(V, B.getIntNTy(Bytes * CHAR_BIT));
  if (unsigned Lanes = Bytes * CHAR_BIT / V->getType()->getScalarSizeInBits();
      Lanes > getLanes(Ty))
    V = B.CreateShuffleVector(
        V, Constant::getNullValue(Ty),
        to_vector(map_range(seq(Lanes), [&](unsigned Lane) {
          return int(std::min(Lane, getLanes(Ty)));
        })));
  Type *Int32 = B.getInt32Ty();
  return B.CreateBitCast(
      V, Bytes == sizeof(Word)
             ? Int32
             : FixedVectorType::get(Int32, Bytes / sizeof(Word)));
}

void PrintfLowering::store(ArrayRef<Value *> Parts, Value *Address) {
  Word Offset = 0;
  for (Value *Part : Parts) {
    B.CreateAlignedStore(Part, createByteAddress(B, Address, Offset),
                         Align::Of<Word>());
    Offset += DL.getTypeStoreSize(Part->getType());
  }
}

Piece PrintfLowering::printRecord(std::string Format,
                                  SmallVector<Value *> Parts) {
  // clvk takes a format without a conversion for the last record.
  if (Ctx.Opts.IsForClvk && Parts.empty())
    Parts = {getId(unescapeFormat(std::exchange(Format, "%s")))};
  SmallVector<Word> Sizes;
  Word Words = 1;
  for (Value *Part : Parts) {
    Sizes.push_back(DL.getTypeStoreSize(Part->getType()));
    Words += getLanes(Part->getType());
  }
  Parts.insert(Parts.begin(), getId(Format, Sizes));
  return {B.getInt32(Words),
          [this, Parts](Value *Address) { store(Parts, Address); }};
}

Value *PrintfLowering::atMost(Value *Number, Word Limit) {
  return B.CreateSelect(B.CreateICmpULT(Number, B.getInt32(Limit)), Number,
                        B.getInt32(Limit));
}

/// One loop measures the string, since its room is reserved before anything is
/// written. Another writes each place of the field: a character, or a space
/// outside the string. For "%5.2s" and "abc", Length is 2, Count 5 and
/// Indent 3.
///
/// Sizes are cut at the room, which is too much already, so that none wraps.
Piece PrintfLowering::printCharacters(const PrintfField &String) {
  constexpr Word WordsEach = 2;
  auto Read = [this, Pointer = String.Argument](Value *Index) {
    return B.CreateZExt(
        B.CreateLoad(B.getInt8Ty(), B.CreatePtrAdd(Pointer, Index)),
        B.getInt32Ty());
  };
  // Reading from null could bring down the driver.
  Value *Limit = atMost(String.Precision, Room);
  Limit = B.CreateSelect(B.CreateIsNull(String.Argument), B.getInt32(0), Limit);
  Value *Length = nullptr;
  buildRepeat(B, B.getInt32(0), [&](Value *Index) {
    Length = Index;
    Value *Character = buildIf(B, B.CreateICmpULT(Index, Limit), B.getInt32(0),
                               [&] { return Read(Index); });
    return std::pair{B.CreateIsNull(Character),
                     B.CreateAdd(Index, B.getInt32(1))};
  });

  Value *IsNegative = B.CreateIsNeg(String.Width);
  Value *Width = atMost(
      B.CreateSelect(IsNegative, B.CreateNeg(String.Width), String.Width),
      Room);
  Value *Count = B.CreateSelect(B.CreateICmpULT(Length, Width), Width, Length);
  Value *Indent = B.getInt32(0);
  if (!String.Flags.contains('-'))
    Indent = B.CreateSelect(IsNegative, Indent, B.CreateSub(Count, Length));

  auto Write = [this, Read, Length, Count, Indent](Value *Address) {
    buildLoop(B, Count, [&](Value *Place) {
      Value *Index = B.CreateSub(Place, Indent);
      Value *Character = buildIf(B, B.CreateICmpULT(Index, Length),
                                 B.getInt32(' '), [&] { return Read(Index); });
      store({getId("%c", sizeof(Word)), Character},
            B.CreateGEP(ArrayType::get(B.getInt32Ty(), WordsEach), Address,
                        Place));
    });
  };
  return {B.CreateMul(Count, B.getInt32(WordsEach)), Write};
}

/// Leaves out the arguments without a conversion, and the other way round.
SmallVector<Piece> PrintfLowering::cutIntoPieces(StringRef Format,
                                                 CallInst &Call) {
  SmallVector<Piece> Pieces;
  std::string Pending;
  SmallVector<Value *> Parts;
  auto EndRecord = [&] {
    if (!Pending.empty())
      Pieces.push_back(
          printRecord(std::exchange(Pending, {}), std::exchange(Parts, {})));
  };
  for (FormatReader Reader(Ctx, B, Call, Format); !Reader.isAtEnd();) {
    Pending += Reader.takeText();
    std::optional<PrintfField> Given = Reader.takeField();
    if (!Given)
      continue;
    Value *Argument = Given->Argument;
    if (Given->Letter == 's' && Argument->getType()->isPointerTy()) {
      auto Strings = findPossibleLiterals(Argument, DL);
      if (Strings.empty() || !Given->hasFixedSizes()) {
        EndRecord();
        Pieces.push_back(printCharacters(*Given));
        continue;
      }
      Parts.push_back(selectByLiteral(B, Argument, Strings, [&](size_t Index) {
        return getId(Strings[Index].Text);
      }));
    } else if (Reader.checkFixedSizes(*Given)) {
      Parts.push_back(toWords(B, Argument, DL));
    } else {
      continue;
    }
    Pending += Given->spellForOpenCL();
  }
  EndRecord();
  return Pieces;
}

/// Returns whether there was room.
Value *PrintfLowering::append(Value *Buffer, ArrayRef<Piece> Pieces) {
  Value *Length = B.getInt32(0);
  for (const Piece &Each : Pieces)
    Length = atMost(B.CreateAdd(Length, Each.Words), Room + 1);
  auto Advance = [&](Value *Address, Value *Words) {
    return B.CreateGEP(B.getInt32Ty(), Address, Words);
  };
  Value *MayFit = B.CreateICmpULE(Length, B.getInt32(Room));
  return buildIf(B, MayFit, B.getFalse(), [&] {
    Value *Start = B.CreateAtomicRMW(AtomicRMWInst::Add, Buffer, Length,
                                     std::nullopt, AtomicOrdering::Monotonic);
    Value *Fits = B.CreateICmpULE(Start, B.CreateSub(B.getInt32(Room), Length));
    Value *First = createByteAddress(B, Advance(Buffer, Start), sizeof(Word));
    buildIf(B, Fits, nullptr, [&] {
      Value *Address = First;
      for (const Piece &Each : Pieces) {
        Each.Write(Address);
        if (&Each != &Pieces.back())
          Address = Advance(Address, Each.Words);
      }
      return nullptr;
    });
    // clvk does not clear the buffer, and reads on after the last record.
    if (Ctx.Opts.IsForClvk) {
      Value *HasSpare = B.CreateICmpULT(Start, B.getInt32(Room));
      buildIf(B, B.CreateAnd(B.CreateNot(Fits), HasSpare), nullptr,
              [&] { return B.CreateStore(getId(""), First); });
    }
    return Fits;
  });
}

void PrintfLowering::lower(CallInst &Call, GlobalVariable &Buffer) {
  Value *Format = Call.getArgOperand(0);
  auto Formats = findPossibleLiterals(Format, DL);
  if (Formats.empty())
    return Ctx.error(Call, "on Vulkan, the format of printf has to be a "
                           "literal, or come from a constant table of "
                           "literals; print any other string with \"%s\"");
  B.SetInsertPoint(&Call);
  Value *Words = B.CreateAddrSpaceCast(&Buffer, B.getPtrTy(GlobalSpace));
  Value *IsPrinted =
      branchByLiteral(B, Format, Formats, B.getInt1Ty(), [&](StringRef Text) {
        return append(Words, cutIntoPieces(Text, Call));
      });
  SmallVector<WeakTrackingVH> Arguments(Call.args());
  replaceInstruction(Call,
                     Call.getType()->isIntegerTy()
                         ? B.CreateSExt(B.CreateNot(IsPrinted), Call.getType())
                         : PoisonValue::get(Call.getType()));
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Arguments);
}

GlobalVariable *SPIRV::lowerPrintf(HostInterface &Host) {
  SmallVector<CallInst *> Calls = findBuiltinCalls(Host.Ctx.M, ocl_printf);
  if (Calls.empty() || Host.Ctx.Opts.DropsPrintf)
    return nullptr;
  Word Bytes = Host.Ctx.Opts.PrintfBufferBytes;
  GlobalVariable &Buffer =
      Host.addBuffer({"printed",
                      reflect_PrintfBufferStorageBuffer,
                      reflect_PrintfBufferPointerPushConstant,
                      /*IsConstant=*/false,
                      Bytes,
                      {Host.toOperand(Bytes)}});
  PrintfLowering Lowering(Host);
  for (CallInst *Call : Calls)
    Lowering.lower(*Call, Buffer);
  return &Buffer;
}
