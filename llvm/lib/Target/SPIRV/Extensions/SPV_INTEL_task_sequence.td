//===- SPV_INTEL_task_sequence.td --------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_task_sequence : Extension<OpenCLEnv,
    "Call a function without waiting, and collect its results in order">,
    Registered<"1", "complete", "SPV_ALTERA_task_sequence"> {
  let Alias = "SPV_ALTERA_task_sequence";
}

def : Capability<"TaskSequenceINTEL", 6162>, Altera,
      From<SPV_INTEL_task_sequence>;

def TaskSequenceINTELClass : TypeClass<"TaskSequenceINTEL", true>;
defvar ASequence = Handle<TaskSequenceINTELClass>;

let Capabilities = ["TaskSequenceINTEL"], FirstVersion = NoVersion in {
  def OpTypeTaskSequenceINTEL : DeclOp<6199>, Altera;
  // The pipelining and the kind of cluster, with -1 for the compiler's choice,
  // and then how many results and how many calls may wait.
  def OpTaskSequenceCreateINTEL
      : BuiltinOp<6163, ASequence,
                  [FunctionId, Count<-1>, Count<-1, 1>, Count<>, Count<>]>, Altera;
  def OpTaskSequenceAsyncINTEL : VoidBuiltinOp<6164, [ASequence], [AnyValue]>,
                                 Variadic, Altera;
  def OpTaskSequenceGetINTEL : BuiltinOp<6165, AnyValue, [ASequence]>, Altera;
  def OpTaskSequenceReleaseINTEL : VoidBuiltinOp<6166, [ASequence]>, Altera;
}
