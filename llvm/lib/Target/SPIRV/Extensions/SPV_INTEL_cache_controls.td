//===- SPV_INTEL_cache_controls.td -------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_cache_controls : Extension<OpenCLEnv,
    "Choose how a load or a store uses each level of cache">,
    Registered<"1"> {
  let WhenOff = "dropped, with a warning";
}

def : Capability<"CacheControlsINTEL", 6441>, From<SPV_INTEL_cache_controls>;

def LoadCacheControl : EnumKind, PrintedAsNumber;
class LoadCacheControl<string name, int value>
    : Enumerant<LoadCacheControl, name, value>, Under<"CacheControlsINTEL">;
def : LoadCacheControl<"UncachedINTEL", 0>;
def : LoadCacheControl<"CachedINTEL", 1>;
def : LoadCacheControl<"StreamingINTEL", 2>;
def : LoadCacheControl<"InvalidateAfterReadINTEL", 3>;
def : LoadCacheControl<"ConstCachedINTEL", 4>;

def StoreCacheControl : EnumKind, PrintedAsNumber;
class StoreCacheControl<string name, int value>
    : Enumerant<StoreCacheControl, name, value>, Under<"CacheControlsINTEL">;
def : StoreCacheControl<"UncachedINTEL", 0>;
def : StoreCacheControl<"WriteThroughINTEL", 1>;
def : StoreCacheControl<"WriteBackINTEL", 2>;
def : StoreCacheControl<"StreamingINTEL", 3>;

class CacheControl<string name, int value, OperandSpec control, int spaces>
    : Decoration<name, value, [Count<>, control]>, Under<"CacheControlsINTEL">,
      On<OnMemoryObject>, Hint, Repeatable {
  let AccessedSpaces = spaces;
}
defvar CachedSpaces = !or(PrivateSpace, GlobalSpace, GenericSpace);
def : CacheControl<"CacheControlLoadINTEL", 6442, LoadCacheControl,
                   !or(CachedSpaces, ConstantSpace)>;
def : CacheControl<"CacheControlStoreINTEL", 6443, StoreCacheControl,
                   CachedSpaces>;
