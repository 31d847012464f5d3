//===- SPIRVWriteBinary.cpp -----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Print/SPIRVWriters.h"
#include "llvm/Support/EndianStream.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr Word MagicNumber = 0x07230203;
/// The number that Khronos has registered for LLVM's backend.
static constexpr Word GeneratorTool = 43;
/// The same with every LLVM, so that the same IR gives the same bytes.
static constexpr Word GeneratorVersion = 19;

void SPIRV::writeBinary(GlobalRegistry &Registry, raw_ostream &OS) {
  Version Number = Registry.getRequirements().getVersion();
  Word Major = Number / 10;
  Word Minor = Number % 10;
  Word Header[] = {MagicNumber, Major << 16 | Minor << 8,
                   GeneratorTool << 16 | GeneratorVersion, Registry.getBound(),
                   /*Schema=*/0};
  support::endian::Writer Writer(OS, endianness::little);
  size_t Size = sizeof(Header);
  for (const ModuleBuilder::SectionWords &Section : Registry.getSections())
    Size += Section.size_in_bytes();
  OS.reserveExtraSpace(Size);
  Writer.write(ArrayRef<Word>(Header));
  for (ArrayRef<Word> Section : Registry.getSections())
    if constexpr (endianness::native == endianness::little)
      OS.write(reinterpret_cast<const char *>(Section.data()),
               Section.size() * sizeof(Word));
    else
      Writer.write(Section);
}
