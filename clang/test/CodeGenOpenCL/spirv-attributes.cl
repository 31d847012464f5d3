// DEFINE: %{compile} = %clang -target spirv64 --spirv-ext=all -Werror %s -o -
// DEFINE: %{check} = FileCheck %s --implicit-check-not=annotation --implicit-check-not=spirv.attribute --implicit-check-not=CrossWorkgroup
// RUN: %{compile} -S -O0 | %{check}
// RUN: %{compile} -S -O1 | %{check}
// RUN: %{compile} -S -O2 -cl-std=clc++ | %{check}
// RUN: %{compile} -S -O3 | %{check}
// RUN: %if spirv-tools %{ %{compile} -c -O0 | spirv-val %}
// RUN: %if spirv-tools %{ %{compile} -c -O2 -g | spirv-val %}
// RUN: %clang -target spirv64 -emit-llvm -S %s -o - | FileCheck %s --check-prefix=IR --implicit-check-not=annotation

// CHECK-DAG: OpEntryPoint Kernel %[[#Fixed:]] "fixed"
// CHECK-DAG: OpExecutionMode %[[#Fixed]] MaximumRegistersINTEL 128
// CHECK-DAG: OpDecorate %[[#Fixed]] StallEnableINTEL
// IR: define {{.*}} @fixed() {{.*}}!MaximumRegisters
__attribute__((intel_maximum_registers(2 * 64), stall_enable)) kernel void fixed() {}

// CHECK-DAG: OpEntryPoint Kernel %[[#Auto:]] "automatic"
// CHECK-DAG: OpExecutionMode %[[#Auto]] NamedMaximumRegistersINTEL AutoINTEL
__attribute__((intel_maximum_registers("auto"))) kernel void automatic();
kernel void automatic() {}

// CHECK-DAG: OpName %[[#Helper:]] "{{.*}}helper{{.*}}"
// CHECK-DAG: OpDecorate %[[#Helper]] StallFreeINTEL
// CHECK-DAG: OpDecorate %[[#Helper]] MaxConcurrencyINTEL 2
__attribute__((stall_free, max_concurrency(2))) void helper() {}
