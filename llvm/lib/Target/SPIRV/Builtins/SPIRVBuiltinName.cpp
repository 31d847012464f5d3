//===- SPIRVBuiltinName.cpp - Demangle a builtin --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVBuiltinName.h"
#include "Support/SPIRVTypes.h"
#include "llvm/ADT/StringExtras.h"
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

/// The types of OpenCL C that are structs or enums, in some version of clang.
static bool isOpenCLTag(StringRef Name) {
  return Name == "..." ||
         any_of(ArrayRef<StringRef>{"ndrange", "opencl", "clk_", "cl_mem_fence",
                                    "atomic_", "memory_", "kernel_enqueue",
                                    "__spirv"},
                [&](StringRef Prefix) { return Name.starts_with(Prefix); });
}

static BuiltinName::Parameter parseParameter(StringRef Text,
                                             LLVMContext &Context);

/// Reads what follows "__spv::__spirv_" in one of SYCL's templates for a handle
/// with elements, such as "Matrix<float, (Scope)3, 8ul>".
static Type *parseHandleTemplate(StringRef Text, LLVMContext &Context) {
  auto [Name, List] = Text.rsplit('>').first.split('<');
  auto [ElementText, Rest] = List.split(", ");
  // These two are classes, which only say how to read a plain number.
  if (ElementText.ends_with("::bfloat16") || ElementText.ends_with("::tf32"))
    ElementText = ElementText.ends_with("16") ? "short" : "float";
  if (ElementText.contains('<'))
    return nullptr;
  Type *Element = parseParameter(ElementText, Context).Ty;
  SmallVector<unsigned, 4> Numbers;
  for (StringRef Number : split(Rest, ", "))
    if (Number.substr(Number.rfind(')') + 1)
            .consumeInteger(10, Numbers.emplace_back()))
      return nullptr;
  return Element ? TargetExtType::get(Context, ("spirv." + Name).str(), Element,
                                      Numbers)
                 : nullptr;
}

/// Reads such as "unsigned int vector[4] const AS1*", and SYCL's
/// "sycl::_V1::vec<unsigned int, 4> AS3*".
static BuiltinName::Parameter parseParameter(StringRef Text,
                                             LLVMContext &Context) {
  BuiltinName::Parameter Result;
  Result.IsPointer = Text.ends_with("*");
  Result.IsForeign = Text.ends_with("&") || Text.contains("::");
  if (Text.count('*') == 2 && Text.consume_front("__spv::__spirv_")) {
    Result.Ty = parseHandleTemplate(Text, Context);
    return Result;
  }
  StringRef LanesText = Text.split("vector[").second;
  if (Text.consume_front("sycl::_V1::vec<"))
    std::tie(Text, LanesText) = Text.split(", ");
  Text.consume_front("sycl::_V1::detail::half_impl::");
  Result.IsUnsigned = Text.consume_front("unsigned ");
  Text.consume_front("signed ");
  StringRef Base = Text.take_until([](char C) { return C == ' ' || C == '*'; });
  if (Base.consume_front("ocl_")) {
    Result.Ty = parseHandle(Base, Context);
    return Result;
  }
  Type *Int8 = Type::getInt8Ty(Context);
  Type *Int32 = Type::getInt32Ty(Context);
  Result.Ty = StringSwitch<Type *>(Base)
                  .Case("char", Int8)
                  .Case("bool", Int8)
                  .Case("void", Type::getVoidTy(Context))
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
  Result.IsForeign |= !Result.Ty && !isOpenCLTag(Base);
  unsigned Lanes = 0;
  if (Result.Ty && !Result.Ty->isVoidTy() &&
      !LanesText.consumeInteger(10, Lanes) && Lanes > 1)
    Result.Ty = FixedVectorType::get(Result.Ty, Lanes);
  return Result;
}

/// Cuts at the first comma that is not inside the brackets of a type.
static StringRef takeParameter(StringRef &List) {
  int Depth = 0;
  StringRef First = List.take_until([&](char C) {
    if (C == '<' || C == '(')
      ++Depth;
    else if (C == '>' || C == ')')
      --Depth;
    return C == ',' && Depth == 0;
  });
  List = List.substr(First.size() + 1).ltrim();
  return First;
}

static std::string take(char *Text) {
  std::unique_ptr<char, decltype(&std::free)> Owner(Text, std::free);
  return Text ? Text : "";
}

BuiltinName::BuiltinName(StringRef Symbol, LLVMContext &Context)
    : IsMangled(Symbol.starts_with("_Z")) {
  std::string Terminated = Symbol.str();
  // The demangler of LLVM 19 does not know the code of bfloat.
  for (size_t At; (At = Terminated.find("DF16b")) != std::string::npos;)
    Terminated.replace(At, 5, "Dh");
  ItaniumPartialDemangler Demangler;
  if (!IsMangled || Demangler.partialDemangle(Terminated.c_str()) ||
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
  HasOnlyOpenCLTypes = true;
  IsOfUser = StringRef(take(Demangler.getFunctionName(nullptr, nullptr)))
                 .ends_with(">");
  for (StringRef Rest = StringRef(List).drop_front().drop_back();
       !Rest.empty();) {
    StringRef Text = takeParameter(Rest);
    Parameters.push_back(parseParameter(Text, Context));
    HasOnlyOpenCLTypes &= Parameters.back().Ty || Text == "...";
    IsOfUser |= Parameters.back().IsForeign;
  }
}

bool BuiltinName::agreesWith(const FunctionType &Signature) const {
  return Parameters.size() == Signature.getNumParams() &&
         all_of(zip(Parameters, Signature.params()), [](auto Pair) {
           auto [Named, Ty] = Pair;
           return Named.IsPointer ? Ty->isPointerTy() : Named.Ty == Ty;
         });
}
