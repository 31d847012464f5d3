// Runs the launches that utils/pack-device-check has put beside it, on the
// first Vulkan device. Each file NAME.txt describes one, with a word and its
// values on each line. Data is hexadecimal.
//
//   kernel NAME ITEMS GROUP            of NAME.spv
//   value DATA, or sampler MASK        the arguments, in order
//   buffer FORMAT DATA
//   image FORMAT X Y Z LAYERS DATA
//   expect ARGUMENT ULPS DATA          how it starts afterwards. With ULPS of 0
//                                      or more, it holds floats
//   prints DATA

#include "Launch.h"
#include <cmath>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sys/wait.h>
#include <unistd.h>

namespace fs = std::filesystem;

enum Outcome : uint8_t { Right, Wrong, Skipped, NumOutcomes };

static std::string readData(std::istream &Lines) {
  std::string Digits;
  std::string Bytes;
  Lines >> Digits;
  for (size_t At = 0; At < Digits.size(); At += 2)
    Bytes += char(std::stoul(Digits.substr(At, 2), nullptr, 16));
  return Bytes;
}

static uint32_t readNumber(std::istream &Lines) {
  uint32_t Number = 0;
  Lines >> Number;
  return Number;
}

static std::vector<uint32_t> readModule(const fs::path &File) {
  std::vector<uint32_t> Words(fs::file_size(File) / sizeof(uint32_t));
  std::ifstream(File, std::ios::binary)
      .read(reinterpret_cast<char *>(Words.data()),
            std::streamsize(Words.size() * sizeof(uint32_t)));
  return Words;
}

static bool canRun(const Device &On, const std::vector<uint32_t> &Module) {
  constexpr uint32_t NewestSPIRV[] = {0x10000, 0x10300, 0x10500};
  const uint32_t Minor = VK_API_VERSION_MINOR(On.Properties.apiVersion);
  if (Minor < std::size(NewestSPIRV) && Module[1] > NewestSPIRV[Minor])
    return false;
  const Reflection Described(Module);
  for (const Feature &Each : getKernelFeatures())
    if (Described.Capabilities.count(Each.Capability) &&
        !On.enables(Each.Capability))
      return false;
  return true;
}

static bool matches(const void *Actual, const std::string &Expected, int Ulps) {
  if (Ulps < 0)
    return !std::memcmp(Actual, Expected.data(), Expected.size());
  std::vector<float> Rights(Expected.size() / sizeof(float));
  std::memcpy(Rights.data(), Expected.data(), Expected.size());
  const auto *Own = static_cast<const float *>(Actual);
  for (float Want : Rights) {
    const float Got = *Own++;
    int Exponent = 0;
    std::frexp(Want, &Exponent);
    if (Got != Want && !(std::isnan(Got) && std::isnan(Want)) &&
        !(std::fabs(double(Got) - Want) <= std::ldexp(Ulps, Exponent - 24)))
      return false;
  }
  return true;
}

static Outcome check(const fs::path &Description) {
  Device On;
  const std::vector<uint32_t> Module =
      readModule(fs::path(Description).replace_extension(".spv"));
  if (!canRun(On, Module))
    return Skipped;
  std::ifstream Lines(Description);
  std::string Word;
  std::string Kernel;
  Grid Work{1, {}, {1, 1, 1}, {1, 1, 1}};
  Lines >> Word >> Kernel >> Work.Items[0] >> Work.Group[0];
  std::vector<KernelArgument> Arguments;
  while (Lines >> Word && Word != "expect" && Word != "prints") {
    if (Word == "value") {
      Arguments.emplace_back(readData(Lines));
      continue;
    }
    if (Word == "sampler") {
      Arguments.emplace_back(On.createSampler(readNumber(Lines)));
      continue;
    }
    const auto Format = VkFormat(readNumber(Lines));
    VkExtent3D Size{};
    uint32_t Layers = 0;
    if (Word == "image")
      Lines >> Size.width >> Size.height >> Size.depth >> Layers;
    const std::string Data = readData(Lines);
    Arguments.emplace_back(
        Word == "image"
            ? On.createImage(Data.data(), Data.size(), Format, Size, Layers)
            : On.createBuffer(Data.data(), Data.size(), Format));
  }
  const std::string Printed =
      Program(On, Module).launch(Kernel, Arguments, Work);
  for (; Lines; Lines >> Word) {
    size_t Index = 0;
    int Ulps = 0;
    if (Word == "expect")
      Lines >> Index >> Ulps;
    const std::string Data = readData(Lines);
    if (Word == "prints"
            ? Printed != Data
            : !matches(std::get<Resource>(Arguments.at(Index)).Data, Data,
                       Ulps))
      return Wrong;
  }
  return Right;
}

/// A driver may crash or hang, so each use of one has a process of its own.
template <typename Action> static Outcome isolate(Action Act) {
  constexpr unsigned Seconds = 60;
  std::cout.flush();
  if (!fork()) {
    alarm(Seconds);
    Outcome Result = Wrong;
    try {
      Result = Act();
    } catch (const std::exception &Failure) {
      std::cout << "error: " << Failure.what() << "\n";
    }
    std::cout.flush();
    _exit(Result);
  }
  int Status = 0;
  wait(&Status);
  if (WIFSIGNALED(Status))
    std::cout << "error: " << strsignal(WTERMSIG(Status)) << "\n";
  return WIFEXITED(Status) && WEXITSTATUS(Status) < NumOutcomes
             ? Outcome(WEXITSTATUS(Status))
             : Wrong;
}

static Outcome describeDevice() {
  const VkPhysicalDeviceProperties Own = Device().Properties;
  std::cout << Own.deviceName << ", Vulkan 1."
            << VK_API_VERSION_MINOR(Own.apiVersion) << ", driver "
            << Own.driverVersion << "\n";
  return Right;
}

int main() try {
  if (isolate(describeDevice) != Right)
    return 1;
  std::set<fs::path> Descriptions;
  for (const fs::directory_entry &File : fs::directory_iterator(
           fs::canonical("/proc/self/exe").parent_path() / "launches"))
    if (File.path().extension() == ".txt")
      Descriptions.insert(File);
  unsigned Counts[NumOutcomes] = {};
  for (const fs::path &Each : Descriptions) {
    const Outcome Result = isolate([&] { return check(Each); });
    ++Counts[Result];
    if (Result == Wrong)
      std::cout << "wrong: " << Each.stem().string() << "\n";
  }
  std::cout << Counts[Right] << " right, " << Counts[Wrong] << " wrong, "
            << Counts[Skipped] << " need what the device lacks\n";
  return Counts[Wrong] || !Counts[Right];
} catch (const std::exception &Failure) {
  std::cerr << "error: " << Failure.what() << "\n";
  return 1;
}
