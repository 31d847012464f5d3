// Stand-ins for the Translator, which only say who they are.
// RUN: rm -rf %t && mkdir -p %t/old %t/own %t/named
// RUN: printf '#!/bin/sh\necho "LLVM version 14.0.6"\n' > %t/old/llvm-spirv
// RUN: printf '#!/bin/sh\necho "LLVM version %llvm-version-major.1.0"\n' > %t/own/llvm-spirv
// RUN: cp %t/old/llvm-spirv %t/old/llvm-link
// RUN: cp %t/own/llvm-spirv %t/named/llvm-spirv-%llvm-version-major
// RUN: cp %t/own/llvm-spirv %t/named/llvm-link-%llvm-version-major
// RUN: chmod +x %t/*/*

// DEFINE: %{translate} = %clang -target spirv64 -fno-integrated-objemitter -c %s -o %t/out.spv
// RUN: not env "PATH=%t/old" %{translate} 2>&1 | FileCheck %s --check-prefix=MISSING -DN=%llvm-version-major
// RUN: not env PATH= %{translate} 2>&1 | FileCheck %s --check-prefix=MISSING -DN=%llvm-version-major
// MISSING: error: llvm-spirv of LLVM [[N]] is missing; put llvm-spirv-[[N]] on the PATH, or name its folder with -B

// RUN: env "PATH=%t/own" %{translate} | FileCheck %s -DN=%llvm-version-major
// RUN: env "PATH=%t/named" %{translate} | FileCheck %s -DN=%llvm-version-major
// RUN: env "PATH=%t/own" %{translate} -B %t/old | FileCheck %s -DN=14
// CHECK: LLVM version [[N]].

// RUN: cp %t/old/llvm-link %t/named/
// RUN: env "PATH=%t/named" %clang -### -x hip --offload=spirv64 --no-offload-new-driver --offload-device-only \
// RUN:   -nogpuinc -nogpulib -c %s 2>&1 | FileCheck %s --check-prefix=HIP -DN=%llvm-version-major
// HIP: named/llvm-link-[[N]]"
// RUN: env "PATH=%t/old" %clang -### -x hip --offload=spirv64 --no-offload-new-driver --offload-device-only \
// RUN:   -B %t/own -nogpuinc -nogpulib -c %s 2>&1 | FileCheck %s --check-prefix=CHOSEN
// CHOSEN: own/llvm-spirv"

// A tool finds its helpers only in its own folder, so a link to it is followed.
// RUN: mkdir %t/links && cp %t/own/llvm-spirv %t/own/llvm-link
// RUN: ln -s %t/own/llvm-link %t/links/llvm-link-%llvm-version-major
// RUN: ln -s %t/own/llvm-spirv %t/links/clang-offload-bundler-%llvm-version-major
// RUN: env "PATH=%t/links" %clang -### -x hip --offload=spirv64 --no-offload-new-driver \
// RUN:   -nogpuinc -nogpulib -c %s 2>&1 | FileCheck %s --check-prefix=LINKS -DN=%llvm-version-major
// LINKS: own/llvm-link"
// LINKS: links/clang-offload-bundler-[[N]]"

kernel void k() {}
