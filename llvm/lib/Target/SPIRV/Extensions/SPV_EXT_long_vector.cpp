//===- SPV_EXT_long_vector.cpp --------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The capability provides Ability::LongVectors, so the legalizer leaves these
// vectors whole. What is left is their type.
//
//===----------------------------------------------------------------------===//

#include "Module/SPIRVGlobalRegistry.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVFlagValues.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr StringLiteral LiteralLengthFlag = "spirv-long-vector-type";

static Error setLongVectorType(Options &Opts, StringRef Form) {
  Opts.ExtensionFlags[LiteralLengthFlag] = Form == "literal";
  return parseChoice(Form, {"id", "literal"}).takeError();
}

static constexpr Flag LongVectorFlags[] = {
    {LiteralLengthFlag, "=<form>",
     "Declare a long vector's length as an 'id' or a 'literal'",
     setLongVectorType}};

// spirv-val 2026.4 checks the lanes of a shuffle against the id of the length,
// not its value. An id that is at least as large costs nothing.
static Word getLengthId(GlobalRegistry &Registry, unsigned Lanes) {
  Registry.newIds(Lanes - std::min(Lanes, Registry.getBound()));
  Word Id = Registry.getInt32(Lanes);
  if (Id >= Lanes)
    return Id;
  Type *Int32 = Type::getInt32Ty(Registry.getModule().getContext());
  return Registry.addGlobal(OpConstant, {Registry.getType(Int32), Lanes});
}

static Word buildLongVector(GlobalRegistry &Registry, Type *Ty) {
  if (!isLongVector(Ty, Registry.getFeatures()))
    return 0;
  Word Element = Registry.getType(Ty->getScalarType());
  Registry.getRequirements().add(Capability::LongVectorEXT,
                                 "the type " + quote(Ty), Registry.getSite());
  if (Registry.getContext().Opts.ExtensionFlags.lookup(LiteralLengthFlag))
    return Registry.getGlobal(OpTypeVector, {Element, getLanes(Ty)});
  return Registry.getGlobal(OpTypeVectorIdEXT,
                            {Element, getLengthId(Registry, getLanes(Ty))});
}

static bool hasLongVector(Type *Ty, const Features &Target) {
  return containsType(Ty, [&](Type *Part) {
    return isLongVector(Part, Target) && !isSplit(Part, Target);
  });
}

static void refuseLongVectors(GlobalRegistry &Registry,
                              const GlobalVariable &Variable, Word Class) {
  if ((Class == StorageClass::Input ||
       Class == StorageClass::UniformConstant) &&
      hasLongVector(Variable.getValueType(), Registry.getFeatures()))
    Registry.fail(
        "SPV_EXT_long_vector allows no long vector in the storage class " +
        lookupEnumerant(StorageClassOperand, Class)->Name);
}

static void addLongVectorHooks(ModuleContext &Ctx) {
  if (!Ctx.Target.has(Extension::SPV_EXT_long_vector))
    return;
  Ctx.Hooks.BuildType.push_back(buildLongVector);
  Ctx.Hooks.CheckVariable.push_back(refuseLongVectors);
}

SPIRV_PLUGIN(SPV_EXT_long_vector) = {addLongVectorHooks, /*Steps=*/{},
                                     LongVectorFlags};
