//===- SPIRVBuiltinName.cpp - Demangle a builtin --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVBuiltinName.h"
#include "Support/SPIRVTypes.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Type *parseHandle(StringRef Name, LLVMContext &Context) {
  auto Class = StringSwitch<std::optional<TypeClass>>(Name)
                   .Case("sampler", SamplerClass)
                   .Case("event", EventClass)
                   .Case("clkevent", DeviceEventClass)
                   .Case("queue", QueueClass)
                   .Case("reserveid", ReserveIdClass)
                   .Default(std::nullopt);
  return Class ? getHandleType(*Class, Context)
               : ImageType::parse(Name, Context);
}

/// Reads such as "unsigned int vector[4] const AS1*".
static BuiltinName::Parameter parseParameter(StringRef Text,
                                             LLVMContext &Context) {
  BuiltinName::Parameter Result;
  Result.IsPointer = Text.ends_with("*");
  Result.IsUnsigned = Text.consume_front("unsigned ");
  Text.consume_front("signed ");
  StringRef Base = Text.take_until([](char C) { return C == ' ' || C == '*'; });
  if (Base.consume_front("ocl_")) {
    Result.Ty = parseHandle(Base, Context);
    return Result;
  }
  Type *Int8 = Type::getInt8Ty(Context), *Int32 = Type::getInt32Ty(Context);
  Result.Ty = StringSwitch<Type *>(Base)
                  .Case("char", Int8)
                  .Case("bool", Int8)
                  .Case("void", Int8)
                  .Case("short", Type::getInt16Ty(Context))
                  .Case("int", Int32)
                  .Case("memory_order", Int32)
                  .Case("memory_scope", Int32)
                  .Case("clk_profiling_info", Int32)
                  .Case("long", Type::getInt64Ty(Context))
                  .Case("half", Type::getHalfTy(Context))
                  .Case("_Float16", Type::getHalfTy(Context))
                  .Case("__bf16", Type::getBFloatTy(Context))
                  .Case("float", Type::getFloatTy(Context))
                  .Case("double", Type::getDoubleTy(Context))
                  .Default(nullptr);
  unsigned Lanes = 0;
  if (StringRef Rest = Text.split("vector[").second;
      Result.Ty && !Rest.consumeInteger(10, Lanes) && Lanes)
    Result.Ty = FixedVectorType::get(Result.Ty, Lanes);
  return Result;
}

static std::string take(char *Text) {
  std::unique_ptr<char, decltype(&std::free)> Owner(Text, std::free);
  return Text ? Text : "";
}

BuiltinName::BuiltinName(StringRef Symbol, LLVMContext &Context) {
  std::string Terminated = Symbol.str();
  // The demangler of LLVM 19 does not know the code of bfloat.
  for (size_t At; (At = Terminated.find("DF16b")) != std::string::npos;)
    Terminated.replace(At, 5, "Dh");
  ItaniumPartialDemangler Demangler;
  if (!Symbol.starts_with("_Z") ||
      Demangler.partialDemangle(Terminated.c_str()) ||
      !Demangler.isFunction()) {
    // Front ends that mangle by hand get the name right, if not the types.
    unsigned Length = 0;
    if (Symbol.consume_front("_Z") && !Symbol.consumeInteger(10, Length))
      Symbol = Symbol.take_front(Length);
    Name = Symbol.split('.').first;
    return;
  }

  Name = take(Demangler.getFunctionBaseName(nullptr, nullptr));
  std::string Scope =
      take(Demangler.getFunctionDeclContextName(nullptr, nullptr));
  if (!Scope.empty() && Scope != "(anonymous namespace)")
    Name = Scope + "::" + Name;

  std::string List = take(Demangler.getFunctionParameters(nullptr, nullptr));
  SmallVector<StringRef> Texts;
  StringRef(List).drop_front().drop_back().split(Texts, ", ", -1, false);
  HasOnlyOpenCLTypes = true;
  for (StringRef Text : Texts) {
    Parameters.push_back(parseParameter(Text, Context));
    HasOnlyOpenCLTypes &= Parameters.back().Ty || Text == "...";
  }
}
