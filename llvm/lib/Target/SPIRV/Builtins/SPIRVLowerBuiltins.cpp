//===- SPIRVLowerBuiltins.cpp - Find and lower the builtins ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each declaration is demangled and looked up once. Afterwards the only
// declarations that are called are imports.
//
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVBuiltinsSteps.h"
#include "Builtins/SPIRVOpenCLLowering.h"
#include "Support/SPIRVDiagnostics.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVTypes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/SPIRV/WholeProgram.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace llvm::SPIRV {
#define GET_OpenCLBuiltins_IMPL
#include "Spec/SPIRVGenRecords.inc"
} // namespace llvm::SPIRV

namespace {
struct Match {
  OpenCLBuiltin Row;
  /// For a name that is an instruction's: what follows it, such as "_Rint_sat".
  std::optional<StringRef> Suffixes = std::nullopt;
};
} // namespace

static OpenCLBuiltin makeRow(BuiltinFamily Family, unsigned Opcode,
                             Word Variant = 0) {
  return {"",     Family,       Opcode,       Opcode, Opcode,
          Opcode, std::nullopt, std::nullopt, Variant};
}

static std::optional<Match> findInstruction(StringRef Name) {
  for (StringRef Head = Name;; Head = Head.rsplit('_').first) {
    const InstrInfo *Instr = findInstr(Head);
    if (!Instr)
      Instr = findInstrByOtherVendor(Head);
    if (Instr && (Instr->IsBuiltin || Instr->Opcode == OpSpecConstant))
      return Match{makeRow(DirectFamily, Instr->Opcode),
                   Name.drop_front(Head.size())};
    if (!Head.contains('_'))
      return std::nullopt;
  }
}

/// A conversion such as convert_int7_sat has the row of convert_int2_sat.
static const OpenCLBuiltin *findLongConversion(StringRef Name, Type *Result) {
  if (!Name.starts_with("convert_") || !isa<FixedVectorType>(Result))
    return nullptr;
  StringRef Stem = Name.take_until(isDigit);
  StringRef Rest = Name.substr(Stem.size());
  unsigned Lanes = 0;
  if (Rest.consumeInteger(10, Lanes) || Lanes != getLanes(Result))
    return nullptr;
  return lookupOpenCLBuiltin((Stem + "2" + Rest).str());
}

static std::optional<Match> findBuiltin(StringRef Name, const Function &F) {
  if (const OpenCLBuiltin *Row = lookupOpenCLBuiltin(Name);
      Row && Row->Name == Name)
    return Match{*Row};
  if (const OpenCLBuiltin *Row = findLongConversion(Name, F.getReturnType()))
    return Match{*Row};
  if (const EnumerantInfo *Variable = findBuiltInVariable(Name))
    return Match{makeRow(F.arg_empty() ? VariableFamily : WorkItemFamily,
                         OpUndef, Variable->Value)};
  if (!Name.consume_front("__spirv_")) {
    if (const InstrInfo *Instr = findInstr(("ocl_" + Name).str()))
      return Match{makeRow(DirectFamily, Instr->Opcode)};
    return std::nullopt;
  }
  if (Name.starts_with("ocl_") && !findInstr(Name))
    if (const OpenCLBuiltin *Row = lookupOpenCLBuiltin(Name.drop_front(4)))
      return Match{*Row};
  // A suffix such as "_Rfloat" only repeats the type of the result.
  if (const OpenCLBuiltin *Row =
          lookupOpenCLBuiltin(("__spirv_" + Name.split("_R").first).str());
      Row && Row->Family == InIRFamily)
    return Match{*Row};
  return findInstruction(Name);
}

/// C has functions named as OpenCL's builtins are, and does not mangle them.
static bool mayBeOpenCL(const BuiltinName &Callee, const Function &F) {
  const Module &M = *F.getParent();
  if (Callee.IsMangled || M.getNamedMetadata(SourceVersionKind) ||
      M.getNamedMetadata("opencl.spir.version"))
    return !Callee.IsOfUser;
  // These mean the same in any language.
  StringRef Name = Callee.Name;
  return Name == "printf" || Name.starts_with("intel_") ||
         (Name.starts_with("to_") && F.arg_size() == 1 &&
          F.getArg(0)->getType() ==
              PointerType::get(F.getContext(), GenericSpace));
}

/// Only the backend can tell whether such a name is a builtin.
static bool looksLikeBuiltin(StringRef Name) {
  return Name.starts_with("__spirv_") || Name.starts_with("__builtin_spirv_") ||
         Name.starts_with("intel_");
}

bool SPIRV::needsNoDefinition(const Function &F) {
  BuiltinName Callee(F.getName(), F.getContext());
  StringRef Name = Callee.Name;
  return F.isIntrinsic() || looksLikeBuiltin(Name) ||
         Name.starts_with("__builtin_") ||
         ((Name.starts_with("__") || mayBeOpenCL(Callee, F)) &&
          findBuiltin(Name, F));
}

