//===- SPV_INTEL_vector_compute.cpp ---------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ESIMD says in string attributes what this extension says in decorations.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Module/SPIRVGlobalRegistry.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVVariables.h"

using namespace llvm;
using namespace llvm::SPIRV;

using AttributeRow = std::pair<StringLiteral, Word>;

static constexpr AttributeRow DecoratingAttributes[] = {
    {"VCArgumentIOKind", Decoration::FuncParamIOKindINTEL},
    {"VCByteOffset", Decoration::GlobalVariableOffsetINTEL},
    {"VCCallable", Decoration::VectorComputeCallableFunctionINTEL},
    {"VCFunction", Decoration::VectorComputeFunctionINTEL},
    {"VCGlobalVariable", Decoration::VectorComputeVariableINTEL},
    {"VCMediaBlockIO", Decoration::MediaBlockIOINTEL},
    {"VCSIMTCall", Decoration::SIMTCallINTEL},
    {"VCSingleElementVector", Decoration::SingleElementVectorINTEL},
    {"VCStackCall", Decoration::StackCallINTEL},
    {"VCVolatile", Decoration::Volatile}};
static constexpr AttributeRow ModeAttributes[] = {
    {"VCSLMSize", ExecutionMode::SharedLocalMemorySizeINTEL},
    {"VCNamedBarrierCount", ExecutionMode::NamedBarrierCountINTEL}};

static bool isVectorFunction(const Function &F) {
  return F.hasFnAttribute("VCFunction");
}

static Word readAttributeNumber(Attribute Given, const Site &Where,
                                ModuleContext &Ctx) {
  Word Number = 0;
  if (Given.getValueAsString().getAsInteger(10, Number))
    Ctx.error(Where,
              "invalid \"" + Given.getKindAsString() + "\": expected a number");
  return Number;
}

/// Calls \p Add with each decoration that \p Attributes ask for, and its
/// parameter.
static void readVectorAttributes(AttributeSet Attributes, const Site &Where,
                                 ModuleContext &Ctx,
                                 function_ref<void(Word, Metadata *)> Add) {
  for (auto [Name, Value] : DecoratingAttributes)
    if (Attribute Given = Attributes.getAttribute(Name); Given.isValid())
      Add(Value, lookupEnumerant(DecorationOperand, Value)->Parameters.size()
                     ? getInt32Metadata(Ctx.M.getContext(),
                                        readAttributeNumber(Given, Where, Ctx))
                     : nullptr);
}

/// In global memory, where a variable of C goes, all threads would share it.
static void giveToEachThread(GlobalVariable &Old) {
  GlobalVariable &New =
      createSuccessor(Old, Old.getValueType(), InvocationSpace);
  if (Old.hasInitializer())
    New.setInitializer(Old.getInitializer());
  for (Use &U : make_early_inc_range(Old.uses()))
    if (getLoadStorePointerOperand(U.getUser()) &&
        U.getOperandNo() + 1 == U.getUser()->getNumOperands())
      U.set(&New);
  Old.replaceAllUsesWith(ConstantExpr::getAddrSpaceCast(&New, Old.getType()));
  Old.eraseFromParent();
}

static std::optional<StorageClass::StorageClass>
mapThreadSpace(unsigned Space) {
  return Space == InvocationSpace ? std::optional(StorageClass::Private)
                                  : std::nullopt;
}

/// SPIR-V has no such cast. Intel's reader makes plain pointers of both sides.
static std::optional<unsigned> castThreadMemory(Word From, Word To) {
  return From == StorageClass::Private && To == StorageClass::Function
             ? std::optional<unsigned>(OpBitcast)
             : std::nullopt;
}

static void translateVectorAttributes(ModuleContext &Ctx) {
  auto Decorate = [&](GlobalObject &Object, AttributeSet Attributes) {
    readVectorAttributes(Attributes, Object, Ctx,
                         [&](Word Value, Metadata *Parameter) {
                           addDecoration(Object, Value, Parameter);
                         });
  };
  for (GlobalVariable &Variable : make_early_inc_range(Ctx.M.globals())) {
    if (!Variable.hasAttribute("VCGlobalVariable"))
      continue;
    Decorate(Variable, Variable.getAttributes());
    if (Variable.getAddressSpace() == PrivateSpace && !Variable.isConstant())
      giveToEachThread(Variable);
  }
  for (Function &F : Ctx.M) {
    if (!isVectorFunction(F))
      continue;
    Decorate(F, F.getAttributes().getFnAttrs());
    Decorate(F, F.getAttributes().getRetAttrs());
    for (Argument &Parameter : F.args())
      readVectorAttributes(
          F.getAttributes().getParamAttrs(Parameter.getArgNo()), F, Ctx,
          [&](Word Value, Metadata *Number) {
            decorateParameter(Parameter,
                              makeDecoration(F.getContext(), Value, Number));
          });
  }
}

static void addVectorModes(ModuleContext &Ctx, Function &F,
                           EnumerantList &Modes) {
  for (auto [Name, Mode] : ModeAttributes)
    if (Attribute Given = F.getFnAttribute(Name);
        Given.isValid() && isVectorFunction(F))
      Modes.add(EnumerantUse::read(ExecutionModeOperand, Mode,
                                   readAttributeNumber(Given, F, Ctx), Ctx),
                "\"" + Name + "\"");
}

/// Without its decorations, a function of ESIMD would be another program.
static void refuseVectorFunctions(ModuleContext &Ctx) {
  auto First = find_if(Ctx.M, isVectorFunction);
  if (First != Ctx.M.end())
    Ctx.error(*First,
              "\"VCFunction\" " + Ctx.Target.explain(Ctx.Target.findShortfall(
                                      Extension::SPV_INTEL_vector_compute)));
}

static Word buildAnyVector(GlobalRegistry &Registry, Type *Ty) {
  if (!isLongVector(Ty, Registry.getFeatures()) ||
      !Registry.getFeatures().has(Ability::LongVectors))
    return 0;
  Word Element = Registry.getType(Ty->getScalarType());
  Registry.getRequirements().add(Capability::VectorAnyINTEL,
                                 "the type " + quote(Ty), Registry.getSite());
  return Registry.getGlobal(OpTypeVector, {Element, getLanes(Ty)});
}

static void addVectorComputeHooks(ModuleContext &Ctx) {
  if (!Ctx.Target.has(Extension::SPV_INTEL_vector_compute))
    return Ctx.Hooks.CheckOptions.push_back(refuseVectorFunctions);
  Ctx.Hooks.TranslateMetadata.push_back(translateVectorAttributes);
  Ctx.Hooks.CompleteModes.push_back(addVectorModes);
  Ctx.Hooks.MapAddressSpace.push_back(mapThreadSpace);
  Ctx.Hooks.FindAddressCast.push_back(castThreadMemory);
  // SPV_EXT_long_vector, if it is on, has been asked first.
  Ctx.Hooks.BuildType.push_back(buildAnyVector);
}

/// DPC++ allows the extension for every module, and spirv-val refuses its
/// vectors. So they are only for ESIMD, and for whoever asks for literal
/// lengths.
static void limitAnyVectors(const Module &M, Options &Opts) {
  if (!Opts.ExtensionFlags.lookup("spirv-long-vector-type") &&
      none_of(M, isVectorFunction))
    Opts.IdleProviders.push_back(Capability::VectorAnyINTEL);
}

SPIRV_PLUGIN(SPV_INTEL_vector_compute) = {addVectorComputeHooks, /*Steps=*/{},
                                          /*Flags=*/{}, limitAnyVectors};
