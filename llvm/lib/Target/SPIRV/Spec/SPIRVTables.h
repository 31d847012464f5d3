//===- SPIRVTables.h --------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The enums and tables that TableGen generates from the records of extensions,
// enumerants and instructions; SPIRVRecords.td describes their fields.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SPEC_SPIRVTABLES_H
#define LLVM_LIB_TARGET_SPIRV_SPEC_SPIRVTABLES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <initializer_list>
#include <optional>
#include <string>

namespace llvm::SPIRV {

using Word = uint32_t;

#define GET_OpKind_DECL
#define GET_OperandKind_DECL
#define GET_InstructionSet_DECL
#define GET_TypeClass_DECL
#include "Spec/SPIRVGenRecords.inc"

namespace Ability {
#define GET_Ability_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace Ability
namespace AccessQualifier {
#define GET_AccessQualifier_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace AccessQualifier
namespace AddressingModel {
#define GET_AddressingModel_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace AddressingModel
namespace BuiltIn {
#define GET_BuiltIn_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace BuiltIn
namespace Capability {
#define GET_Capability_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace Capability
namespace Decoration {
#define GET_Decoration_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace Decoration
namespace Dim {
#define GET_Dim_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace Dim
namespace ExecutionMode {
#define GET_ExecutionMode_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace ExecutionMode
namespace ExecutionModel {
#define GET_ExecutionModel_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace ExecutionModel
namespace Extension {
#define GET_Extension_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace Extension
namespace FPEncoding {
#define GET_FPEncoding_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace FPEncoding

namespace FPFastMathMode {
#define GET_FPFastMathMode_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace FPFastMathMode
namespace FPRoundingMode {
#define GET_FPRoundingMode_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace FPRoundingMode
namespace FunctionControl {
#define GET_FunctionControl_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace FunctionControl
namespace FunctionParameterAttribute {
#define GET_FunctionParameterAttribute_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace FunctionParameterAttribute
namespace GroupOperation {
#define GET_GroupOperation_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace GroupOperation
namespace ImageFormat {
#define GET_ImageFormat_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace ImageFormat
namespace ImageOperands {
#define GET_ImageOperands_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace ImageOperands
namespace LinkageType {
#define GET_LinkageType_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace LinkageType
namespace LoopControl {
#define GET_LoopControl_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace LoopControl

namespace MemoryAccess {
#define GET_MemoryAccess_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace MemoryAccess
namespace MemoryModel {
#define GET_MemoryModel_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace MemoryModel
namespace MemorySemantics {
#define GET_MemorySemantics_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace MemorySemantics
namespace SamplerAddressingMode {
#define GET_SamplerAddressingMode_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace SamplerAddressingMode
namespace SamplerFilterMode {
#define GET_SamplerFilterMode_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace SamplerFilterMode
namespace Scope {
#define GET_Scope_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace Scope
namespace SelectionControl {
#define GET_SelectionControl_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace SelectionControl
namespace SourceLanguage {
#define GET_SourceLanguage_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace SourceLanguage
namespace StorageClass {
#define GET_StorageClass_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace StorageClass

#define GET_EnvironmentKind_DECL
#include "Spec/SPIRVGenRecords.inc"

/// A row of SPIRVEnvironments.td.
struct Environment {
  EnvironmentKind Kind;
  uint8_t Bit;
  StringLiteral Name;
  StringLiteral Description;
  StringLiteral VersionPrefix;
  Capability::Capability Capability;
  Word ExecutionModel;
  Word MemoryModel;
  Word FirstMemoryModel;
  Word DefaultLanguage;
  Word DefaultLanguageVersion;
  Word CPlusPlusLanguage;
  InstructionSet MathSet;
  bool ImportsMathSet;
  bool HostsKernels;
  bool HasStages;
  bool DerivesMemoryModel;
  bool NeedsCompleteModes;
  bool HasLinking;
  bool HasForgivingDrivers;
  bool HasAddresses;
  std::initializer_list<StorageClass::StorageClass> StorageClasses;
  Word DefaultScope;
  Word OrderedMemory;
  Word GroupBarrierMemory;
  bool RestrictsSynchronization;
  bool HasResources;
  bool HasThreadLocalVariables;
  bool HasPointerSizedBuiltIns;
  uint8_t WidestVector;
  bool HasKernelDecorations;
  bool ImportsBuiltIns;
  bool ExportsEntryPoints;
  bool AssumesFastMath;
  bool HasNullForLongZero;
};

/// A SPIR-V version without its dot: 14 is 1.4.
using Version = uint8_t;
constexpr Version NoVersion = 255;
/// A select may have one condition for a whole vector or aggregate.
constexpr Version VersionOfWholeSelects = 14;
/// An entry point lists all its variables, and not only inputs and outputs.
constexpr Version VersionOfFullInterfaces = 14;
/// A lane to broadcast from need not be a constant.
constexpr Version VersionOfDynamicBroadcasts = 15;
/// Non-semantic instructions need no extension.
constexpr Version VersionOfNonSemanticSets = 16;
/// Only Vulkan 1.3 and later take it. They can also zero shared memory.
constexpr Version VersionOfVulkan13 = 16;

/// The group of the execution modes that fix the size of a work-group.
constexpr StringLiteral LocalSizeGroup = "LocalSize";

struct ExtensionInfo {
  Extension::Extension Self;
  StringLiteral Name;
  StringLiteral Alias;
  StringLiteral OpenCLName;
  StringLiteral Summary;
  uint8_t Environments;
  bool DefaultForIntel;
  bool DefaultForAMD;
  bool DefaultForHostedKernels;
  bool IsReadByTranslator;
  bool InDXC;
  bool IsOnlyByName;
  bool IsOnlyAName;
  Version MinVersion;
  StringLiteral Status;
  std::initializer_list<Extension::Extension> Implied;
};

struct Availability {
  std::initializer_list<Capability::Capability> Capabilities;
  std::initializer_list<Extension::Extension> Extensions;
  Version First;
  Version Last;

