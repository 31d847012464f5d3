//===- SPIRVAPITest.cpp - Tests of the library API ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Target/SPIRV/SPIRVAPI.h"
#include "Support/SPIRVCompat.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/SourceMgr.h"
#include "gtest/gtest.h"
#include <thread>

using namespace llvm;

namespace {
constexpr StringLiteral Reverse = R"(
define spir_func i32 @f(i32 %x) {
  %r = call i32 @llvm.bitreverse.i32(i32 %x)
  ret i32 %r
})";
constexpr StringLiteral VariableArray = R"(
define spir_func void @f(i32 %count) {
  alloca float, i32 %count
  ret void
})";
constexpr const char *BitInstructions = "SPV_KHR_bit_instructions";

struct Job {
  explicit Job(StringRef Text) {
    SMDiagnostic Unused;
    M = parseAssemblyString(Text, Unused, Context);
  }
  bool run(const std::vector<std::string> &Extensions = {},
           const std::vector<std::string> &Options = {}) {
    return SPIRVTranslateModule(M.get(), Binary, Errors, Extensions, Options);
  }
  bool declares(StringRef Extension) {
    return StringRef(Binary).contains(Extension);
  }

  LLVMContext Context;
  std::unique_ptr<Module> M;
  std::string Binary, Errors;
};

TEST(SPIRVAPI, KeepsOnlyWhatAWholeProgramReaches) {
  Job J("define void @spare() { ret void }\n"
        "define spir_kernel void @k() { ret void }");
  ASSERT_TRUE(J.run({}, {"spirv64", "2", "whole-program"})) << J.Errors;
  EXPECT_FALSE(J.declares("spare"));
  ASSERT_TRUE(J.run({}, {"spirv64", "2"})) << J.Errors;
  EXPECT_TRUE(J.declares("spare"));
}

TEST(SPIRVAPI, WritesTheVersionOfTheTriple) {
  Job J(Reverse);
  ASSERT_TRUE(SPIRVTranslate(J.M.get(), J.Binary, J.Errors, {},
                             CodeGenOptLevel::Default, Triple("spirv32v1.2")));
  EXPECT_EQ(J.Binary.substr(0, 8),
            std::string("\x03\x02\x23\x07\0\x02\x01\0", 8));
}

TEST(SPIRVAPI, LeavesTheConstantsOfTheContextAlone) {
  Job J(R"(
define spir_func ptr addrspace(4) @none() {
  ret ptr addrspace(4) addrspacecast (ptr null to ptr addrspace(4))
})");
  ASSERT_TRUE(J.run());
  const BasicBlock &Body = J.M->getFunction("none")->front();
  ASSERT_EQ(Body.size(), 1U);
  EXPECT_TRUE(isa<ConstantExpr>(Body.front().getOperand(0)));
}

TEST(SPIRVAPI, DefaultsToTheTripleOfTheModule) {
  Job J(Reverse);
  ASSERT_TRUE(J.run({}, {"spirv64-unknown-unknown", "2"}));
  std::string Default = J.Binary;
  ASSERT_TRUE(J.run());
  EXPECT_EQ(J.Binary, Default);
  J.M->setTargetTriple(SPIRV::asTripleArgument(Triple("spirv32")));
  ASSERT_TRUE(J.run());
  EXPECT_NE(J.Binary, Default);
}

TEST(SPIRVAPI, RefusesBadArguments) {
  Job J(Reverse);
  EXPECT_FALSE(J.run({"SPV_KHR_bit_instruction"}));
  EXPECT_EQ(J.Errors, "Unknown SPIR-V extension: SPV_KHR_bit_instruction; did "
                      "you mean SPV_KHR_bit_instructions?");
  EXPECT_FALSE(J.run({}, {"spirv64", "4"}));
  EXPECT_EQ(J.Errors, "Invalid optimization level!");
  EXPECT_FALSE(J.run({}, {"x86_64"}));
  EXPECT_EQ(J.Errors, "'x86_64' is not a SPIR-V triple");
  J.M.reset();
  EXPECT_FALSE(J.run());
}

