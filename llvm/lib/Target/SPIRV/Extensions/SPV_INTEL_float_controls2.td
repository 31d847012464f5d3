//===- SPV_INTEL_float_controls2.td ------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_float_controls2 : Extension<OpenCLEnv,
    "Round toward infinity, and set float modes for one function">,
    Unregistered</*inGrammar=*/true>;

def : Capability<"RoundToInfinityINTEL", 5582>, From<SPV_INTEL_float_controls2>;
def : Capability<"FloatingPointModeINTEL", 5583>,
      From<SPV_INTEL_float_controls2>;
def : Capability<"FunctionFloatControlINTEL", 5821>,
      From<SPV_INTEL_float_controls2>;

class FloatMode<string name, int value, string group>
    : ExecutionMode<name, value, [FloatWidth]>, Under<"RoundToInfinityINTEL">,
      InGroup<group>, Repeatable;
def : FloatMode<"RoundingModeRTPINTEL", 5620, "rounding">, DirectedRounding;
def : FloatMode<"RoundingModeRTNINTEL", 5621, "rounding">, DirectedRounding;
// The grammar names one capability for these, and drivers expect another.
def : FloatMode<"FloatingPointModeALTINTEL", 5622, "operation mode">,
      AlsoDeclares<"FloatingPointModeINTEL">;
def : FloatMode<"FloatingPointModeIEEEINTEL", 5623, "operation mode">,
      AlsoDeclares<"FloatingPointModeINTEL">;

def FPDenormMode : EnumKind;
class FPDenormMode<string name, int value>
    : Enumerant<FPDenormMode, name, value>, Under<"FunctionFloatControlINTEL">;
def : FPDenormMode<"Preserve", 0>;
def : FPDenormMode<"FlushToZero", 1>;

def FPOperationMode : EnumKind;
class FPOperationMode<string name, int value>
    : Enumerant<FPOperationMode, name, value>,
      Under<"FunctionFloatControlINTEL">;
def : FPOperationMode<"IEEE", 0>;
def : FPOperationMode<"ALT", 1>;

class FunctionFloatControl<string name, int value, OperandSpec mode>
    : Decoration<name, value, [FloatWidth, mode]>,
      Under<"FunctionFloatControlINTEL">, On<OnFunction>, Repeatable;
def : FunctionFloatControl<"FunctionRoundingModeINTEL", 5822, FPRoundingMode>;
def : FunctionFloatControl<"FunctionDenormModeINTEL", 5823, FPDenormMode>;
def : FunctionFloatControl<"FunctionFloatingPointModeINTEL", 6080,
                           FPOperationMode>;
