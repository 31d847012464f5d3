//===- SPIRVBaseInfo.h - What the records say about SPIR-V ------*- C++ -*-===//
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

#ifndef LLVM_LIB_TARGET_SPIRV_MCTARGETDESC_SPIRVBASEINFO_H
#define LLVM_LIB_TARGET_SPIRV_MCTARGETDESC_SPIRVBASEINFO_H

#include "MCTargetDesc/SPIRVMCTargetDesc.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <initializer_list>
#include <string>

namespace llvm::SPIRV {

using Word = uint32_t;

#define GET_OperandKind_DECL
#define GET_InstructionSet_DECL
#define GET_TypeClass_DECL
#include "SPIRVGenTables.inc"

namespace AccessQualifier {
#define GET_AccessQualifier_DECL
#include "SPIRVGenTables.inc"
} // namespace AccessQualifier
namespace AddressingModel {
#define GET_AddressingModel_DECL
#include "SPIRVGenTables.inc"
} // namespace AddressingModel
namespace BuiltIn {
#define GET_BuiltIn_DECL
#include "SPIRVGenTables.inc"
} // namespace BuiltIn
namespace Capability {
#define GET_Capability_DECL
#include "SPIRVGenTables.inc"
} // namespace Capability
namespace Decoration {
#define GET_Decoration_DECL
#include "SPIRVGenTables.inc"
} // namespace Decoration
namespace Dim {
#define GET_Dim_DECL
#include "SPIRVGenTables.inc"
} // namespace Dim
namespace ExecutionMode {
#define GET_ExecutionMode_DECL
#include "SPIRVGenTables.inc"
} // namespace ExecutionMode
namespace ExecutionModel {
#define GET_ExecutionModel_DECL
#include "SPIRVGenTables.inc"
} // namespace ExecutionModel
namespace Extension {
#define GET_Extension_DECL
#include "SPIRVGenTables.inc"
} // namespace Extension
namespace FPEncoding {
#define GET_FPEncoding_DECL
#include "SPIRVGenTables.inc"
} // namespace FPEncoding

namespace FPFastMathMode {
#define GET_FPFastMathMode_DECL
#include "SPIRVGenTables.inc"
} // namespace FPFastMathMode
namespace FPRoundingMode {
#define GET_FPRoundingMode_DECL
#include "SPIRVGenTables.inc"
} // namespace FPRoundingMode
namespace FunctionControl {
#define GET_FunctionControl_DECL
#include "SPIRVGenTables.inc"
} // namespace FunctionControl
namespace FunctionParameterAttribute {
#define GET_FunctionParameterAttribute_DECL
#include "SPIRVGenTables.inc"
} // namespace FunctionParameterAttribute
namespace GroupOperation {
#define GET_GroupOperation_DECL
#include "SPIRVGenTables.inc"
} // namespace GroupOperation
namespace ImageOperands {
#define GET_ImageOperands_DECL
#include "SPIRVGenTables.inc"
} // namespace ImageOperands
namespace LinkageType {
#define GET_LinkageType_DECL
#include "SPIRVGenTables.inc"
} // namespace LinkageType
namespace LoopControl {
#define GET_LoopControl_DECL
#include "SPIRVGenTables.inc"
} // namespace LoopControl

namespace MemoryAccess {
#define GET_MemoryAccess_DECL
#include "SPIRVGenTables.inc"
} // namespace MemoryAccess
namespace MemoryModel {
#define GET_MemoryModel_DECL
#include "SPIRVGenTables.inc"
} // namespace MemoryModel
namespace MemorySemantics {
#define GET_MemorySemantics_DECL
#include "SPIRVGenTables.inc"
} // namespace MemorySemantics
namespace SamplerAddressingMode {
#define GET_SamplerAddressingMode_DECL
#include "SPIRVGenTables.inc"
} // namespace SamplerAddressingMode
namespace SamplerFilterMode {
#define GET_SamplerFilterMode_DECL
#include "SPIRVGenTables.inc"
} // namespace SamplerFilterMode
namespace Scope {
#define GET_Scope_DECL
#include "SPIRVGenTables.inc"
} // namespace Scope
namespace SourceLanguage {
#define GET_SourceLanguage_DECL
#include "SPIRVGenTables.inc"
} // namespace SourceLanguage
namespace StorageClass {
#define GET_StorageClass_DECL
#include "SPIRVGenTables.inc"
} // namespace StorageClass

enum Environment : uint8_t { OpenCLEnv = 1, VulkanEnv = 2 };

/// A SPIR-V version without its dot: 14 is 1.4.
using Version = uint8_t;
constexpr Version NoVersion = 255;

struct ExtensionInfo {
  Extension::Extension Self;
  StringLiteral Name;
  StringLiteral Alias;
  StringLiteral Summary;
  uint8_t Environments;
  bool DefaultForIntel;
  bool DefaultForAMD;
  bool InDXC;
  Version MinVersion;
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
    IsConstant
  };
  static constexpr unsigned SizeWidth = 1;

  uint32_t Classes = 0;
  uint32_t Lanes = ~0U;
  uint8_t Width = 0;
  RelationKind Relation = None;
  uint8_t Of = 0;
  uint8_t AddressSpaces = 0;

  bool isOnly(TypeClass Class) const { return Classes == 1U << Class; }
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
  OnLocalVariable = 512
};

struct EnumerantInfo {
  OperandKind Kind;
  Word Value;
  StringLiteral Name;
  StringLiteral Alias;
  Availability Needs;
  std::initializer_list<OperandInfo> Parameters;
  uint8_t Environments;
  uint16_t Targets;
  bool IsHint;
  StringLiteral Group;
  bool IsRepeatable;
  StringLiteral LiteralForm;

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
  bool NeedsByType;
  bool HasResult;
  bool HasType;
  bool IsBuiltin;
  bool IsVariadic;
  uint8_t NumRequired;
  OperandInfo Result;
  std::initializer_list<OperandInfo> Operands;
};

#define GET_Enumerants_DECL
#include "SPIRVGenTables.inc"

ArrayRef<ExtensionInfo> getExtensions();
inline const ExtensionInfo &getExtension(Extension::Extension Ext) {
  return getExtensions()[Ext];
}

StringRef getOperandKindName(OperandKind Kind);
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
  /// \p Value matters only for a symbolic operand, and must be known.
  SmallVector<const EnumerantInfo *, 4> advance(Word Value = 0);

private:
  ArrayRef<OperandInfo> Rest;
  unsigned NumRequired;
  bool IsVariadic;
  /// Those still to come, the next one last.
  SmallVector<const OperandInfo *, 4> Parameters;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_MCTARGETDESC_SPIRVBASEINFO_H
