//===- SPIRVShaderInterface.cpp - What a shader's host sees ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Module/SPIRVShaderInterface.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVShaderTypes.h"
#include "Support/SPIRVVariables.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"
#include <map>

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
/// What a module does with the floats of one width.
struct FloatUse {
  /// Whether an operation has, and whether one lacks, the flag nnan.
  bool IgnoresNaN = false, HeedsNaN = false;

  /// Even a copy may lose a NaN, an infinity or the sign of a zero.
  bool needsSpecialValues() const { return HeedsNaN || !IgnoresNaN; }
};

struct FloatUses : std::map<Word, FloatUse> {
  explicit FloatUses(ModuleContext &Ctx) {
    for (const Function &F : Ctx.M)
      for (const Instruction &I : instructions(F)) {
        note(I, I.getType());
        for (const Value *Operand : I.operand_values())
          note(I, Operand->getType());
      }
  }

private:
  void note(const Instruction &I, Type *Ty) {
    if (!Ty->isFPOrFPVectorTy() || Ty->getScalarType()->isBFloatTy())
      return;
    FloatUse &Use = (*this)[Ty->getScalarSizeInBits()];
    const InstrInfo *Instr = getBuiltinInstr(I);
    if (isa<FPMathOperator>(I) && I.hasNoNaNs())
      Use.IgnoresNaN = true;
    else if (isa<FCmpInst>(I) || isFloatArithmetic(I) ||
             (Instr &&
              is_contained<unsigned>({OpIsNan, OpIsInf, OpDot}, Instr->Opcode)))
      Use.HeedsNaN = true;
  }
};
} // namespace

static bool writesDepth(const Function &Entry) {
  const Module &M = *Entry.getParent();
  LLVMContext &Context = M.getContext();
  MDNode *Depth = makeDecoration(Context, Decoration::BuiltIn,
                                 getInt32Metadata(Context, BuiltIn::FragDepth));
  return any_of(M.globals(), [&](const GlobalVariable &Variable) {
    const MDNode *List = Variable.getMetadata(DecorationsKind);
    return List && is_contained(List->operands(), Depth) &&
           isUsedBy(Variable, Entry);
  });
}

void SPIRV::completeShaderModes(GlobalRegistry &Registry, const Function &F,
                                SmallVectorImpl<const MDNode *> &Modes) {
  ModuleContext &Ctx = Registry.getContext();
  LLVMContext &Context = F.getContext();
  auto Add = [&](Word Mode, Metadata *Parameter = nullptr) {
    if (const MDNode *Node = makeDecoration(Context, Mode, Parameter);
        !is_contained(Modes, Node))
      Modes.push_back(Node);
  };
  auto HasMode = [&](Word Mode) {
    return any_of(
        Modes, [&](const MDNode *Node) { return getNumber(*Node, 0) == Mode; });
  };
  std::optional<Word> Model = getExecutionModel(F, Ctx.Env);
  if (Ctx.Env.HostsKernels) {
    // The host chooses the size of a group, and the other modes are OpenCL's.
    erase_if(Modes, [&](const MDNode *Node) {
      const EnumerantInfo &Info =
          *EnumerantUse::get(ExecutionModeOperand, *Node).Info;
      return Info.Group == LocalSizeGroup ||
             !Ctx.Target.findShortfall(Info).Foreign.empty();
    });
  } else if (Model == ExecutionModel::Fragment) {
    Add(ExecutionMode::OriginUpperLeft);
    if (writesDepth(F))
      Add(ExecutionMode::DepthReplacing);
  } else if (Model == ExecutionModel::GLCompute &&
             !HasMode(ExecutionMode::LocalSize) &&
             !HasMode(ExecutionMode::LocalSizeId)) {
    Registry.fail("a compute shader needs the attribute \"hlsl.numthreads\"");
  }
  for (auto [Width, Use] : Ctx.get<FloatUses>()) {
    Metadata *Parameter = getInt32Metadata(Context, Width);
    auto Has = [&](Word Mode) {
      return is_contained(Modes, makeDecoration(Context, Mode, Parameter));
    };
    auto Prefer = [&](Word Mode) {
      if (Ctx.Target.has(ExecutionModeOperand, Mode))
        Add(Mode, Parameter);
    };
    if (Use.needsSpecialValues())
      Prefer(ExecutionMode::SignedZeroInfNanPreserve);
    if (Ctx.Env.HostsKernels && !(Ctx.Opts.WidthsWithoutRounding & Width) &&
        !Has(ExecutionMode::RoundingModeRTZ))
      Prefer(ExecutionMode::RoundingModeRTE);
    if ((Ctx.Opts.WidthsWithSubnormals & Width) &&
        !Has(ExecutionMode::DenormFlushToZero))
      Add(ExecutionMode::DenormPreserve, Parameter);
  }
}

