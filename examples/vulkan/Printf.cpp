#include "Printf.h"
#include <cmath>
#include <cstdio>
#include <cstring>
#include <regex>
#include <spirv/unified1/NonSemanticClspvReflection.h>

using StringTable = std::map<uint32_t, const Record *>;

template <typename Number> static Number read(std::string_view Bytes) {
  Number Value = 0;
  std::memcpy(&Value, Bytes.data(), std::min(Bytes.size(), sizeof Value));
  return Value;
}

static double readFloat(std::string_view Bytes) {
  if (Bytes.size() != 2)
    return Bytes.size() == 4 ? read<float>(Bytes) : read<double>(Bytes);
  const auto Half = read<uint16_t>(Bytes);
  const int Exponent = Half >> 10 & 31;
  const int Fraction = Half & 1023;
  double Size =
      std::ldexp(Exponent ? 1024 + Fraction : 2 * Fraction, Exponent - 25);
  if (Exponent == 31)
    Size = Fraction ? NAN : INFINITY;
  return Half >> 15 ? -Size : Size;
}

template <typename Value>
static std::string print(const std::string &Format, Value Printed) {
  std::string Text(std::snprintf(nullptr, 0, Format.c_str(), Printed), ' ');
  std::snprintf(Text.data(), Text.size() + 1, Format.c_str(), Printed);
  return Text;
}

/// \p Start is the percent sign with the flags, the width and the precision.
static std::string formatLane(const std::string &Start, char Kind,
                              std::string_view Bytes,
                              const StringTable &Strings) {
  const auto Bits = read<unsigned long long>(Bytes);
  const size_t Spare = 64 - 8 * std::min(Bytes.size(), sizeof Bits);
  if (Kind == 's')
    return print(Start + Kind,
                 Strings.count(Bits) ? Strings.at(Bits)->Text.c_str() : "");
  if (Kind == 'c')
    return print(Start + Kind, int(Bits));
  if (Kind == 'p')
    return print(Start + 's', print("0x%llx", Bits).c_str());
  if (Kind == 'd' || Kind == 'i')
    return print(Start + "lld", static_cast<long long>(Bits << Spare) >> Spare);
  if (std::strchr("ouxX", Kind))
    return print(Start + "ll" + Kind, Bits);
  return print(Start + Kind, readFloat(Bytes));
}

/// Takes the arguments of one call from \p Rest.
static std::string formatCall(const Record &Call, std::string_view &Rest,
                              const StringTable &Strings) {
  static const std::regex Conversion(
      R"((%[-+ #0]*\d*(?:\.\d*)?)(?:v(\d+))?(hh|hl|h|l|)([diouxXfFeEgGaAcsp%]))");
  static const std::map<std::string, size_t> LaneBytes = {
      {"hh", 1}, {"h", 2}, {"hl", 4}};
  std::vector<std::string_view> Arguments;
  for (size_t Index = 1; Index < Call.Numbers.size(); ++Index) {
    Arguments.push_back(Rest.substr(0, Call.Numbers[Index]));
    Rest.remove_prefix(Arguments.back().size());
  }
  std::string Text;
  std::string Format = Call.Text;
  auto Next = Arguments.begin();
  for (std::smatch Found; std::regex_search(Format, Found, Conversion);
       Format = Found.suffix()) {
    Text += Found.prefix();
    const char Kind = *Found[4].first;
    if (Kind == '%' || Next == Arguments.end()) {
      Text += Kind == '%' ? "%" : "";
      continue;
    }
    const size_t Lanes = Found[2].matched ? std::stoul(Found[2]) : 1;
    size_t Size = Next->size() / std::max<size_t>(Lanes + (Lanes == 3), 1);
    // A float that is no vector has been promoted.
    if (LaneBytes.count(Found[3]) && (Lanes > 1 || std::strchr("diouxX", Kind)))
      Size = LaneBytes.at(Found[3]);
    for (size_t Lane = 0; Size && Lane < Lanes && Lane * Size < Next->size();
         ++Lane)
      Text +=
          (Lane ? "," : "") +
          formatLane(Found[1], Kind, Next->substr(Lane * Size, Size), Strings);
    ++Next;
  }
  return Text + Format;
}

std::string formatPrinted(const Reflection &Module, std::string_view Buffer) {
  StringTable Strings;
  for (const Record &Each : Module.Records)
    if (Each.Kind == NonSemanticClspvReflectionPrintfInfo)
      Strings[Each.Numbers[0]] = &Each;
  std::string_view Rest = Buffer.substr(
      sizeof(uint32_t), sizeof(uint32_t) * read<uint32_t>(Buffer));
  std::string Text;
  // Where a record did not fit, the buffer has kept its zeros.
  while (Strings.count(read<uint32_t>(Rest))) {
    const Record &Call = *Strings[read<uint32_t>(Rest)];
    Rest.remove_prefix(sizeof(uint32_t));
    Text += formatCall(Call, Rest, Strings);
  }
  return Text;
}
