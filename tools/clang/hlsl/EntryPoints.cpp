//===- EntryPoints.cpp ----------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "EntryPoints.h"
#include "Mends.h"
#include "Notes.h"
#include "Signature.h"
#include "Support/SPIRVTypes.h"
#include "Tokens.h"
#include "clang/AST/Attr.h"
#include "clang/Sema/Sema.h"
#include "clang/adapter/Workarounds.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"

using namespace clang;
using namespace clang::spirv;
namespace spv = llvm::SPIRV;

static bool checkStage(StageKind Stage, StringRef Name,
                       DiagnosticsEngine &Diags, SourceLocation Place = {}) {
  if (llvm::is_contained(
          {llvm::Triple::Vertex, llvm::Triple::Pixel, llvm::Triple::Compute},
          Stage))
    return true;
  reportError(Diags,
              Name + " shaders are not supported; only vertex, pixel and "
                     "compute shaders are",
              Place);
  return false;
}

static StageKind getProfile(CompilerInstance &Compiler) {
  return llvm::Triple(Compiler.getTargetOpts().Triple).getEnvironment();
}

bool spirv::checkProfile(CompilerInstance &Compiler) {
  StageKind Stage = getProfile(Compiler);
  return Stage == llvm::Triple::Library ||
         checkStage(Stage, llvm::Triple::getEnvironmentTypeName(Stage),
                    Compiler.getDiagnostics());
}

namespace {
/// Writes the text of one entry point.
class EntryWriter {
public:
  EntryWriter(Sema &S, const FunctionDecl &Entry, Signature &Interface,
              const ShaderOptions &Options, unsigned Serial)
      : S(S), Entry(Entry), Interface(Interface), Options(Options),
        Serial(Serial) {}

  std::string write(StringRef Name, StageKind Stage);

private:
  std::string spell(QualType Ty);
  std::string spell(const StageVariable &Variable) const {
    return "__variable" +
           std::to_string(&Variable - Interface.Variables.data());
  }
  const StageVariable *findInput(unsigned BuiltIn) const;
  std::optional<unsigned> findBase(const StageVariable &Variable) const;
  void addBases();
  void writeCopies(const StageVariable &Variable);
  void writeCall();

  Sema &S;
  const FunctionDecl &Entry;
  Signature &Interface;
  const ShaderOptions &Options;
  unsigned Serial;
  unsigned NumTypes = 0;
  std::string Text;
  llvm::raw_string_ostream OS{Text};
};
} // namespace

/// Not every type has a name that can be written, so each gets a new one.
std::string EntryWriter::spell(QualType Ty) {
  std::string Name = llvm::formatv("__type{0}_{1}", Serial, NumTypes++);
  Qualifiers Dropped;
  S.PushOnScopeChains(
      S.Context.buildImplicitTypedef(
          S.Context.getUnqualifiedArrayType(Ty.getNonReferenceType(), Dropped),
          Name),
      S.TUScope);
  return Name;
}

const StageVariable *EntryWriter::findInput(unsigned BuiltIn) const {
  auto Found =
      llvm::find_if(Interface.Variables, [&](const StageVariable &Each) {
        return Each.BuiltIn == BuiltIn;
      });
  return Found == Interface.Variables.end() ? nullptr : &*Found;
}

/// Vulkan counts vertices and instances from the first of the draw, and DirectX
/// from 0. Returns the BuiltIn that a flag wants subtracted from \p Variable.
std::optional<unsigned>
EntryWriter::findBase(const StageVariable &Variable) const {
  if (Variable.BuiltIn == spv::BuiltIn::VertexIndex &&
      Options.has("fvk-support-nonzero-base-vertex"))
    return spv::BuiltIn::BaseVertex;
  if (Variable.BuiltIn == spv::BuiltIn::InstanceIndex &&
      Options.has("fvk-support-nonzero-base-instance"))
    return spv::BuiltIn::BaseInstance;
  return std::nullopt;
}

void EntryWriter::addBases() {
  for (size_t Index : llvm::seq(Interface.Variables.size()))
    if (std::optional<unsigned> Base = findBase(Interface.Variables[Index]);
        Base && !findInput(*Base)) {
      StageVariable Added = Interface.Variables[Index];
      Added.Name += ".base";
      Added.BuiltIn = Base;
      Added.Pieces.clear();
      Interface.Variables.push_back(Added);
    }
}

