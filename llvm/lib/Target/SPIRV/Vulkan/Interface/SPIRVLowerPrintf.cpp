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
// The count may pass the end of the buffer. Such a record is left out, and its
// call gives -1.
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVTypes.h"
#include "Utils/SPIRVBuildIf.h"
#include "Vulkan/Interface/SPIRVHostInterface.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/NoFolder.h"
#include "llvm/Transforms/Utils/Local.h"
#include <map>

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
struct Literal {
  GlobalVariable *Variable;
  int64_t Offset;
  std::string Text;
};
/// The strings that one argument may be.
using Literals = SmallVector<Literal, 1>;

class PrintfLowering {
public:
  explicit PrintfLowering(HostInterface &Host)
      : Host(Host), Ctx(Host.Ctx), DL(Ctx.M.getDataLayout()), B(Ctx) {}
  void lower(CallInst &Call, GlobalVariable &Buffer);

private:
  bool addLiteral(Value *Pointer, Literals &Found) const;
  void addStoredLiterals(Constant *Contents, Literals &Found) const;
  Literals findLiterals(Value *Pointer, CallInst &Call) const;
  Value *getId(Value *Pointer, const Literals &Choices, ArrayRef<Word> Sizes);
  Value *getId(StringRef Text, ArrayRef<Word> Sizes);
  SmallVector<Value *> buildRecord(CallInst &Call);
  Value *toWords(Value *Argument);
  Value *append(Value *Buffer, ArrayRef<Value *> Parts);

  HostInterface &Host;
  ModuleContext &Ctx;
  const DataLayout &DL;
  BuiltinBuilder B;
  /// No id is 0, so a host can tell where the records end.
  std::map<std::pair<std::string, SmallVector<Word>>, Word> Ids;
};
} // namespace

bool PrintfLowering::addLiteral(Value *Pointer, Literals &Found) const {
  int64_t Offset = 0;
  auto *Variable = dyn_cast<GlobalVariable>(
      GetPointerBaseWithConstantOffset(Pointer, Offset, DL));
  StringRef Text;
  if (!Variable || !getConstantStringInfo(Pointer, Text))
    return false;
  Found.push_back({Variable, Offset, Text.str()});
  return true;
}

void PrintfLowering::addStoredLiterals(Constant *Contents,
                                       Literals &Found) const {
  if (Contents->getType()->isPointerTy())
    addLiteral(Contents, Found);
  else if (isa<ConstantAggregate>(Contents))
    for (Value *Part : Contents->operand_values())
      addStoredLiterals(cast<Constant>(Part), Found);
}

/// The optimizer merges calls that differ in a string, and programs keep their
/// strings in tables.
Literals PrintfLowering::findLiterals(Value *Pointer, CallInst &Call) const {
  Literals Found;
  SmallSetVector<Value *, 4> Choices;
  Choices.insert(Pointer);
  for (size_t Next = 0; Next < Choices.size(); ++Next) {
    Value *Choice = Choices[Next]->stripPointerCasts();
    auto *Load = dyn_cast<LoadInst>(Choice);
    auto *Table = Load ? dyn_cast<GlobalVariable>(
                             getUnderlyingObject(Load->getPointerOperand()))
                       : nullptr;
    if (isa<PHINode, SelectInst>(Choice)) {
      for (Value *Side : drop_begin(cast<User>(Choice)->operand_values(),
                                    isa<SelectInst>(Choice)))
        Choices.insert(Side);
    } else if (Table && Table->isConstant() && Table->hasInitializer()) {
      addStoredLiterals(Table->getInitializer(), Found);
    } else if (Load) {
      // The first is printed if the pointer is none of the others.
      if (Found.empty() || Found.front().Variable)
        Found.insert(Found.begin(), {nullptr, 0, "(not a literal)"});
      for (GlobalVariable &Variable : Ctx.M.globals())
        addLiteral(&Variable, Found);
    } else if (!isa<UndefValue>(Choice) && !addLiteral(Choice, Found)) {
      Found.clear();
      break;
    }
  }
  if (Found.empty())
    Ctx.error(Call, "on Vulkan, the format of printf and each string that it "
                    "prints have to be literals");
  return Found;
}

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

