//===- Arguments.cpp ------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Arguments.h"
#include "Device.h"
#include "Support/SPIRVFlagValues.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/DraftOutput.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace clang::clspv {
namespace {

using llvm::createStringError;
using llvm::Error;
using llvm::SPIRV::parseChoice;
using llvm::SPIRV::parseSwitch;

struct Request {
  Words toClang() const;

  Device On;
  Words Inputs;
  std::string Output, Standard = "CL1.2", Level = "-O2";
  /// The flags of clang that only a source takes, and those for IR too.
  Words ForSource, ForAll;
  enum { Module, Bitcode, Text } Format = Module;
  bool IsIR = false, Prints = false;
};

struct Flag {
  llvm::StringLiteral Name;
  /// Empty for a switch, which may be given a value of 0 or 1.
  llvm::StringLiteral Value;
  llvm::StringLiteral Help;
  /// Null if the flag needs no effect. The help then says why.
  Error (*Apply)(Request &, StringRef) = nullptr;
};

template <bool Device::*Field> Error setOfDevice(Request &R, StringRef Value) {
  return parseSwitch(Value).moveInto(R.On.*Field);
}

template <std::string Request::*Field>
Error setText(Request &R, StringRef Value) {
  R.*Field = Value;
  return Error::success();
}

Error addIfOn(Words &List, StringRef Value, const Words &Added) {
  Expected<bool> IsOn = parseSwitch(Value);
  if (IsOn && *IsOn)
    llvm::append_range(List, Added);
  return IsOn.takeError();
}

/// Gives the backend a flag that takes the same value.
Error passOn(Request &R, StringRef Name, StringRef Value) {
  llvm::SPIRV::Options Trial;
  if (Error E = llvm::SPIRV::findFlag(Name)->Apply(Trial, Value))
    return E;
  R.ForAll.push_back(("--" + Name + "=" + Value).str());
  return Error::success();
}

/// clvk ends some lists with a comma.
SmallVector<StringRef> splitList(StringRef List) {
  SmallVector<StringRef> Items;
  List.split(Items, ',', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  return Items;
}

Error forEachFloat(StringRef Widths, llvm::function_ref<void(StringRef)> Act) {
  static constexpr StringRef Types[] = {"half", "float", "double"};
  for (StringRef Width : splitList(Widths)) {
    Expected<unsigned> Index = parseChoice(Width, {"16", "32", "64"});
    if (!Index)
      return Index.takeError();
    Act(Types[*Index]);
  }
  return Error::success();
}

/// Push constants and uniform buffers are always read in words.
template <bool Device::*Field> Error dropStorage(Request &R, StringRef List) {
  for (StringRef Kind : splitList(List)) {
    if (Error E =
            parseChoice(Kind, {"ssbo", "ubo", "pushconstant"}).takeError())
      return E;
    R.On.*Field &= Kind != "ssbo";
  }
  return Error::success();
}

/// The list also has relations such as isnan, which need no library.
Error useNativeBuiltins(Request &R, StringRef List) {
  for (StringRef Name : splitList(List))
    llvm::consumeError(passOn(R, "spirv-native-functions", Name));
  return Error::success();
}

Error splitLaunches(Request &R, StringRef Value) {
  return addIfOn(R.ForAll, Value, {"--spirv-split-launches"});
}

constexpr Flag Flags[] = {
    {"arch", "=<name>", "'spir' for pointers of 32 bits, or 'spir64'",
     [](Request &R, StringRef Name) {
       R.On.Has64Bits = Name == "spir64";
       return parseChoice(Name, {"spir", "spir64"}).takeError();
     }},
    {"cl-arm-integer-dot-product", "",
     "The device has dot products of integers",
     setOfDevice<&Device::HasDotProducts>},
    {"cl-arm-non-uniform-work-group-size", "",
     "The host may launch a range in parts", splitLaunches},
    {"cl-native-math", "", "The same as -cl-fast-relaxed-math",
     [](Request &R, StringRef Value) {
       return addIfOn(R.ForSource, Value, {"-cl-fast-relaxed-math"});
     }},
    {"cl-no-signed-zeroes", "", "The same as -cl-no-signed-zeros",
     [](Request &R, StringRef Value) {
       return addIfOn(R.ForSource, Value, {"-cl-no-signed-zeros"});
     }},
    {"cl-std", "=<version>", "The language; the default is CL1.2",
     setText<&Request::Standard>},
    {"denorm-preserve", "=<widths>", "Keep the subnormals of these floats",
     [](Request &R, StringRef Widths) {
       return forEachFloat(Widths, [&](StringRef Type) {
         R.ForAll.push_back(("--spirv-keep-subnormals=" + Type).str());
       });
     }},
    {"enable-feature-macros", "=<list>",
     "The features of OpenCL C 3.0 that the device has",
     [](Request &R, StringRef List) -> Error {
       for (StringRef Name : splitList(List)) {
         if (!Name.starts_with("__opencl_c_") || !isValidAsciiIdentifier(Name))
           return createStringError("'" + Name + "' is no feature of OpenCL C");
         R.On.Features.insert(Name);
       }
       return Error::success();
     }},
    {"enable-printf", "", "Let printf print",
     [](Request &R, StringRef Value) {
       return parseSwitch(Value).moveInto(R.Prints);
     }},
    {"fp16", "", "The device has half", setOfDevice<&Device::HasHalves>},
    {"fp64", "", "The device has double", setOfDevice<&Device::HasDoubles>},
    {"global-offset-push-constant", "",
     "Push the global offset, so that a new one needs no new pipeline",
     splitLaunches},
    {"hack-image1d-buffer-bgra", "",
     "The host binds a buffer image of BGRA as one of RGBA",
     [](Request &R, StringRef Value) {
       return addIfOn(R.ForAll, Value, {"-mllvm", "-spirv-swap-bgra-buffers"});
     }},
    {"hack-mul-extended", "", "Do without OpUMulExtended",
     [](Request &R, StringRef Value) {
       return addIfOn(R.ForAll, Value,
                      {"-mllvm", "-spirv-avoid-extended-products"});
     }},
    {"images", "", "The device has images", setOfDevice<&Device::HasImages>},
    {"int8", "", "The device has char", setOfDevice<&Device::HasBytes>},
    {"max-pushconstant-size", "=<bytes>", "The device's room for arguments",
     [](Request &R, StringRef Bytes) {
       return passOn(R, "spirv-push-constant-size", Bytes);
     }},
    {"module-constants-in-storage-buffer", "",
     "Keep constant tables in a buffer",
     [](Request &R, StringRef Value) {
       return passOn(R, "spirv-constant-buffer", Value);
     }},
    {"no-16bit-storage", "=<list>",
     "Where the device cannot access a short: ssbo, ubo or pushconstant",
     dropStorage<&Device::StoresShorts>},
    {"no-8bit-storage", "=<list>", "The same for a char",
     dropStorage<&Device::StoresBytes>},
    {"o", " <file>", "Where to write; the default is a.spv",
     setText<&Request::Output>},
    {"output-format", "=<format>", "'spv', or IR to link as 'bc' or 'll'",
     [](Request &R, StringRef Name) {
       R.Format = Name == "bc"   ? Request::Bitcode
                  : Name == "ll" ? Request::Text
                                 : Request::Module;
       return parseChoice(Name, {"spv", "bc", "ll"}).takeError();
     }},
    {"physical-storage-buffers", "", "Pass buffers by their device addresses",
     setOfDevice<&Device::HasAddresses>},
    {"pod-ubo", "", "Pass values in a uniform buffer",
     [](Request &R, StringRef Value) {
       return addIfOn(R.ForAll, Value, {"-mllvm", "-spirv-values-in-buffer"});
     }},
    {"printf-buffer-size", "=<bytes>", "The room for printf in one launch",
     [](Request &R, StringRef Bytes) {
       return passOn(R, "spirv-printf-buffer-size", Bytes);
     }},
    {"rounding-mode-rte", "=<widths>",
     "Ask the device to round these floats to the nearest",
     [](Request &R, StringRef Widths) {
       return forEachFloat(Widths,
                           [&](StringRef Type) { R.On.Rounded.insert(Type); });
     }},
    {"spv-version", "=<version>", "The version of SPIR-V, from 1.0 to 1.6",
     [](Request &R, StringRef Name) {
       return parseChoice(Name,
                          {"1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6"})
           .moveInto(R.On.Minor);
     }},
    {"use-native-builtins", "=<list>",
     "The functions that the device computes exactly enough itself",
     useNativeBuiltins},
    {"x", " <language>", "'cl', or 'ir' for bitcode, which is linked",
     [](Request &R, StringRef Name) {
       R.IsIR = Name == "ir";
       return parseChoice(Name, {"cl", "ir"}).takeError();
     }},

    {"cl-no-subgroup-ifp", "", "No subgroup waits for another"},
    {"cl-uniform-work-group-size", "",
     "It is so without -cl-arm-non-uniform-work-group-size"},
    {"constant-args-ubo", "",
     "A read-only storage buffer does the same, and takes any layout"},
    {"decorate-nonuniform", "",
     "Each buffer and image that a pointer may choose gets its own branch"},
    {"denorm-flush-to-zero", "=<widths>",
     "The device may flush whatever it is not asked to keep"},
    {"enable-link-options", "", "A link's options change no library"},
    {"global-offset", "", "It always works"},
    {"hack-convert-to-float", "", "No conversion may ever be folded away"},
    {"inline-entry-points", "", "Whatever Vulkan cannot call is inlined"},
    {"long-vector", "", "Vectors of 8 and 16 lanes always work"},
    {"max-ubo-size", "=<bytes>", "Only a kernel's values go into one"},
    {"pod-pushconstant", "", "Values are pushed whenever they fit"},
    {"rewrite-packed-structs", "", "Every struct keeps OpenCL's layout"},
    {"std430-ubo-layout", "", "A uniform buffer is read in rows of words"},
    {"uniform-workgroup-size", "", "The same as -cl-uniform-work-group-size"},
    {"work-dim", "", "get_work_dim always works"}};

/// OpenCL's options that clang has too. A source's IR keeps what they say.
constexpr llvm::StringLiteral LanguageSwitches[] = {
    "cl-denorms-are-zero",          "cl-fast-relaxed-math",
    "cl-finite-math-only",          "cl-fp32-correctly-rounded-divide-sqrt",
    "cl-kernel-arg-info",           "cl-mad-enable",
    "cl-no-signed-zeros",           "cl-opt-disable",
    "cl-single-precision-constant", "cl-strict-aliasing",
    "cl-unsafe-math-optimizations", "g"};

[[noreturn]] void printHelpAndExit() {
  llvm::outs() << "USAGE: clspv <source, or bitcode...> [options]\n\n"
                  "Compiles OpenCL C for Vulkan, in place of clspv.\n\n"
                  "AS IN CLANG:\n  -D, -I, -O, -U, -W..., -w, --spirv-...\n";
  for (StringRef Name : LanguageSwitches)
    llvm::outs() << "  -" << Name << '\n';
  for (bool HasEffect : {true, false}) {
    llvm::outs() << (HasEffect ? "\nOPTIONS:\n"
                               : "\nACCEPTED, AND NEEDING NO EFFECT:\n");
    for (const Flag &Each : Flags)
      if (bool(Each.Apply) == HasEffect)
        llvm::outs() << llvm::formatv("  -{0}{1}\n      {2}\n", Each.Name,
                                      Each.Value, Each.Help);
  }
  llvm::outs().flush();
  exit(0);
}

/// Takes the value from \p Rest if it is an argument of its own.
Error parseFlag(Request &R, StringRef Argument, ArrayRef<const char *> &Rest) {
  auto [Spelled, Value] = Argument.split('=');
  StringRef Name = Spelled.drop_front(Spelled.starts_with("--") ? 2 : 1);
  if (Name == "help" || Name == "h")
    printHelpAndExit();
  const Flag *Known =
      llvm::find_if(Flags, [&](const Flag &Each) { return Each.Name == Name; });
  bool IsKnown = Known != std::end(Flags);
  bool IsOfPreprocessor = StringRef("DIU").contains(Argument[1]);
  if ((IsKnown && !Known->Value.empty() && Spelled == Argument) ||
      (IsOfPreprocessor && Argument.size() == 2)) {
    if (Rest.empty())
      return createStringError("'" + Spelled + "' needs a value");
    Value = Rest.front();
    Rest = Rest.drop_front();
  }
  if (IsKnown) {
    if (Error E = Known->Apply ? Known->Apply(R, Value) : Error::success())
      return createStringError("invalid value '" + Value + "' of " + Spelled +
                               ": " + toString(std::move(E)));
  } else if (IsOfPreprocessor) {
    R.ForSource.push_back(
        (Argument + (Argument.size() == 2 ? Value : "")).str());
  } else if (llvm::is_contained(LanguageSwitches, Name) &&
             Spelled == Argument) {
    R.ForSource.push_back(("-" + Name).str());
  } else if (Argument.size() == 3 && Argument.starts_with("-O")) {
    R.Level = Argument;
  } else if (Name == "version") {
    R.ForAll.emplace_back("--version");
  } else if (Argument == "-w" ||
             (Argument.starts_with("-W") && !Argument.contains(',')) ||
             (Argument.starts_with("--") && llvm::SPIRV::findFlag(Name))) {
    R.ForAll.push_back(Argument.str());
  } else {
    return createStringError("unknown argument '" + Argument + "'; try --help");
  }
  return Error::success();
}

Words Request::toClang() const {
  // Bitcode from the Khronos Translator has the triple of SPIR.
  Words Line = {"-Qunused-arguments", "-Wno-override-module", Level};
  llvm::append_range(Line, On.getBackendFlags());
  if (!Prints)
    Line.emplace_back("--spirv-drop-printf");
  llvm::append_range(Line, ForAll);
  if (!IsIR) {
    llvm::append_range(Line, On.getLanguageFlags(Standard));
    llvm::append_range(Line, ForSource);
  }
  if (Format != Module)
    Line.insert(Line.end(), {"-emit-llvm", "-mllvm", "-spirv-for-linking"});
  const char *Default = Format == Module    ? "a.spv"
                        : Format == Bitcode ? "a.bc"
                                            : "a.ll";
  Line.insert(Line.end(),
              {Format == Text ? "-S" : "-c", "-o",
               Output.empty() ? Default : Output, "-x", IsIR ? "ir" : "cl"});
  for (const std::string &Input : Inputs) {
    if (&Input != &Inputs.front())
      Line.insert(Line.end(), {"-Xclang", "-mlink-bitcode-file", "-Xclang"});
    Line.push_back(Input);
  }
  return Line;
}

Error checkRequest(const Request &R) {
  if (R.Inputs.size() > 1 && !R.IsIR)
    return createStringError("expected one source, but '" + R.Inputs[1] +
                             "' is a second; link bitcode with -x ir");
  return R.On.check();
}

} // namespace

bool isCalledAsClspv(StringRef Program) {
  return llvm::sys::path::stem(Program).contains("clspv");
}

void translateArguments(SmallVectorImpl<const char *> &Args,
                        llvm::StringSaver &Saver, DiagnosticsEngine &Diags) {
  auto Report = [&](Error E) {
    if (E)
      Diags.Report(Diags.getCustomDiagID(DiagnosticsEngine::Error, "%0"))
          << toString(std::move(E));
  };
  Request R;
  for (ArrayRef<const char *> Rest = ArrayRef(Args).drop_front();
       !Rest.empty();) {
    StringRef Argument = Rest.front();
    Rest = Rest.drop_front();
    if (Argument.size() > 1 && Argument.starts_with("-"))
      Report(parseFlag(R, Argument, Rest));
    else
      R.Inputs.push_back(Argument.str());
  }
  Report(checkRequest(R));
  Args.truncate(1);
  // clang protects only the first input, and removes a stale output even after
  // an error.
  for (StringRef Input : R.Inputs)
    if (llvm::isSameRegularFile(Input, R.Output))
      return Report(
          createStringError("the output '" + R.Output + "' is also an input"));
  for (const std::string &Word : R.toClang())
    Args.push_back(Saver.save(Word).data());
}

} // namespace clang::clspv