static void eraseBetween(Instruction *Previous, Instruction &Next) {
  while (Next.getPrevNode() != Previous)
    Next.getPrevNode()->eraseFromParent();
}

/// Whether a builtin of that name takes these arguments, whatever it returns.
static bool takesArguments(CallInst &Call, const BuiltinName &Callee,
                           const OpenCLBuiltin &Row, BuiltinBuilder &B) {
  Type *First = Call.getArgOperand(0)->getType();
  Type *Results[] = {First, First->getScalarType(), B.getInt32Ty(),
                     withLanesOf(B.getInt32Ty(), First), B.getVoidTy()};
  return any_of(Results, [&](Type *Result) {
    Instruction *Previous = Call.getPrevNode();
    OpenCLLowering(B, Call, Callee, Row, Result).lower();
    eraseBetween(Previous, Call);
    return B.takeFailure().empty();
  });
}

/// Only types tell overloads apart. So the call is also tried with 1 as its
/// last argument, which is where a builtin wants a constant.
static bool isOverloadOfUser(CallInst &Call, const BuiltinName &Callee,
                             const OpenCLBuiltin &Row, BuiltinBuilder &B) {
  if (Call.arg_empty() || !Callee.agreesWith(*Call.getFunctionType()) ||
      takesArguments(Call, Callee, Row, B))
    return false;
  Use &Last = Call.getArgOperandUse(Call.arg_size() - 1);
  Value *Given = Last;
  if (!Given->getType()->isIntegerTy())
    return true;
  Last = ConstantInt::get(Given->getType(), 1);
  bool HasTypesOfBuiltin = takesArguments(Call, Callee, Row, B);
  Last = Given;
  return !HasTypesOfBuiltin;
}

static void offerToExtensions(Function &F, const BuiltinName &Callee,
                              BuiltinBuilder &B) {
  for (User *U : make_early_inc_range(F.users())) {
    auto *Call = dyn_cast<CallInst>(U);
    if (!Call || Call->getCalledOperand() != &F)
      continue;
    B.SetInsertPoint(Call);
    Value *New = B.Ctx.Hooks.LowerCall.ask(*Call, Callee, B);
    if (std::string Failure = B.takeFailure(); !Failure.empty())
      B.Ctx.error(*Call, "invalid call of '" + Callee.Name + "': " + Failure);
    else if (New)
      replaceInstruction(*Call, New);
  }
}

static void reportImport(ModuleContext &Ctx, const Site &Where,
                         const Twine &Reason) {
  if (Ctx.Opts.ForbidsImports)
    Ctx.error(Where, Reason + ", and no file defines it");
  else
    Ctx.warning(Where, Reason + ", so it is imported");
}

static void lowerCalls(Function &F, BuiltinBuilder &B) {
  BuiltinName Callee(F.getName(), F.getContext());
  bool IsReserved = StringRef(Callee.Name).starts_with("__");
  if (!IsReserved && !mayBeOpenCL(Callee, F))
    return;
  bool HadErrors = B.Ctx.hasErrors();
  if (IsReserved || StringRef(Callee.Name).starts_with("intel_"))
    offerToExtensions(F, Callee, B);
  if (F.use_empty())
    return;
  std::optional<Match> Found = findBuiltin(Callee.Name, F);
  if (!Found) {
    // An extension that has refused the call knows the name.
    if (looksLikeBuiltin(Callee.Name) && HadErrors == B.Ctx.hasErrors())
      reportImport(B.Ctx, B.M, "'" + Callee.Name + "' is not a known builtin");
    return;
  }

  SmallVector<User *> Users(F.users());
  for (User *U : reverse(Users)) {
    auto *Call = dyn_cast<CallInst>(U);
    if (!Call || Call->getCalledOperand() != &F)
      continue;
    Instruction *Previous = Call->getPrevNode();
    OpenCLLowering Lowering(B, *Call, Callee, Found->Row, Call->getType());
    Value *New = Found->Suffixes ? Lowering.lowerInstruction(*Found->Suffixes)
                                 : Lowering.lower();
    std::string Failure = B.takeFailure();
    if (Failure.empty()) {
      if (New != Previous && New == Call->getPrevNode())
        inheritFrom(*Call, New);
      replaceInstruction(*Call, New);
      continue;
    }
    eraseBetween(Previous, *Call);
    // Old IR passes a struct by pointer where a handle is meant. A function
    // with such types is a builtin only if the call fits.
    if (!IsReserved && !Callee.HasOnlyOpenCLTypes)
      continue;
    if (!IsReserved && isOverloadOfUser(*Call, Callee, Found->Row, B))
      return reportImport(B.Ctx, *Call,
                          "no builtin '" + Callee.Name +
                              "' takes these arguments");
    B.Ctx.error(*Call, "invalid call of '" + Callee.Name + "': " + Failure);
  }
}