void EntryWriter::writeCopies(const StageVariable &Variable) {
  for (const StagePiece &Piece : Variable.Pieces) {
    std::string Outside = spell(Variable) + Piece.InVariable;
    if (Variable.IsOutput) {
      OS << Outside << " = ";
      // The lane of a vector takes any number.
      if (Piece.Type->isVectorType() || Piece.Type->isEnumeralType())
        OS << "(" << spell(Variable.Element) << ")";
      OS << Piece.InFunction;
      if (Variable.BuiltIn == spv::BuiltIn::Position &&
          Options.has("fvk-invert-y"))
        OS << " * vector<float, 4>(1, -1, 1, 1)";
      OS << ";";
      continue;
    }
    if (std::optional<unsigned> Base = findBase(Variable))
      Outside += " - " + spell(*findInput(*Base));
    if (Variable.BuiltIn == spv::BuiltIn::FragCoord &&
        Options.has("fvk-use-dx-position-w"))
      Outside = llvm::formatv("vector<float, 4>({0}.xyz, 1 / {0}.w)", Outside);
    OS << Piece.InFunction << " = (" << spell(Piece.Type) << ")(" << Outside
       << ");";
  }
}

void EntryWriter::writeCall() {
  if (!Entry.getReturnType()->isVoidType())
    OS << spell(Entry.getReturnType()) << " " << ResultName << " = ";
  OS << "::" << Entry.getQualifiedNameAsString() << "(";
  llvm::interleaveComma(
      llvm::map_range(llvm::seq(Entry.getNumParams()), getArgumentName), OS);
  OS << ");";
}

std::string EntryWriter::write(StringRef Name, StageKind Stage) {
  addBases();
  OS << "namespace __entry" << Serial << " {";
  for (StageVariable &Each : Interface.Variables) {
    if (Serial)
      Each.Name += "." + std::to_string(Serial);
    OS << "extern __attribute__((address_space("
       << unsigned(Each.IsOutput ? spv::OutputSpace : spv::InputSpace) << "))) "
       << spell(Each.Element) << " " << spell(Each);
    if (Each.Count)
      OS << "[" << Each.Count << "]";
    OS << " __asm(\"" << Each.Name << "\");";
  }

  OS << "[shader(\"" << llvm::Triple::getEnvironmentTypeName(Stage) << "\")]";
  if (const auto *Size = Entry.getAttr<HLSLNumThreadsAttr>())
    OS << llvm::formatv("[numthreads({0}, {1}, {2})]", Size->getX(),
                        Size->getY(), Size->getZ());
  // The backend says why it cannot have one.
  if (const auto *Size = Entry.getAttr<HLSLWaveSizeAttr>())
    OS << "[WaveSize(" << Size->getMin() << ")]";
  OS << "void " << Name << "() {";
  for (auto [Index, Parameter] : llvm::enumerate(Entry.parameters()))
    OS << spell(Parameter->getOriginalType()) << " " << getArgumentName(Index)
       << ";";
  for (bool Outputs : {false, true}) {
    if (Outputs)
      writeCall();
    for (const StageVariable &Each : Interface.Variables)
      if (Each.IsOutput == Outputs)
        writeCopies(Each);
  }
  OS << "}}";
  return Text;
}

/// In memory clang's bool is a word, but that of a BuiltIn is a true one.
static llvm::GlobalVariable *makeBool(llvm::GlobalVariable &Word) {
  auto *Bool = new llvm::GlobalVariable(
      *Word.getParent(), llvm::Type::getInt1Ty(Word.getContext()),
      /*isConstant=*/true, Word.getLinkage(), nullptr, "", &Word,
      llvm::GlobalValue::NotThreadLocal, Word.getAddressSpace());
  Bool->takeName(&Word);
  Bool->setVisibility(Word.getVisibility());
  for (llvm::User *User : llvm::make_early_inc_range(Word.users())) {
    auto *Load = cast<llvm::LoadInst>(User);
    llvm::IRBuilder<> B(Load);
    Load->replaceAllUsesWith(
        B.CreateZExt(B.CreateLoad(B.getInt1Ty(), Bool), Load->getType()));
    Load->eraseFromParent();
  }
  Word.eraseFromParent();
  return Bool;
}

/// The optimizer would drop an output that the shader leaves undefined, and the
/// next stage would then lack it.
static void keepOutputs(llvm::Module &M) {
  for (llvm::Function &F : M)
    for (llvm::Instruction &I : instructions(F))
      if (auto *Store = dyn_cast<llvm::StoreInst>(&I);
          Store && Store->getPointerAddressSpace() == spv::OutputSpace)
        Store->setOperand(
            0, llvm::IRBuilder<>(Store).CreateFreeze(Store->getValueOperand()));
}

