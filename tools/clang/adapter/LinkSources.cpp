//===- LinkSources.cpp ----------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each compiler job is changed to write unoptimized bitcode. The linker's job
// becomes one more compiler job, which first joins those files into its input.
//
//===----------------------------------------------------------------------===//

#include "Workarounds.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/InputInfo.h"
#include "clang/Driver/Job.h"
#include "clang/Driver/Tool.h"
#include "clang/Driver/ToolChain.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Target/SPIRV/KernelCalls.h"
#include "llvm/Target/SPIRV/WholeProgram.h"

using namespace clang;
using namespace clang::driver;
using namespace clang::spirv;
using llvm::opt::ArgStringList;

namespace {
struct LinkPlan {
  /// Each bitcode file, with the source that the user has named.
  SmallVector<std::pair<const char *, const char *>> Inputs;
  const char *Linked = nullptr;
  bool IsLibrary = false;
  bool AllowsImports = false;
};

class SourceLinker {
public:
  explicit SourceLinker(const LinkPlan &Plan) : Plan(Plan) {}
  /// Returns what is wrong, a line for each fault.
  std::string link();

private:
  void noteDefinitions(llvm::Module &M, StringRef Source);
  void reportUndefined(const llvm::GlobalValue &Symbol);
  llvm::raw_ostream &report() { return OS << (Faults.empty() ? "" : "\n"); }

  /// Unlike a name, this stays with an internal function through the link.
  static constexpr llvm::StringLiteral SourceAttribute = "spirv-link-source";
  const LinkPlan &Plan;
  llvm::StringMap<StringRef> Definitions;
  std::string Faults;
  llvm::raw_string_ostream OS{Faults};
};

class LinkSourcesCommand : public Command {
public:
  /// It is the compiler's, so that the driver does not blame a linker.
  LinkSourcesCommand(const Command &Link, const Command &Compile,
                     const ArgStringList &Arguments, const InputInfo &Output,
                     LinkPlan Plan)
      : Command(Link.getSource(), Compile.getCreator(),
                ResponseFileSupport::AtFileUTF8(), Compile.getExecutable(),
                Arguments, Link.getInputInfos(), Output),
        Plan(std::move(Plan)) {}

  int Execute(ArrayRef<std::optional<StringRef>> Redirects,
              std::string *Message, bool *CannotStart) const override {
    std::string Faults = SourceLinker(Plan).link();
    if (Faults.empty())
      return Command::Execute(Redirects, Message, CannotStart);
    for (StringRef Line : llvm::split(Faults, '\n'))
      reportError(getCreator().getToolChain().getDriver().getDiags(), Line);
    return 1;
  }

private:
  LinkPlan Plan;
};
} // namespace

/// clang calls a kernel through a twin, whose name the user has never seen.
static std::string describeSymbol(const llvm::GlobalValue &Symbol) {
  std::string Name = llvm::demangle(Symbol.getName());
  StringRef Rest = Name;
  Rest.consume_front(llvm::SPIRV::TwinPrefix);
  return ("'" + Rest + "'").str();
}

void SourceLinker::noteDefinitions(llvm::Module &M, StringRef Source) {
  llvm::StringSet<> Reported;
  for (llvm::GlobalValue &Symbol : M.global_values()) {
    if (Symbol.isDeclaration())
      continue;
    if (auto *F = dyn_cast<llvm::Function>(&Symbol))
      F->addFnAttr(SourceAttribute, Source);
    if (!Symbol.hasExternalLinkage())
      continue;
    auto [First, IsNew] = Definitions.try_emplace(Symbol.getName(), Source);
    if (!IsNew && Reported.insert(describeSymbol(Symbol)).second)
      report() << describeSymbol(Symbol) << " is defined twice, in "
               << First->second << " and in " << Source;
  }
}

void SourceLinker::reportUndefined(const llvm::GlobalValue &Symbol) {
  const llvm::User *User = Symbol.user_back();
  while (isa<llvm::Constant>(User) && !isa<llvm::GlobalValue>(User) &&
         !User->use_empty())
    User = User->user_back();
  report() << describeSymbol(Symbol) << " is not defined";
  if (const auto *I = dyn_cast<llvm::Instruction>(User))
    OS << ", but " << describeSymbol(*I->getFunction()) << " in "
       << I->getFunction()->getFnAttribute(SourceAttribute).getValueAsString()
       << " uses it";
  else if (const auto *Holder = dyn_cast<llvm::GlobalValue>(User))
    OS << ", but " << describeSymbol(*Holder) << " uses it";
}

static bool isResolvedWithoutLinking(const llvm::GlobalValue &Symbol) {
  const auto *F = dyn_cast<llvm::Function>(&Symbol);
  return llvm::SPIRV::isSuppliedByBackend(Symbol) ||
         (F ? llvm::SPIRV::needsNoDefinition(*F)
            : Symbol.getName().starts_with("__spirv_"));
}

