//===- SPIRVGlobalObjects.cpp - Declare variables and functions -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVBuiltinCalls.h"
#include "SPIRVCarriers.h"
#include "SPIRVGlobalRegistry.h"
#include "SPIRVMetadata.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

const EnumerantInfo &
GlobalRegistry::appendEnumerant(SmallVectorImpl<Word> &Words, OperandKind Kind,
                                const MDNode &Node) {
  auto GetNumber = [](const MDOperand &Operand) -> Word {
    return mdconst::extract<ConstantInt>(Operand)->getZExtValue();
  };
  const EnumerantInfo &Info =
      *lookupEnumerant(Kind, GetNumber(Node.getOperand(0)));
  Words.push_back(Info.Value);
  for (const MDOperand &Operand : drop_begin(Node.operands())) {
    if (auto *Text = dyn_cast<MDString>(Operand))
      appendString(Words, Text->getString());
    else if (auto *Witness = mdconst::dyn_extract<PoisonValue>(Operand))
      Words.push_back(getType(Witness->getType()));
    else
      Words.push_back(Info.takesIds() ? getInt32(GetNumber(Operand))
                                      : GetNumber(Operand));
  }
  return Info;
}

void GlobalRegistry::addDecorations(Word Id, const MDNode *List) {
  if (!List)
    return;
  for (const MDOperand &Node : List->operands()) {
    SmallVector<Word> Words;
    appendEnumerant(Words, DecorationOperand, *cast<MDNode>(Node));
    addDecoration(Id, Words.front(), ArrayRef(Words).drop_front());
  }
}

void GlobalRegistry::addLinkage(Word Id, const GlobalValue &Global) {
  if (Global.hasLocalLinkage())
    return;
  Word Linkage = LinkageType::Export;
  if (Global.isDeclarationForLinker())
    Linkage = LinkageType::Import;
  else if (Global.hasLinkOnceODRLinkage() &&
           Target.has(LinkageTypeOperand, LinkageType::LinkOnceODR))
    Linkage = LinkageType::LinkOnceODR;

  SmallVector<Word, 16> Words;
  appendString(Words,
               Global.hasName()
                   ? GlobalValue::dropLLVMManglingEscape(Global.getName()).str()
                   : "__unnamed_" + std::to_string(++NumUnnamed));
  Words.push_back(Linkage);
  addDecoration(Id, Decoration::LinkageAttributes, Words);
}

static bool hasLongVector(const Type *Ty, const Features &Target) {
  return isLongVector(Ty, Target) ? !isSplit(Ty, Target)
                                  : any_of(Ty->subtypes(), [&](Type *Member) {
                                      return hasLongVector(Member, Target);
                                    });
}

Word GlobalRegistry::getVariable(const GlobalVariable &Variable) {
  if (auto [Entry, IsNew] = Objects.try_emplace(&Variable); !IsNew) {
    if (!Entry->second)
      fail("the initializer leads back to '" + Variable.getName() +
           "'; SPIR-V allows no such cycle among constant variables");
    return Entry->second;
  }
  auto RestoreSite =
      make_scope_exit([this, User = getSite()] { setSite(User); });
  const EnumerantInfo *BuiltIn = findBuiltInVariable(Variable.getName());
  if (!BuiltIn || !getSite().Global)
    setSite(Variable);

  StorageClass::StorageClass Class =
      getStorageClass(Variable.getAddressSpace());
  if (Class == StorageClass::Function || Class == StorageClass::Generic)
    fail("a global variable cannot be in address space " +
         Twine(Variable.getAddressSpace()) +
         "; use 1 (global), 2 (constant) or "
         "3 (local)");
  if ((Class == StorageClass::Input ||
       Class == StorageClass::UniformConstant) &&
      hasLongVector(Variable.getValueType(), Target))
    fail("SPV_EXT_long_vector allows no long vector in the storage class " +
         lookupEnumerant(StorageClassOperand, Class)->Name);

  Word Initializer = 0;
  if (Variable.hasInitializer() && !isa<UndefValue>(Variable.getInitializer()))
    Initializer =
        getConstant(Variable.getInitializer(), Deduced.getContents(Variable));
  SmallVector<Word> Words = {getType(getTypeOf(&Variable)), Class};
  if (Initializer)
    Words.push_back(Initializer);
  Word Id = addGlobal(OpVariable, Words);

  addName(Id, Variable.getName());
  addDecorations(Id, Variable.getMetadata(DecorationsKind));
  bool IsOpenCL = Target.getEnvironment() == OpenCLEnv;
  if (IsOpenCL && Variable.isConstant())
    addDecoration(Id, Decoration::Constant);
  if (uint64_t Alignment = Variable.getAlign().valueOrOne().value();
      IsOpenCL && Alignment > 1 && isUInt<32>(Alignment))
    addDecoration(Id, Decoration::Alignment, Word(Alignment));
  if (IsOpenCL || !BuiltIn)
    addLinkage(Id, Variable);
  if (BuiltIn)
    addDecoration(Id, Decoration::BuiltIn, BuiltIn->Value);
  return Objects[&Variable] = Id;
}