/// It overrules the size of each entry point. The mode LocalSizeId would say
/// the same, but needs Vulkan 1.3 and a feature.
void SPIRV::addGroupSize(GlobalRegistry &Registry) {
  Type *Int32 = Type::getInt32Ty(Registry.getModule().getContext());
  SmallVector<Word> Words = {Registry.getType(FixedVectorType::get(Int32, 3))};
  for (unsigned Axis : seq(3))
    Words.push_back(Registry.getSpecConstant(GroupSizeId + Axis,
                                             ConstantInt::get(Int32, 1)));
  Registry.addDecoration(Registry.addGlobal(OpSpecConstantComposite, Words),
                         Decoration::BuiltIn, BuiltIn::WorkgroupSize);
}

namespace {
class ReflectionWriter {
public:
  explicit ReflectionWriter(GlobalRegistry &Registry) : Registry(Registry) {}
  Word write(const MDNode &Node);

private:
  Word getOperand(const Metadata &Operand);

  GlobalRegistry &Registry;
  DenseMap<const MDNode *, Word> Descriptions;
  DenseMap<const Function *, Word> Kernels;
};
} // namespace

Word ReflectionWriter::getOperand(const Metadata &Operand) {
  if (const auto *Text = dyn_cast<MDString>(&Operand))
    return Registry.getString(Text->getString());
  if (const auto *Node = dyn_cast<MDNode>(&Operand)) {
    if (!Descriptions.contains(Node))
      Descriptions.insert({Node, write(*Node)});
    return Descriptions.at(Node);
  }
  const Constant *Given = cast<ConstantAsMetadata>(Operand).getValue();
  if (const auto *F = dyn_cast<Function>(Given))
    return Kernels.contains(F) ? Kernels.at(F) : Registry.getFunction(*F);
  const auto *Variable = dyn_cast<GlobalVariable>(Given);
  if (!Variable)
    return Registry.getConstant(Given);
  if (std::optional<SizedArray> Array =
          SizedArray::get(Variable->getValueType()))
    return Registry.getInt32(
        Registry.getModule().getDataLayout().getTypeAllocSize(Array->Element) /
        Array->PartsOfElement);
  return Registry.getVariable(*Variable);
}

Word ReflectionWriter::write(const MDNode &Node) {
  const InstrInfo &Instr =
      *findInstr(cast<MDString>(Node.getOperand(0))->getString());
  Word Id = Registry.newIds();
  SmallVector<Word> Words = {
      Registry.getType(Type::getVoidTy(Node.getContext())), Id,
      Registry.getImport(Instr.Set), Instr.Number};
  for (const MDOperand &Operand : drop_begin(Node.operands()))
    Words.push_back(getOperand(*Operand));
  Registry.add(ModuleBuilder::Definitions, OpExtInst, Words);
  if (Instr.Opcode == reflect_Kernel)
    Kernels[mdconst::extract<Function>(Node.getOperand(1))] = Id;
  return Id;
}

void SPIRV::addReflection(GlobalRegistry &Registry) {
  const NamedMDNode *List =
      Registry.getModule().getNamedMetadata(ReflectionKind);
  if (!List)
    return;
  Registry.getRequirements().assume(getInstr(reflect_Kernel).Needs);
  ReflectionWriter Writer(Registry);
  for (const MDNode *Node : List->operands())
    Writer.write(*Node);
}
