//===- SPV_EXT_ocp_microscaling_types.td -------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_EXT_ocp_microscaling_types : Extension<AnyEnv,
    "Convert the floats of 4 and 6 bits, and their scales">,
    Registered<"1"> {
  let WhenOff = "converted with integer arithmetic";
  let IsReadByTranslator = false;
  let DefaultForAMD = false;
}
def : Capability<"Float6EXT", 4228>,
      From<SPV_EXT_ocp_microscaling_types>;
def : Capability<"Float4EXT", 4229>,
      From<SPV_EXT_ocp_microscaling_types>;
def : Capability<"Float8UnsignedE8M0EXT", 4230>,
      From<SPV_EXT_ocp_microscaling_types>;
def : Capability<"BitcastExtractEXT", 4232>,
      From<SPV_EXT_ocp_microscaling_types>;

def : SmallFloat<"Float6E2M3EXT", 4223, "Float6EXT", 2, 3>;
def : SmallFloat<"Float6E3M2EXT", 4224, "Float6EXT", 3, 2>;
def : SmallFloat<"Float4E2M1EXT", 4225, "Float4EXT", 2, 1>;
def : SmallFloat<"Float8UnsignedE8M0EXT", 4226, "Float8UnsignedE8M0EXT", 8, 0,
                 sign = 0> {
  let Largest = 0xfe;
}

def OpBitcastExtractEXT : ValueOp<4195, [Id, Id]>, Under<"BitcastExtractEXT">;
