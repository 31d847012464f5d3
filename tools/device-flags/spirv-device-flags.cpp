//===- spirv-device-flags.cpp - The flags for a device --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A driver refuses a module for one version or extension that it lacks. This
// asks a device of OpenCL or of Vulkan what it has, and prints the flags that
// keep clang to it.
//
//===----------------------------------------------------------------------===//

#include "Spec/SPIRVTables.h"
#include "VulkanDevices.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/DynamicLibrary.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Target/SPIRV/Version.h"

using namespace llvm;

static cl::OptionCategory Category("Options");
static cl::opt<unsigned>
    DeviceNumber("device", cl::cat(Category), cl::value_desc("number"),
                 cl::desc("The device's number in --list; the default is the "
                          "first that takes SPIR-V"));
static cl::opt<bool>
    ListsDevices("list", cl::cat(Category),
                 cl::desc("Print the number and the name of each device"));
static cl::opt<std::string>
    GivenExtensions("opencl-extensions", cl::cat(Category),
                    cl::value_desc("names"),
                    cl::desc("Ask no device: print the --spirv-ext that these "
                             "extensions of OpenCL stand for"));
static cl::opt<bool>
    AsksVulkan("vulkan", cl::cat(Category),
               cl::desc("Ask Vulkan's devices, and not OpenCL's"));
static cl::opt<bool> WantsAddresses(
    "addresses", cl::cat(Category),
    cl::desc("With --vulkan, choose the target with pointers of 64 bits"));

static ExitOnError Check("spirv-device-flags: error: ");

namespace {
/// The part of OpenCL's API that is needed, so that the build needs no headers.
using Handle = void *;
using GetPlatforms = int32_t(uint32_t, Handle *, uint32_t *);
using GetDevices = int32_t(Handle, uint64_t, uint32_t, Handle *, uint32_t *);
using GetInfo = int32_t(Handle, uint32_t, size_t, void *, size_t *);
enum Query : uint16_t {
  PlatformVendor = 0x0903,
  AddressBits = 0x100D,
  ImageSupport = 0x1016,
  DeviceName = 0x102B,
  OpenCLExtensions = 0x1030,
  ILVersions = 0x105B,
  LanguageFeatures = 0x106F,
  SPIRVExtensions = 0x12BA,
  FloatAtomics = 0x4231,
  DoubleAtomics = 0x4232,
  HalfAtomics = 0x4233
};
struct NameVersion {
  uint32_t Version;
  char Name[64];
};

/// A platform is asked in the same way as a device.
struct Queried {
  /// Gives nothing if the driver does not know the query.
  template <typename T> SmallVector<T, 0> get(Query What) const {
    size_t Size = 0;
    if (Ask(Id, What, 0, nullptr, &Size))
      return {};
    SmallVector<T, 0> Answer(Size / sizeof(T));
    Ask(Id, What, Size, Answer.data(), nullptr);
    return Answer;
  }
  std::string getText(Query What) const {
    SmallVector<char, 0> Text = get<char>(What);
    return StringRef(Text.data(), Text.size()).rtrim('\0').str();
  }

  Handle Id;
  GetInfo *Ask;
};

struct Device : Queried {
  /// The latest, such as "1.4", or nothing.
  std::string getSPIRVVersion() const {
    std::string Versions = getText(ILVersions);
    StringRef Latest;
    for (StringRef Each : split(Versions, ' '))
      if (Each.consume_front("SPIR-V_") && Each <= "1.6")
        Latest = std::max(Latest, Each);
    return Latest.str();
  }
  /// The device's own vendor would not do: PoCL runs on Intel's processors too.
  bool hasIntelsDriver() const {
    return StringRef(Platform.getText(PlatformVendor)).starts_with("Intel");
  }

  Queried Platform;
};
} // namespace

static Expected<SmallVector<Device>> findDevices() {
  std::string Message;
  auto Loader =
      sys::DynamicLibrary::getPermanentLibrary("libOpenCL.so.1", &Message);
  if (!Loader.isValid())
    return createStringError("cannot load OpenCL: " + Message);
  auto *ListPlatforms = reinterpret_cast<GetPlatforms *>(
      Loader.getAddressOfSymbol("clGetPlatformIDs"));
  auto *ListDevices = reinterpret_cast<GetDevices *>(
      Loader.getAddressOfSymbol("clGetDeviceIDs"));
  auto *AskDevice =
      reinterpret_cast<GetInfo *>(Loader.getAddressOfSymbol("clGetDeviceInfo"));
  auto *AskPlatform = reinterpret_cast<GetInfo *>(
      Loader.getAddressOfSymbol("clGetPlatformInfo"));

  constexpr uint64_t AnyType = 0xFFFFFFFF;
  uint32_t Count = 0;
  ListPlatforms(0, nullptr, &Count);
  SmallVector<Handle> Platforms(Count);
  ListPlatforms(Count, Platforms.data(), nullptr);
  SmallVector<Device> Devices;
  for (Handle Platform : Platforms) {
    if (ListDevices(Platform, AnyType, 0, nullptr, &Count))
      continue;
    SmallVector<Handle> Ids(Count);
    ListDevices(Platform, AnyType, Count, Ids.data(), nullptr);
    for (Handle Id : Ids)
      Devices.push_back({{Id, AskDevice}, {Platform, AskPlatform}});
  }
  if (Devices.empty())
    return createStringError("no OpenCL device is installed");
  return Devices;
}