std::string SourceLinker::link() {
  llvm::LLVMContext Context;
  Context.setDiagnosticHandlerCallBack(
      [](const llvm::DiagnosticInfo *Info, void *Self) {
        if (Info->getSeverity() != llvm::DS_Error)
          return;
        llvm::DiagnosticPrinterRawOStream Printer(
            static_cast<SourceLinker *>(Self)->report());
        Info->print(Printer);
      },
      this);
  std::unique_ptr<llvm::Module> Whole;
  for (auto [File, Source] : Plan.Inputs) {
    llvm::SMDiagnostic Fault;
    std::unique_ptr<llvm::Module> M = llvm::parseIRFile(File, Fault, Context);
    if (!M)
      return (Twine(Source) + ": " + Fault.getMessage()).str();
    noteDefinitions(*M, Source);
    if (!Whole)
      Whole = std::move(M);
    else if (Faults.empty())
      llvm::Linker::linkModules(*Whole, std::move(M));
  }
  if (!Faults.empty())
    return Faults;
  if (!Plan.IsLibrary)
    llvm::cantFail(llvm::SPIRV::reduceToWholeProgram(*Whole));
  if (!Plan.IsLibrary && !Plan.AllowsImports)
    for (const llvm::GlobalValue &Symbol : Whole->global_values())
      if (Symbol.isDeclaration() && !Symbol.hasZeroLiveUses() &&
          !isResolvedWithoutLinking(Symbol))
        reportUndefined(Symbol);
  for (llvm::Function &F : *Whole)
    F.removeFnAttr(SourceAttribute);
  if (llvm::Error E =
          llvm::writeToOutput(Plan.Linked, [&](llvm::raw_ostream &Out) {
            llvm::WriteBitcodeToFile(*Whole, Out);
            return llvm::Error::success();
          }))
    report() << toString(std::move(E));
  return Faults;
}

/// Returns the arguments of a job like \p Model, that compiles the linked file.
static ArgStringList compileLinked(const Compilation &C, const Command &Model,
                                   const LinkPlan &Plan, const char *Output) {
  ArgumentEditor Line(Model);
  // The job for the source writes the list of its headers.
  for (auto ID : {options::OPT_o, options::OPT_x, options::OPT_INPUT,
                  options::OPT_dependency_file})
    Line.erase(ID);
  if (!Plan.IsLibrary)
    Line.append({"-mllvm", WholeProgramOption});
  if (!Plan.IsLibrary && !Plan.AllowsImports)
    Line.append({"-mllvm", "-spirv-forbid-imports"});
  Line.append({"-o", Output, "-x", "ir", Plan.Linked});
  return Line.getResult(C.getArgs());
}

/// One of several sources is no whole program. A single one is.
static void stopAtBitcode(const Compilation &C, Command &Job,
                          bool IsWholeProgram) {
  ArgumentEditor Line(Job);
  std::vector<std::string> Action = {"-emit-llvm-bc", "-mllvm",
                                     ForLinkingOption};
  if (IsWholeProgram)
    Action.insert(Action.end(), {"-mllvm", WholeProgramOption});
  Line.erase(options::OPT_mllvm, WholeProgramOption);
  Line.replace(*Line.getGiven().getLastArg(options::OPT_emit_obj), Action);
  Job.replaceArguments(Line.getResult(C.getArgs()));
}

void spirv::linkSourcesAsIR(Compilation &C) {
  // The list has no way to replace one job.
  auto &Jobs = const_cast<JobList::list_type &>(C.getJobs().getJobs());
  if (Jobs.empty() || !isa<LinkJobAction>(Jobs.back()->getSource()))
    return;
  const Command &Link = *Jobs.back();
  const ToolChain &Tools = Link.getCreator().getToolChain();
  if (!Tools.getTriple().isSPIRV() || !Tools.useIntegratedBackend() ||
      !llvm::sys::path::filename(Link.getExecutable()).contains("spirv-link"))
    return;

  LinkPlan Plan;
  SmallVector<Command *> Compilers;
  const char *Output =
      C.getArgs().MakeArgString(Link.getOutputFilenames().front());
  for (StringRef Argument : Link.getArguments()) {
    if (Argument == "-o" || Argument == Output)
      continue;
    auto *Job = llvm::find_if(Jobs, [&](const std::unique_ptr<Command> &Each) {
      return llvm::is_contained(Each->getOutputFilenames(), Argument) &&
             llvm::is_contained(Each->getArguments(), StringRef("-emit-obj"));
    });
    if (Argument == "--create-library") {
      Plan.IsLibrary = true;
    } else if (Argument == "--allow-partial-linkage") {
      Plan.AllowsImports = true;
    } else if (Job != Jobs.end()) {
      Compilers.push_back(Job->get());
      Plan.Inputs.push_back(
          {Argument.data(), (*Job)->getInputInfos().front().getBaseInput()});
    } else {
      return;
    }
  }
  if (Compilers.empty())
    return;
  Plan.Linked = C.addTempFile(C.getArgs().MakeArgString(
      C.getDriver().GetTemporaryPath("linked", "bc")));
  ArgStringList Arguments = compileLinked(C, *Compilers.front(), Plan, Output);
  for (Command *Job : Compilers)
    stopAtBitcode(C, *Job, Compilers.size() == 1 && !Plan.IsLibrary);
  Jobs.back() = std::make_unique<LinkSourcesCommand>(
      Link, *Compilers.front(), Arguments,
      InputInfo(types::TY_Image, Output, Output), Plan);
}