  bool isAlways() const {
    return !Capabilities.size() && First == 10 && Last == NoVersion;
  }
};

/// The records write a set of small numbers as a mask, with bit N for N.
inline bool isInSet(uint64_t Member, uint32_t Set) {
  return Member < 32 && (Set >> Member & 1);
}

struct TypeRule {
  enum RelationKind : uint8_t {
    None,
    SameType,
    SameElement,
    SameLanes,
    SameSize,
    OtherWidth,
    HalfWidth,
    Mantissa,
    IsConstant,
    IsClusterSize,
    Counted
  };
  static constexpr unsigned SizeWidth = 1;

  uint32_t Classes = 0;
  uint32_t Lanes = ~0U;
  uint8_t Width = 0;
  RelationKind Relation = None;
  uint8_t Of = 0;
  uint32_t AddressSpaces = 0;

  bool isOnly(TypeClass Class) const { return Classes == 1U << Class; }
  bool allowsClass(TypeClass Class) const { return isInSet(Class, Classes); }
  bool allowsSpace(unsigned Space) const {
    return isInSet(Space, AddressSpaces);
  }
  bool allowsScalar() const { return isInSet(1, Lanes); }
  bool allowsOnlyScalar() const { return Lanes == 1U << 1; }
  bool allowsVector(unsigned Length) const;
};

enum class OperandForm : uint8_t {
  Id,
  Literal,
  String,
  Enum,
  Mask,
  ConstantBits,
  SwitchCases,
  ExtendedInstr,
  ConstantInstr
};

struct OperandInfo {
  OperandKind Kind;
  OperandForm Form;
  int64_t Min;
  int64_t Max;
  bool IsPowerOfTwo;
  TypeRule Rule;

  bool isSymbolic() const {
    return Form == OperandForm::Enum || Form == OperandForm::Mask;
  }
};

enum DecorationTarget : uint16_t {
  OnFunction = 1,
  OnVariable = 2,
  OnPointerParameter = 4,
  OnOtherParameter = 8,
  OnPointerResult = 16,
  OnConversion = 32,
  OnFloatArithmetic = 64,
  OnIntegerArithmetic = 128,
  OnOtherResult = 256,
  OnLocalVariable = 512,
  OnMember = 1024
};

struct EnumerantInfo {
  OperandKind Kind;
  Word Value;
  StringLiteral Name;
  StringLiteral Alias;
  Availability Needs;
  std::initializer_list<OperandInfo> Parameters;
  uint8_t Environments;
  std::optional<Ability::Ability> ProvidedAbility;
  StringLiteral AskedForBy;
  uint16_t Targets;
  uint32_t AccessedSpaces;
  bool IsHint;
  bool IsOptional;
  StringLiteral Group;
  bool IsRepeatable;
  StringLiteral LiteralForm;
  bool ChangesRounding;
  std::optional<Capability::Capability> ExtraCapability;