static Error checkDeviceNumber(size_t Count) {
  if (DeviceNumber < Count)
    return Error::success();
  return createStringError("there is no device " + Twine(DeviceNumber) +
                           "; see --list");
}

static Expected<Device> chooseDevice(ArrayRef<Device> Devices) {
  if (Error E = checkDeviceNumber(Devices.size()))
    return std::move(E);
  if (DeviceNumber.getNumOccurrences())
    Devices = Devices[DeviceNumber];
  for (const Device &Each : Devices)
    if (!Each.getSPIRVVersion().empty())
      return Each;
  return createStringError("'" + Devices.front().getText(DeviceName) +
                           "' takes no SPIR-V");
}

/// \p Names are extensions of OpenCL and of SPIR-V. Those that the backend
/// lacks are left out.
static std::string getExtensionFlag(ArrayRef<StringRef> Names) {
  std::string Flag = "--spirv-ext=-all";
  for (const SPIRV::ExtensionInfo &Ext : SPIRV::getExtensions()) {
    if (is_contained(Names, Ext.Name) || is_contained(Names, Ext.OpenCLName))
      Flag += (",+" + Ext.Name).str();
    else if (is_contained(Names, Ext.Alias))
      Flag += (",+" + Ext.Alias).str();
  }
  return Flag;
}

/// Not every device has these among its features.
static void printAtomicFeatures(const Device &Chosen) {
  constexpr unsigned LocalShift = 16;
  for (auto [Type, What] :
       {std::pair("fp16", HalfAtomics), std::pair("fp32", FloatAtomics),
        std::pair("fp64", DoubleAtomics)})
    for (uint64_t Bits : Chosen.get<uint64_t>(What))
      for (auto [Memory, Shift] :
           {std::pair("global", 0U), std::pair("local", LocalShift)})
        for (auto [Bit, Operation] :
             enumerate(std::array{"load_store", "add", "min_max"}))
          if (Bits >> Shift >> Bit & 1)
            outs() << ",+__opencl_c_ext_" << Type << '_' << Memory << "_atomic_"
                   << Operation;
}

static void printFlags(const Device &Chosen) {
  std::string Extensions = Chosen.getText(OpenCLExtensions);
  SmallVector<StringRef> Names;
  SplitString(Extensions, Names);
  SmallVector<StringRef> Language = Names;
  SmallVector<NameVersion, 0> Features =
      Chosen.get<NameVersion>(LanguageFeatures);
  for (const NameVersion &Feature : Features)
    Language.push_back(Feature.Name);
  if (is_contained(Names, "cl_khr_spirv_queries"))
    append_range(Names, Chosen.get<const char *>(SPIRVExtensions));

  uint32_t Bits = Chosen.get<uint32_t>(AddressBits).front();
  outs() << "--target=spirv" << Bits << 'v' << Chosen.getSPIRVVersion()
         << (Bits == 64 && Chosen.hasIntelsDriver() ? "-intel " : " ")
         << getExtensionFlag(Names)
         << " --translator-compatibility-mode -Xclang -cl-ext=-all";
  for (StringRef Name : Language)
    outs() << ",+" << Name;
  printAtomicFeatures(Chosen);
  if (Chosen.get<uint32_t>(ImageSupport).front())
    outs() << " -D__IMAGE_SUPPORT__=1";
  outs() << '\n';
}

static void askVulkan() {
  SmallVector<VulkanDevice, 0> Devices = Check(findVulkanDevices());
  if (ListsDevices) {
    for (auto [Number, Each] : enumerate(Devices))
      outs() << Number << ": " << Each.Name << '\n';
    return;
  }
  Check(checkDeviceNumber(Devices.size()));
  outs() << Check(Devices[DeviceNumber].getFlags(WantsAddresses)) << '\n';
}

int main(int Argc, char **Argv) {
  InitLLVM Process(Argc, Argv);
  cl::HideUnrelatedOptions(Category);
  cl::AddExtraVersionPrinter(SPIRV::printSeriesVersion);
  cl::ParseCommandLineOptions(Argc, Argv,
                              "Prints clang's flags for a device\n");
  if (AsksVulkan) {
    askVulkan();
    return 0;
  }
  if (WantsAddresses)
    Check(createStringError("--addresses needs --vulkan"));
  if (GivenExtensions.getNumOccurrences()) {
    SmallVector<StringRef> Names;
    SplitString(GivenExtensions, Names);
    outs() << getExtensionFlag(Names) << '\n';
    return 0;
  }
  SmallVector<Device> Devices = Check(findDevices());
  if (!ListsDevices) {
    printFlags(Check(chooseDevice(Devices)));
    return 0;
  }
  for (auto [Number, Each] : enumerate(Devices))
    outs() << Number << ": " << Each.getText(DeviceName) << '\n';
  return 0;
}