Word GlobalRegistry::getFunction(const Function &F) {
  if (Word Known = Objects.lookup(&F))
    return Known;
  Word Id = Objects[&F] = newIds();
  if (F.isDeclaration()) {
    addFunctionHeader(F, newIds(F.arg_size()));
    add(Declarations, OpFunctionEnd, {});
  }
  return Id;
}

// Pure and Const follow the Khronos Translator, whose reader turns them back
// into these attributes.
static Word getFunctionControl(const Function &F, const Features &Target) {
  Word Control = FunctionControl::None;
  if (F.hasFnAttribute(Attribute::NoInline))
    Control |= FunctionControl::DontInline;
  else if (F.hasFnAttribute(Attribute::AlwaysInline))
    Control |= FunctionControl::Inline;
  if (F.doesNotAccessMemory())
    Control |= FunctionControl::Pure;
  else if (F.onlyReadsMemory())
    Control |= FunctionControl::Const;
  if (F.hasOptNone() &&
      Target.has(FunctionControlOperand, FunctionControl::OptNoneINTEL))
    Control |= FunctionControl::OptNoneINTEL;
  return Control;
}

void GlobalRegistry::decorateParameter(Word Id, const Argument &Parameter) {
  const Function &F = *Parameter.getParent();
  addName(Id, Parameter.getName());
  if (MDNode *Lists = F.getMetadata(ParameterDecorationsKind))
    addDecorations(Id, cast<MDNode>(Lists->getOperand(Parameter.getArgNo())));
  if (Target.getEnvironment() != OpenCLEnv)
    return;

  // A 'ptr' that stands for an image has none of a pointer's properties.
  Type *Ty = getSignature(F)->getParamType(Parameter.getArgNo());
  if (Ty->isTargetExtTy() ||
      !F.getAttributes().hasParamAttrs(Parameter.getArgNo()))
    return;
  if (uint64_t Bytes = F.getParamDereferenceableBytes(Parameter.getArgNo());
      Bytes && isUInt<32>(Bytes) &&
      Target.has(DecorationOperand, Decoration::MaxByteOffset))
    addDecoration(Id, Decoration::MaxByteOffset, Word(Bytes));
  if (Parameter.getType()->isPointerTy())
    if (MaybeAlign Alignment = Parameter.getParamAlign();
        Alignment && isUInt<32>(Alignment->value()))
      addDecoration(Id, Decoration::Alignment, Word(Alignment->value()));

  static constexpr std::pair<Attribute::AttrKind, Word> Attributes[] = {
      {Attribute::ReadOnly, FunctionParameterAttribute::NoWrite},
      {Attribute::ReadNone, FunctionParameterAttribute::NoReadWrite},
      {Attribute::NoCapture, FunctionParameterAttribute::NoCapture},
      {Attribute::ZExt, FunctionParameterAttribute::Zext},
      {Attribute::SExt, FunctionParameterAttribute::Sext},
      {Attribute::NoAlias, FunctionParameterAttribute::NoAlias},
      {Attribute::ByVal, FunctionParameterAttribute::ByVal},
      {Attribute::StructRet, FunctionParameterAttribute::Sret}};
  if (getCarrier(Parameter.getType(), Target))
    return;
  for (auto [Kind, Value] : Attributes)
    if (Parameter.hasAttribute(Kind))
      addDecoration(Id, Decoration::FuncParamAttr, Value);
}

void GlobalRegistry::addFunctionHeader(const Function &F, Word FirstParameter) {
  Section S = F.isDeclaration() ? Declarations : Definitions;
  FunctionType *Signature = getSignature(F);
  Word TypeId = getType(Signature);
  Word Id = getFunction(F);
  add(S, OpFunction,
      {getType(Signature->getReturnType()), Id, getFunctionControl(F, Target),
       TypeId});
  for (const Argument &Parameter : F.args()) {
    Word ParameterId = FirstParameter + Parameter.getArgNo();
    Type *Ty = Signature->getParamType(Parameter.getArgNo());
    requireForValue(getRequirements(), Ty, getSite());
    add(S, OpFunctionParameter, {getType(Ty), ParameterId});
    decorateParameter(ParameterId, Parameter);
  }

  addName(Id, F.getName());
  if (!isEntryPoint(F))
    addLinkage(Id, F);
  addDecorations(Id, F.getMetadata(DecorationsKind));
  if (F.hasFnAttribute("referenced-indirectly") &&
      Target.has(DecorationOperand, Decoration::ReferencedIndirectlyINTEL))
    addDecoration(Id, Decoration::ReferencedIndirectlyINTEL);
}

Word GlobalRegistry::getInlineAsm(const InlineAsm &Asm) {
  SmallVector<Word> Words;
  appendString(Words, M.getTargetTriple());
  Word AsmTarget = getGlobal(OpAsmTargetINTEL, Words);

  FunctionType *Signature = Asm.getFunctionType();
  Words = {getType(Signature->getReturnType()), getType(Signature), AsmTarget};
  appendString(Words, Asm.getAsmString());
  appendString(Words, Asm.getConstraintString());
  Word Id = addGlobal(OpAsmINTEL, Words);
  if (Asm.hasSideEffects())
    addDecoration(Id, Decoration::SideEffectsINTEL);
  return Id;
}
