//===- SPV_INTEL_bindless_images.td ------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_bindless_images : Extension<OpenCLEnv,
    "Turn a number from the host into an image or a sampler">,
    Unregistered</*inGrammar=*/true>;

def : Capability<"BindlessImagesINTEL", 6528>, From<SPV_INTEL_bindless_images>;

foreach i = 0...2 in {
  defvar name = ["Image", "Sampler", "SampledImage"][i];
  def OpConvertHandleTo # name # INTEL
      : BuiltinOp<!add(6529, i), Handle<!cast<TypeClass>(name # "Class")>,
                  [SizeT]>,
        Under<"BindlessImagesINTEL">;
}
