//===- SPIRVAsmPrinter.cpp - Write a module -------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Turns each machine function into words as soon as it has been selected, and
// writes the module at the end: its header depends on every function, and
// after an error there must be no output.
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/SPIRVInstPrinter.h"
#include "SPIRVGlobalRegistry.h"
#include "SPIRVModuleAnalysis.h"
#include "SPIRVTargetMachine.h"
#include "TargetInfo/SPIRVTargetInfo.h"
#include "llvm/CodeGen/AsmPrinter.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCAssembler.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCSPIRVObjectWriter.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetLoweringObjectFile.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
/// The registers and blocks of a function get consecutive ids.
class FunctionEncoder {
public:
  FunctionEncoder(const MachineFunction &MF, GlobalRegistry &Registry)
      : MF(MF), Registry(Registry),
        HasDebugInfo(MF.getFunction().getSubprogram()),
        NumParameters(MF.getFunction().arg_size()),
        FirstParameter(Registry.newIds(NumParameters)) {
    Registry.getFunction(MF.getFunction());
    FirstResult =
        Registry.newIds(MF.getRegInfo().getNumVirtRegs() - NumParameters);
    FirstBlock = Registry.newIds(MF.getNumBlockIDs());
  }

  void encode();

private:
  Word toWord(const MachineOperand &Operand) const;
  void encode(const MachineInstr &MI);
  void mark(DebugMark::MarkKind Kind, const DILocation *Location = nullptr);
  void mark(const MachineInstr &MI);

  const MachineFunction &MF;
  GlobalRegistry &Registry;
  const bool HasDebugInfo;
  /// The selector gives the parameters the first registers.
  unsigned NumParameters;
  Word FirstParameter, FirstResult, FirstBlock;
};

/// AsmPrinter's own steps are about symbols, sections and DWARF, of which
/// SPIR-V has none, so this one takes only its streamer.
class SPIRVAsmPrinter : public AsmPrinter {
public:
  SPIRVAsmPrinter(TargetMachine &TM, std::unique_ptr<MCStreamer> Streamer)
      : AsmPrinter(TM, std::move(Streamer)) {}

  StringRef getPassName() const override { return "SPIRV Assembly Printer"; }

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
    // NOLINTNEXTLINE(bugprone-parent-virtual-call)
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool doInitialization(Module &) override { return false; }

  bool runOnMachineFunction(MachineFunction &MF) override {
    if (!MF.empty())
      FunctionEncoder(MF, getRegistry(*MF.getFunction().getParent())).encode();
    return false;
  }

  bool doFinalization(Module &M) override;

private:
  GlobalRegistry &getRegistry(const Module &M) {
    return getAnalysisIfAvailable<GlobalRegistryPass>()->get(
        M, *static_cast<SPIRVTargetMachine &>(TM).getSubtargetImpl());
  }
  void write(GlobalRegistry &Registry);
};
} // namespace

Word FunctionEncoder::toWord(const MachineOperand &Operand) const {
  if (Operand.isReg()) {
    unsigned Index = Register::virtReg2Index(Operand.getReg());
    return Index < NumParameters ? FirstParameter + Index
                                 : FirstResult + (Index - NumParameters);
  }
  if (Operand.isMBB())
    return FirstBlock + Operand.getMBB()->getNumber();
  return Operand.isImm() ? Operand.getImm() : Operand.getOffset();
}

void FunctionEncoder::mark(DebugMark::MarkKind Kind,
                           const DILocation *Location) {
  if (!HasDebugInfo)
    return;
  auto &Marks = Registry.getDebugMarks();
  if (Kind == DebugMark::Code && Marks.back().Kind == Kind &&
      Marks.back().Location == Location)
    return;
  Marks.push_back({Kind, Registry.getSize(ModuleBuilder::Definitions),
                   &MF.getFunction(), Location});
}

void FunctionEncoder::mark(const MachineInstr &MI) {
  if (!HasDebugInfo || is_contained({OpName, OpDecorate}, MI.getOpcode()) ||
      (MI.isTerminator() && MI.getPrevNode() &&
       MI.getPrevNode()->isTerminator()))
    return;
  if (!MI.isDebugValue())
    return mark(is_contained({OpPhi, OpVariable}, MI.getOpcode())
                    ? DebugMark::Prologue
                    : DebugMark::Code,
                MI.getDebugLoc());
  mark(DebugMark::Variable, MI.getDebugLoc());
  DebugMark &Last = Registry.getDebugMarks().back();
  Last.Record = Registry.getDebugRecords().front();
  Registry.getDebugRecords().pop_front();
  if (MI.getOperand(0).getReg())
    Last.Value = toWord(MI.getOperand(0));
}

