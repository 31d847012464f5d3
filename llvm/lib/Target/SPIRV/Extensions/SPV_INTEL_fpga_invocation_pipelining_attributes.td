//===- SPV_INTEL_fpga_invocation_pipelining_attributes.td --*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_fpga_invocation_pipelining_attributes : Extension<OpenCLEnv,
    "Control how the invocations of an FPGA function overlap">,
    Registered<"1", "final draft",
               "SPV_ALTERA_fpga_invocation_pipelining_attributes"> {
  let Alias = "SPV_ALTERA_fpga_invocation_pipelining_attributes";
  let WhenOff = "dropped, with a warning";
}

def : Capability<"FPGAInvocationPipeliningAttributesINTEL", 5916>, Altera,
      From<SPV_INTEL_fpga_invocation_pipelining_attributes>;

class PipeliningHint<string name, int value, OperandSpec parameter>
    : FPGAFunctionHint<name, value, "FPGAInvocationPipeliningAttributesINTEL",
                       [parameter]>;
def InitiationInterval
    : PipeliningHint<"InitiationIntervalINTEL", 5917, Count<1>>;
def MaxConcurrency : PipeliningHint<"MaxConcurrencyINTEL", 5918, Count<>>;
def PipelineEnable : PipeliningHint<"PipelineEnableINTEL", 5919, Count<0, 1>>;

def InitiationIntervalRule
    : MetadataRule<"initiation_interval", InitiationInterval> {
  let IgnoresZero = true;
}
def MaxConcurrencyRule : MetadataRule<"max_concurrency", MaxConcurrency>;
def PipelineEnableRule : MetadataRule<"pipeline_kernel", PipelineEnable>;

def : SourceAttribute<"initiation_interval", InitiationIntervalRule>;
def : SourceAttribute<"max_concurrency", MaxConcurrencyRule>;
def : SourceAttribute<"pipeline_kernel", PipelineEnableRule>;