TEST(SPIRVAPI, TakesTheFlagsOfLLC) {
  Job J("define spir_kernel void @k() { ret void }");
  ASSERT_TRUE(
      J.run({"SPV_INTEL_maximum_registers", "--spirv-max-registers=64"}))
      << J.Errors;
  EXPECT_TRUE(J.declares("SPV_INTEL_maximum_registers"));
  EXPECT_FALSE(J.run({"--spirv-fp-contract=maybe"}));
  EXPECT_EQ(J.Errors,
            "--spirv-fp-contract: expected 'on', 'off' or 'fast', not 'maybe'");
  EXPECT_FALSE(J.run({}, {"", "", "--spirv-nothing"}));
  EXPECT_EQ(J.Errors, "unknown flag '--spirv-nothing'");
}

TEST(SPIRVAPI, CompilesKernelsForVulkanWithTheGivenLibclc) {
  Job J(R"(
target triple = "spirv64-unknown-vulkan"
define spir_kernel void @k(ptr addrspace(1) %p, float %x) {
  %r = frem float %x, 3.0
  store float %r, ptr addrspace(1) %p
  ret void
})");
  EXPECT_FALSE(J.run());
  EXPECT_EQ(J.Errors,
            "Vulkan needs libclc for '_Z4fmodff'; name it with --spirv-libclc");

  Job Library("define spir_func float @_Z4fmodff(float %x, float "
              "%from_this_file) { ret float %from_this_file }");
  SmallString<128> Path;
  int File = 0;
  ASSERT_FALSE(sys::fs::createTemporaryFile("libclc", "bc", File, Path));
  FileRemover Remover(Path);
  raw_fd_ostream OS(File, /*shouldClose=*/true);
  WriteBitcodeToFile(*Library.M, OS);
  OS.close();
  ASSERT_TRUE(J.run({("--spirv-libclc=" + Path).str()})) << J.Errors;
  EXPECT_TRUE(J.declares("NonSemantic.ClspvReflection"));
  EXPECT_TRUE(J.declares("from_this_file"));
}

TEST(SPIRVAPI, RefusesInvalidIR) {
  Job J("define i32 @f() {\n %x = add i32 %x, 1\n ret i32 %x\n}");
  EXPECT_FALSE(J.run());
  EXPECT_TRUE(StringRef(J.Errors).starts_with("the module is not valid IR"));
}

TEST(SPIRVAPI, AnErrorLeavesTheModuleFitForAnotherTry) {
  Job J(VariableArray);
  EXPECT_FALSE(J.run());
  EXPECT_TRUE(StringRef(J.Errors).starts_with(
      "in function 'f': OpVariableLengthArrayINTEL needs"));
  EXPECT_EQ(J.Binary, "");
  EXPECT_TRUE(J.run({"all"}));
  EXPECT_EQ(J.Errors, "");
  EXPECT_TRUE(J.declares("SPV_INTEL_variable_length_array"));
}

TEST(SPIRVAPI, IgnoresTheCommandLine) {
  cl::Option &Flag = *cl::getRegisteredOptions()["spirv-ext"];
  Flag.addOccurrence(0, "spirv-ext", "all");
  EXPECT_FALSE(Job(VariableArray).run());
  Flag.reset();
  EXPECT_TRUE(Job(VariableArray).run({"all"}));
  EXPECT_EQ(Flag.getNumOccurrences(), 0);
}

TEST(SPIRVAPI, ThreadsKeepTheirOwnExtensions) {
  std::vector<std::thread> Threads;
  for (unsigned I = 0; I < 8; ++I)
    Threads.emplace_back([IsEnabled = I % 2 == 0] {
      for (unsigned Round = 0; Round < 100; ++Round) {
        Job J(Reverse);
        EXPECT_TRUE(IsEnabled ? J.run({BitInstructions}) : J.run());
        EXPECT_EQ(J.declares(BitInstructions), IsEnabled);
      }
    });
  for (std::thread &Thread : Threads)
    Thread.join();
}

TEST(SPIRVAPI, MemoryStaysFlat) {
  Job Kept(Reverse);
  auto Repeat = [&](unsigned Rounds) {
    // Blocks in a thread's malloc cache count as used until the thread ends.
    std::thread([&] {
      while (Rounds--) {
        EXPECT_TRUE(Kept.run());
        EXPECT_FALSE(Job(VariableArray).run());
      }
    }).join();
    return sys::Process::GetMallocUsage();
  };
  size_t Warm = Repeat(100);
  // Less than one allocation for each round.
  EXPECT_LT(Repeat(1000), Warm + 16 * 1000);
}
} // namespace
