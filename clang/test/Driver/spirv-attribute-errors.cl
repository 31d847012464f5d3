// RUN: %clang -target spirv64 -fsyntax-only -Xclang -verify %s
// RUN: %clang -target spirv32 -fsyntax-only -Xclang -verify -cl-std=clc++ %s

// expected-error@+1 {{attribute takes one argument}}
__attribute__((intel_maximum_registers)) kernel void missing() {}
// expected-error@+1 {{requires an integer constant from 1 to 4294967295, or "auto"}}
__attribute__((intel_maximum_registers(0))) kernel void zero() {}
// expected-error@+1 {{requires an integer constant}}
__attribute__((intel_maximum_registers(1L << 32))) kernel void huge() {}
// expected-error@+1 {{requires an integer constant}}
__attribute__((intel_maximum_registers("large"))) kernel void word() {}
// expected-error@+1 {{attribute takes no arguments}}
__attribute__((stall_free(1))) void argument() {}
// expected-error@+1 {{only applies to functions}}
__attribute__((stall_enable)) constant int variable = 1;

// expected-note@+2 {{conflicting attribute is here}}
// expected-error@+1 {{conflicts with an earlier 'stall_enable' attribute}}
__attribute__((stall_enable, stall_free)) void both() {}
// expected-note@+2 {{conflicting attribute is here}}
// expected-error@+1 {{conflicts with an earlier}}
__attribute__((intel_maximum_registers(64), intel_maximum_registers(128))) kernel void two() {}