/// clang leaves a function that is not exported for others to link against. The
/// optimizer would work on each, though all calls are inlined.
static void dropUnreached(llvm::Module &M) {
  for (llvm::Function &F : M)
    if (!F.isDeclaration() && !F.hasDefaultVisibility()) {
      F.setLinkage(llvm::GlobalValue::InternalLinkage);
      F.setComdat(nullptr);
    }
  llvm::ModuleAnalysisManager Unused;
  llvm::GlobalDCEPass().run(M, Unused);
}

static void writeEntryPoint(CompilerInstance &Compiler,
                            const FunctionDecl &Entry, StageKind Stage,
                            const ShaderOptions &Options, unsigned Serial) {
  Signature Interface = readSignature(Entry, Stage, Options);
  if (Options.has("fvk-invert-y") && Stage != llvm::Triple::Vertex &&
      getProfile(Compiler) != llvm::Triple::Library)
    reportError(Entry, "-fvk-invert-y is only for a vertex shader");
  if (Compiler.getDiagnostics().hasErrorOccurred())
    return;
  StringRef Renamed = Options.getText("fspv-entrypoint-name=");
  std::string Name(Renamed.empty() || Serial ? Entry.getName() : Renamed);
  Preprocessor &PP = Compiler.getPreprocessor();
  enterTokens(PP, lexText(PP,
                          EntryWriter(Compiler.getSema(), Entry, Interface,
                                      Options, Serial)
                              .write(Name, Stage),
                          Entry.getLocation()));

  // The AST is gone when the IR is mended.
  llvm::StringSet<> Bools;
  for (StageVariable &Each : Interface.Variables) {
    if (Each.Element->isBooleanType())
      Bools.insert(Each.Name);
    if (Each.BuiltIn)
      Each.Decorations.push_back({spv::Decoration::BuiltIn, *Each.BuiltIn});
  }
  mendBeforeOptimizing(Compiler, [=](llvm::Module &M) {
    for (const StageVariable &Each : Interface.Variables)
      if (llvm::GlobalVariable *Variable = M.getNamedGlobal(Each.Name)) {
        // The optimizer would widen a load into the next row of an array,
        // unless the variable may be missing.
        if (Each.Count && !Each.IsOutput)
          Variable->setLinkage(llvm::GlobalValue::ExternalWeakLinkage);
        setDecorations(Bools.contains(Each.Name) ? *makeBool(*Variable)
                                                 : *Variable,
                       Each.Decorations);
      }
    llvm::Function *F = M.getFunction(Name);
    for (unsigned Mode : Interface.ExecutionModes)
      M.getOrInsertNamedMetadata("spirv.ExecutionMode")
          ->addOperand(llvm::MDNode::get(
              M.getContext(),
              {llvm::ValueAsMetadata::get(F),
               getNumbersNode(M.getContext(), Mode)->getOperand(0)}));
  });
}

void spirv::writeEntryPoints(CompilerInstance &Compiler,
                             ArrayRef<Decl *> Globals,
                             const ShaderOptions &Options) {
  StageKind Profile = getProfile(Compiler);
  bool IsLibrary = Profile == llvm::Triple::Library;
  llvm::StringSet<> Names;
  for (const Decl *Each : Globals) {
    const auto *Function = dyn_cast<FunctionDecl>(Each);
    if (!Function || isa<CXXMethodDecl>(Function) ||
        !Function->getIdentifier() || !Function->doesThisDeclarationHaveABody())
      continue;
    std::optional<StringRef> Named = findNote(*Function, "stage");
    if (IsLibrary ? !Named
                  : Function->getQualifiedNameAsString() != Options.EntryName)
      continue;
    StageKind Stage =
        Named ? llvm::Triple("", "", "", *Named).getEnvironment() : Profile;
    if (!IsLibrary && Stage != Profile)
      reportError(*Function, "its attribute `shader` names another stage than "
                             "the profile after -T");
    else if (!Names.insert(Function->getName()).second)
      reportError(*Function, "an entry point cannot be overloaded");
    else if (checkStage(Stage, Named.value_or(""), Compiler.getDiagnostics(),
                        Function->getLocation()))
      writeEntryPoint(Compiler, *Function, Stage, Options, Names.size() - 1);
  }
  if (!Names.empty())
    mendBeforeOptimizing(Compiler, dropUnreached);
  mendBeforeOptimizing(Compiler, keepOutputs);
  if (!IsLibrary && Names.empty() &&
      !Compiler.getDiagnostics().hasErrorOccurred())
    reportError(Compiler.getDiagnostics(),
                "the entry point '" + Options.EntryName +
                    "' is not defined; name yours with -E");
}