static void dropMissingHints(ModuleContext &Ctx) {
  SmallPtrSet<const InstrInfo *, 2> Reported;
  for (Function &F : Ctx.M) {
    auto *Call = F.isIntrinsic() && !F.use_empty()
                     ? dyn_cast<CallInst>(F.user_back())
                     : nullptr;
    const InstrInfo *Instr = Call ? getBuiltinInstr(*Call) : nullptr;
    if (!Instr || !Instr->IsHint || Ctx.Target.hasInstr(Instr->Opcode))
      continue;
    if (Reported.insert(Instr).second)
      Ctx.warning(*Call, "a hint is ignored: Op" + Instr->Name + " " +
                             Ctx.Target.explain(
                                 Ctx.Target.findShortfall(Instr->Needs)));
    // A hint that has a result passes its operand on.
    for (User *U : make_early_inc_range(F.users()))
      replaceInstruction(*cast<Instruction>(U), U->getOperand(0));
  }
}

static void lowerBuiltins(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  SmallVector<Function *> Declarations;
  for (Function &F : M)
    if (F.isDeclaration() && !F.use_empty() && !F.getIntrinsicID() &&
        !F.getName().starts_with(InstructionCallPrefix))
      Declarations.push_back(&F);
  BuiltinBuilder B(Ctx);
  // Specialization constants go first, since other calls may need a constant.
  StringRef Constants = getInstr(OpSpecConstant).Name;
  for (bool IsFirst : {true, false})
    for (Function *F : Declarations)
      if (F->getName().contains(Constants) == IsFirst &&
          !lowerFPBuiltins(*F, B))
        lowerCalls(*F, B);
  if (!Ctx.hasErrors())
    dropMissingHints(Ctx);

  // What is left of a block's function is its use as an operand.
  for (Function &F : M)
    if (!F.isIntrinsic())
      for (User *U : make_early_inc_range(F.users()))
        if (isa<CastInst>(U) && U->use_empty())
          cast<Instruction>(U)->eraseFromParent();
}

/// Lowers one call of \p F on trial. One that does not fit is an import.
static bool isCalledAsBuiltin(Function &F, BuiltinBuilder &B) {
  auto *Call = F.use_empty() ? nullptr : dyn_cast<CallInst>(F.user_back());
  if (!Call || Call->getCalledOperand() != &F || !F.isDeclaration() ||
      F.isIntrinsic())
    return false;
  BuiltinName Callee(F.getName(), F.getContext());
  std::optional<Match> Found = findBuiltin(Callee.Name, F);
  if (!Found || StringRef(Callee.Name).starts_with("__"))
    return Found.has_value();
  if (!mayBeOpenCL(Callee, F))
    return false;
  Instruction *Previous = Call->getPrevNode();
  OpenCLLowering(B, *Call, Callee, Found->Row, Call->getType()).lower();
  if (B.takeFailure().empty())
    return true;
  eraseBetween(Previous, *Call);
  return false;
}

const Invariant SPIRV::LoweredBuiltins = {
    "no builtin is called by its name", [](ModuleContext &Ctx) {
      BuiltinBuilder B(Ctx);
      return none_of(Ctx.M,
                     [&](Function &F) { return isCalledAsBuiltin(F, B); });
    }};

static bool isWrongCall(Instruction &I, const ModuleContext &Ctx) {
  const InstrInfo *Instr = getBuiltinInstr(I);
  if (!Instr ||
      any_of(cast<CallInst>(I).getFunctionType()->subtypes(), isOwnType))
    return false;
  auto Arguments = to_vector_of<Value *>(cast<CallInst>(I).args());
  // The backend also makes calls that have no type rules: of constants alone,
  // or with the hints of a loop.
  if (!Instr->IsBuiltin)
    return !Ctx.Env.HasResources && !Instr->IsTerminator &&
           !all_of(Arguments, IsaPred<ConstantInt, ConstantFP, BlockAddress>);
  SmallVector<Type *> Pointees;
  return errorToBool(
      checkInstructionCall(*Instr, I.getType(), Arguments, Ctx, Pointees));
}

const Invariant SPIRV::CheckedCalls = {
    "each call of llvm.spv.op fits its instruction", [](ModuleContext &Ctx) {
      return hasNoInstruction(
          Ctx, [&](Instruction &I) { return isWrongCall(I, Ctx); });
    }};

const Step SPIRV::LowerBuiltins = {
    "spirv-lower-builtins", "SPIRV lower builtins", lowerBuiltins,
    /*Needs=*/{&SuppliedRuntime, &ResolvedMetadata, &PlainSymbols},
    /*Leaves=*/{&LoweredBuiltins, &CheckedCalls}};
