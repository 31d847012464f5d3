//===- SPIRVHostInterface.h -------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What a host gives to all kernels of a module, and the reflection that tells
// it so. Such values come first in each kernel's push constants. An entry point
// may use only one block of those, so each kernel copies the values into
// variables of the work-item, where any function can read them.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_INTERFACE_SPIRVHOSTINTERFACE_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_INTERFACE_SPIRVHOSTINTERFACE_H

#include "Calls/SPIRVInstructionCall.h"
#include "llvm/ADT/MapVector.h"

namespace llvm::SPIRV {

class HostInterface;

// SPIRVKernelReflection.cpp
/// Returns an ArgumentInfo, or null unless clang was given -cl-kernel-arg-info.
MDNode *describeArgument(const HostInterface &Host, const Argument &Parameter);
/// Reflects the kernel's name, its attributes and the size of its groups.
void reflectKernel(HostInterface &Host, Function &Kernel, bool MayPrint);

class HostInterface {
public:
  explicit HostInterface(ModuleContext &Ctx) : Ctx(Ctx) {}

  /// An operand is a number, a text, a kernel or a variable in local memory.
  template <typename... Kinds>
  void reflect(unsigned Opcode, const Kinds &...Operands) {
    addReflection(Opcode, {toOperand(Operands)...});
  }
  /// Puts the kernel and the ordinal before \p Operands, and the name and the
  /// type after them if the IR has those.
  template <typename... Kinds>
  void reflectArgument(unsigned Opcode, Argument &Parameter,
                       const Kinds &...Operands) {
    SmallVector<Metadata *> All = {toOperand(Parameter.getParent()),
                                   toOperand(Parameter.getArgNo()),
                                   toOperand(Operands)...};
    if (MDNode *Description = describeArgument(*this, Parameter))
      All.push_back(Description);
    addReflection(Opcode, All);
  }
  void addReflection(unsigned Opcode, ArrayRef<Metadata *> Operands);
  MDNode *makeReflection(unsigned Opcode, ArrayRef<Metadata *> Operands) const;
  Metadata *toOperand(uint64_t Number) const;
  Metadata *toOperand(StringRef Text) const;
  static Metadata *toOperand(GlobalObject *Symbol);

  /// Returns the variable that holds the push constant of this reflection.
  GlobalVariable &getPushed(unsigned Opcode, Type *Ty);
  Word getPushedBytes() const { return PushedBytes; }
  SmallVector<Word> getOffsetsOfAddresses() const;
  /// Builds the copies from a kernel's \p Block of push constants.
  void copyPushed(IRBuilderBase &B, Value *Block) const;

  struct Buffer {
    StringRef Name;
    /// Its reflection with a descriptor, and that with a device address.
    unsigned WithBinding, WithAddress;
    bool IsConstant = false;
    uint64_t Bytes = 0;
    /// The last operand of either. With several, the reflection is repeated.
    SmallVector<Metadata *, 1> Contents = {};
  };
  /// Returns a variable that stands for the buffer until bindBuffers().
  GlobalVariable &addBuffer(const Buffer &Wanted);
  bool hasBuffers() const { return !Buffers.empty(); }
  /// Each buffer that needs a descriptor gets a set of its own.
  void bindBuffers(Word FirstSet);

  ModuleContext &Ctx;

private:
  struct PushedValue {
    GlobalVariable *Copy;
    Word Offset;
  };
  const PushedValue &addPushed(unsigned Opcode, Type *Ty);

  MapVector<unsigned, PushedValue> Pushed;
  Word PushedBytes = 0;
  SmallVector<std::pair<GlobalVariable *, Buffer>, 3> Buffers;
};

/// Builds the address of the byte at \p Offset, even in a variable.
Value *createByteAddress(IRBuilderBase &B, Value *Base, Word Offset);

// SPIRVWorkItemIds.cpp
/// Computes OpenCL's ids and sizes from Vulkan's, and from what the host says.
void lowerBuiltInVariables(HostInterface &Host);

// SPIRVProgramMemory.cpp
/// Moves the variables that kernels write into a buffer, and if \p MovesTables
/// the constant tables into another.
void moveProgramMemory(HostInterface &Host, bool MovesTables);

// SPIRVLocalMemory.cpp
/// Reflects the sizes of the variables, once those are known.
void finishLocalMemory(ModuleContext &Ctx);

// SPIRVLowerPrintf.cpp
/// Replaces each call of printf by stores into a buffer. Returns that, or null.
GlobalVariable *lowerPrintf(HostInterface &Host);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_INTERFACE_SPIRVHOSTINTERFACE_H
