// RUN: %clang -### -target spirv64 -c %s 2>&1 | FileCheck %s --check-prefix=OBJECT --implicit-check-not=llvm-spirv
// OBJECT: "-cc1" "-triple" "spirv64" {{.*}}"-emit-obj"

// RUN: %clang -target spirv64 -S --spirv-ext=+SPV_INTEL_maximum_registers --spirv-max-registers=64 %s -o - | FileCheck %s --check-prefix=LIMIT
// RUN: %clang -target spirv32 -S -fspv-extension=SPV_INTEL_maximum_registers --spirv-max-registers=64 %s -o - | FileCheck %s --check-prefix=LIMIT
// LIMIT: OpExecutionMode %[[#]] MaximumRegistersINTEL 64

// RUN: %clang -### -target spirv64 -c -fspv-extension=SPV_A -fspv-extension=KHR -fspv-extension=dxc %s 2>&1 | FileCheck %s --check-prefix=JOINED
// JOINED: "-mllvm" "-spirv-ext=+SPV_A,KHR,DXC"

// RUN: %clang --driver-mode=dxc -### -spirv -T cs_6_0 -- %s 2>&1 | FileCheck %s --check-prefix=DXC -DLIST=all,-SPV_EXT_long_vector,-SPV_KHR_abort,-SPV_KHR_expect_assume,-SPV_KHR_float_controls2,-SPV_KHR_fma
// RUN: %clang --driver-mode=dxc -### -spirv -T cs_6_0 -fspv-extension=KHR -- %s 2>&1 | FileCheck %s --check-prefix=DXC -DLIST=KHR --implicit-check-not=spirv-ext=all
// DXC: "-spirv-ext=[[LIST]]"

// RUN: not %clang -target spirv64 -c -fspv-extension=all %s 2>&1 | FileCheck %s --check-prefix=INVALID
// INVALID: error: invalid value 'all' in '-fspv-extension'

// RUN: not %clang -target spirv64 -c --spirv-ext=+SPV_INTEL_optnon %s -o %t 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: did you mean SPV_INTEL_optnone?

// RUN: %clang -### -target x86_64 -c -fspv-extension=KHR %s 2>&1 | FileCheck %s --check-prefix=UNUSED
// UNUSED: warning: argument unused during compilation: '-fspv-extension=KHR'

// RUN: %clang --help | FileCheck %s --check-prefix=HELP
// HELP: SPIR-V OPTIONS:
// HELP: -fspv-extension=<name>
// HELP: --spirv-ext=<list>
// HELP: --spirv-max-registers=<n>

// RUN: rm -f %t.spv
// RUN: not %clang -target spirv64 -g -DASM -c %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=LOCATED
// RUN: not ls %t.spv

kernel void k(global int *out) {
  *out = 1;
#ifdef ASM
  // LOCATED: spirv-backend.cl:[[#@LINE+1]]:3: error: in function 'k': {{.*}}; add --spirv-ext=+SPV_INTEL_inline_assembly
  __asm__ volatile("nop");
#endif
}