void FunctionEncoder::encode(const MachineInstr &MI) {
  mark(MI);
  if (MI.isDebugValue())
    return;
  const InstrInfo &Instr = getInstr(MI.getOpcode());
  SmallVector<Word, 16> Words;
  for (const MachineOperand &Operand : MI.operands())
    Words.push_back(toWord(Operand));
  // A machine instruction has its result first.
  if (Instr.HasType)
    std::swap(Words[0], Words[1]);

  Registry.setSite({MF.getFunction(), MI.getDebugLoc()});
  if (Instr.Opcode == OpDecorate)
    return Registry.addDecoration(Words[0], Words[1],
                                  ArrayRef(Words).drop_front(2));
  if (Instr.Opcode == OpName)
    return Registry.add(ModuleBuilder::Names, OpName, Words);
  if (Instr.Set == Core)
    return Registry.add(ModuleBuilder::Definitions, Instr.Opcode, Words);
  Words.insert(Words.begin() + 2,
               {Registry.getImport(Instr.Set), Instr.Number});
  Registry.add(ModuleBuilder::Definitions, OpExtInst, Words);
}

void FunctionEncoder::encode() {
  Registry.setSite(MF.getFunction());
  mark(DebugMark::FunctionStart);
  Registry.addFunctionHeader(MF.getFunction(), FirstParameter);
  for (const MachineBasicBlock &MBB : MF) {
    Registry.add(ModuleBuilder::Definitions, OpLabel,
                 FirstBlock + MBB.getNumber());
    Registry.addName(FirstBlock + MBB.getNumber(),
                     MBB.getBasicBlock()->getName());
    mark(DebugMark::BlockStart);
    for (const MachineInstr &MI : MBB)
      if (MI.getOpcode() != OpFunctionParameter)
        encode(MI);
  }
  Registry.add(ModuleBuilder::Definitions, OpFunctionEnd, {});
}

void SPIRVAsmPrinter::write(GlobalRegistry &Registry) {
  TargetLoweringObjectFile &Objects = *TM.getObjFileLowering();
  Objects.Initialize(OutContext, TM);
  OutStreamer->switchSection(Objects.getTextSection());

  const Features &Target = Registry.getFeatures();
  MCInst Inst;
  if (any_of(Registry.getRequirements().getExtensions(),
             [&](unsigned Ext) { return Target.getExtensions().Aliased[Ext]; }))
    Inst.setFlags(SPIRVInstPrinter::UseAliases);
  if (Registry.getOptions().HasKhronosSyntax)
    Inst.setFlags(Inst.getFlags() | SPIRVInstPrinter::UseKhronosSyntax);

  auto Definitions =
      make_filter_range(Registry.getModule(),
                        [](const Function &F) { return !F.isDeclaration(); });
  auto Next = Definitions.begin();
  Registry.forEachInstr([&](unsigned Opcode, ArrayRef<Word> Words) {
    if (isVerbose() && Opcode == OpFunction && Next != Definitions.end() &&
        Words[1] == Registry.getFunction(*Next))
      OutStreamer->AddComment("-- Begin function " + (Next++)->getName());
    Inst.clear();
    Inst.setOpcode(Opcode);
    for (Word W : Words)
      Inst.addOperand(MCOperand::createImm(W));
    OutStreamer->emitInstruction(Inst, *TM.getMCSubtargetInfo());
  });

  if (MCAssembler *Assembler = OutStreamer->getAssemblerPtr())
    static_cast<SPIRVObjectWriter &>(Assembler->getWriter())
        .setBuildVersion(1, Target.getVersion() % 10, Registry.getBound());
  OutStreamer->finish();
}

bool SPIRVAsmPrinter::doFinalization(Module &M) {
  // A registry reads metadata, which has to have passed its checks.
  if (hasErrors(M) && !getAnalysisIfAvailable<GlobalRegistryPass>()->hasBegun())
    return false;
  GlobalRegistry &Registry = getRegistry(M);
  if (hasErrors(M)) {
    // What the functions so far have lacked is still worth saying.
    Registry.getRequirements().finish();
    return false;
  }
  finishModule(Registry);
  if (!hasErrors(M))
    write(Registry);
  OutStreamer->reset();
  return false;
}

extern "C" LLVM_EXTERNAL_VISIBILITY void LLVMInitializeSPIRVAsmPrinter() {
  for (Target *T : {&getTheSPIRV32Target(), &getTheSPIRV64Target(),
                    &getTheSPIRVLogicalTarget()})
    RegisterAsmPrinter<SPIRVAsmPrinter> Registration(*T);
}