  bool takesIds() const {
    return Parameters.size() && Parameters.begin()->Form == OperandForm::Id;
  }
};

struct InstrInfo {
  unsigned Opcode;
  StringLiteral Name;
  StringLiteral Alias;
  InstructionSet Set;
  uint16_t Number;
  Availability Needs;
  bool HasResult;
  bool HasType;
  bool IsBuiltin;
  bool IsVariadic;
  bool IsTerminator;
  bool IsAtomic;
  bool IsHint;
  bool IsConversion;
  bool IsElementwise;
  bool HasNumericMask;
  uint8_t Scopes;
  uint8_t NumRequired;
  std::optional<OpKind> IntegerForm;
  std::optional<Extension::Extension> DefiningExtension;
  StringLiteral Description;
  OperandInfo Result;
  std::initializer_list<OperandInfo> Operands;

  /// The ids of the type and of the result, which come before the operands.
  unsigned getNumResultWords() const { return HasType ? 2 : HasResult ? 1 : 0; }
  /// An extended instruction's name in its set: "fma" for ocl_fma.
  StringRef getNameInSet() const { return Name.split('_').second; }
};

#define GET_Enumerants_DECL
#include "Spec/SPIRVGenRecords.inc"

ArrayRef<ExtensionInfo> getExtensions();
inline const ExtensionInfo &getExtension(Extension::Extension Ext) {
  return getExtensions()[Ext];
}

ArrayRef<Environment> getEnvironments();

StringRef getOperandKindName(OperandKind Kind);
bool isPrintedAsNumber(OperandKind Kind);
ArrayRef<EnumerantInfo> getEnumerants(OperandKind Kind);
/// Finds an enumerant by its name or alias, in any letter case.
const EnumerantInfo *findEnumerant(OperandKind Kind, StringRef Name);
/// Collects the enumerants that \p Value stands for: one, or one for each bit
/// of a mask. Returns false if there is a value or bit without a name.
bool decodeEnumerants(const OperandInfo &Operand, Word Value,
                      SmallVectorImpl<const EnumerantInfo *> &Enumerants);

StringRef getImportName(InstructionSet Set);
InstructionSet findInstructionSet(StringRef ImportName);
const InstrInfo &getInstr(unsigned Opcode);
const InstrInfo *findInstr(StringRef Name);
const InstrInfo *findInstr(InstructionSet Set, unsigned Number);
/// Finds an instruction whose \p Name ends in another name of its vendor.
const InstrInfo *findInstrByOtherVendor(StringRef Name);
/// Finds the atomic that does for floats what \p Opcode does for integers.
const InstrInfo *findFloatForm(unsigned Opcode);

/// The limits that SPIR-V sets for all modules, where several passes mind them.
constexpr unsigned MaxIndices = 255;
constexpr unsigned MaxStructMembers = 16383;
constexpr unsigned MaxIds = 4194303;

/// The first word of an instruction holds its length and its number.
constexpr unsigned MaxWordsInInstr = 0xffff;
inline Word getFirstWord(const InstrInfo &Instr, size_t NumWords) {
  return NumWords << 16 | Instr.Number;
}
inline unsigned getNumWords(Word First) { return First >> 16; }
inline unsigned getInstrNumber(Word First) { return First & 0xffff; }

/// Appends \p Text as a literal string: terminated, and padded to whole words.
void appendString(SmallVectorImpl<Word> &Words, StringRef Text);
/// Removes a literal string from the front of \p Words.
std::string takeString(ArrayRef<Word> &Words);

/// Says which operand comes next, as enumerants bring parameters of their own.
class OperandCursor {
public:
  /// Starts after the result and its type.
  explicit OperandCursor(const InstrInfo &Instr)
      : Rest(Instr.Operands), NumRequired(Instr.NumRequired),
        IsVariadic(Instr.IsVariadic) {}

  /// Returns null if no operand may follow.
  const OperandInfo *peek() const {
    if (!Parameters.empty())
      return Parameters.back();
    return Rest.empty() ? nullptr : &Rest.front();
  }
  bool mayEnd() const { return Parameters.empty() && NumRequired == 0; }

  /// Moves past an operand, and returns the enumerants that it holds.
  /// \p Value matters only for a symbolic operand, for which it must be known,
  /// and for a count of pairs.
  SmallVector<const EnumerantInfo *, 4> advance(Word Value = 0);

private:
  ArrayRef<OperandInfo> Rest;
  unsigned NumRequired;
  bool IsVariadic;
  /// Those still to come, the next one last.
  SmallVector<const OperandInfo *, 4> Parameters;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SPEC_SPIRVTABLES_H