Value *PrintfLowering::getId(Value *Pointer, const Literals &Choices,
                             ArrayRef<Word> Sizes) {
  IRBuilder<NoFolder> Unfolded(B.GetInsertBlock(), B.GetInsertPoint());
  Value *Id = nullptr;
  for (const Literal &Each : Choices) {
    Value *Own = getId(Each.Text, Sizes);
    if (!Id) {
      Id = Own;
      continue;
    }
    Value *Address = Unfolded.CreateAddrSpaceCast(
        createByteAddress(B, Each.Variable, Each.Offset), Pointer->getType());
    Id = B.CreateSelect(Unfolded.CreateICmpEQ(Pointer, Address), Own, Id);
  }
  return Id;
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
Value *PrintfLowering::toWords(Value *Argument) {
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

/// Returns the result of the call.
Value *PrintfLowering::append(Value *Buffer, ArrayRef<Value *> Parts) {
  Word Length = 0;
  for (Value *Part : Parts)
    Length += getLanes(Part->getType());
  Word Room = Ctx.Opts.PrintfBufferBytes / sizeof(Word) - 1;
  if (Length > Room)
    return B.getInt32(UINT32_MAX);
  Value *Start =
      B.CreateAtomicRMW(AtomicRMWInst::Add, Buffer, B.getInt32(Length),
                        std::nullopt, AtomicOrdering::Monotonic);
  Value *Fits = B.CreateICmpULE(Start, B.getInt32(Room - Length));
  buildWithBranches(B, [&] {
    buildIf(B, Fits, nullptr, [&] {
      Value *Record = B.CreateGEP(B.getInt32Ty(), Buffer, Start);
      Word Offset = sizeof(Word);
      for (Value *Part : Parts) {
        B.CreateAlignedStore(Part, createByteAddress(B, Record, Offset),
                             Align::Of<Word>());
        Offset += DL.getTypeStoreSize(Part->getType());
      }
      return nullptr;
    });
    // clvk does not clear the buffer, and reads on after the last record.
    if (Ctx.Opts.IsForClvk && Length > 1)
      buildIf(B,
              B.CreateAnd(B.CreateNot(Fits),
                          B.CreateICmpULT(Start, B.getInt32(Room))),
              nullptr, [&] {
                Value *Record = B.CreateGEP(B.getInt32Ty(), Buffer, Start);
                return B.CreateStore(
                    getId("", {}), createByteAddress(B, Record, sizeof(Word)));
              });
  });
  return B.CreateSExt(B.CreateNot(Fits), B.getInt32Ty());
}

/// Returns the letter of each conversion that takes an argument.
static std::string getConversions(StringRef Format) {
  std::string Letters;
  while (!(Format = Format.substr(Format.find('%'))).empty()) {
    Format = Format.substr(Format.find_first_of("%diouxXfFeEgGaAcsp", 1));
    if (!Format.starts_with("%"))
      Letters += Format.take_front();
    Format = Format.substr(1);
  }
  return Letters;
}

/// Returns what \p Format prints, if it has no conversion.
static std::string unescape(StringRef Format) {
  SmallVector<StringRef> Pieces;
  Format.split(Pieces, "%%");
  return join(Pieces, "%");
}

static bool isPrintable(Type *Ty) {
  return Ty->isPointerTy() || Ty->isIntegerTy() ||
         (!isa<ScalableVectorType>(Ty) &&
          Ty->getScalarSizeInBits() >= CHAR_BIT &&
          isPowerOf2_32(Ty->getScalarSizeInBits()) &&
          !Ty->getScalarType()->isBFloatTy());
}

/// Leaves out the arguments for which the format has no conversion.
SmallVector<Value *> PrintfLowering::buildRecord(CallInst &Call) {
  Value *Format = Call.getArgOperand(0);
  Literals Formats = findLiterals(Format, Call);
  SmallVector<std::string, 1> Conversions;
  for (const Literal &Each : Formats)
    Conversions.push_back(getConversions(Each.Text));
  SmallVector<Value *> Parts = {nullptr};
  SmallVector<Word> Sizes;
  for (Value *Argument : drop_begin(Call.args())) {
    std::string Letters;
    for (StringRef Each : Conversions)
      Letters += Each.substr(Sizes.size(), 1);
    if (Letters.empty())
      break;
    if (!isPrintable(Argument->getType()))
      Ctx.error(Call, "printf cannot print " + quote(Argument->getType()));
    bool IsString =
        Argument->getType()->isPointerTy() && is_contained(Letters, 's');
    Literals Strings = IsString ? findLiterals(Argument, Call) : Literals();
    if (Ctx.hasErrors())
      return {};
    Parts.push_back(IsString ? getId(Argument, Strings, {})
                             : toWords(Argument));
    Sizes.push_back(DL.getTypeStoreSize(Parts.back()->getType()));
  }
  if (Ctx.hasErrors())
    return {};
  // clvk takes a format without a conversion for the last record.
  if (Ctx.Opts.IsForClvk && Sizes.empty()) {
    for (Literal &Each : Formats)
      Each.Text = unescape(Each.Text);
    return {getId("%s", sizeof(Word)), getId(Format, Formats, {})};
  }
  Parts.front() = getId(Format, Formats, Sizes);
  return Parts;
}

void PrintfLowering::lower(CallInst &Call, GlobalVariable &Buffer) {
  B.SetInsertPoint(&Call);
  SmallVector<Value *> Parts = buildRecord(Call);
  if (Parts.empty())
    return;
  Value *Result =
      append(B.CreateAddrSpaceCast(&Buffer, B.getPtrTy(GlobalSpace)), Parts);
  SmallVector<WeakTrackingVH> Arguments(Call.args());
  replaceInstruction(Call, Call.getType()->isIntegerTy()
                               ? B.CreateSExtOrTrunc(Result, Call.getType())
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
