// A dropped printf says that it has failed.
// flags: "--spirv-drop-printf"
// buffer: u(0)
// expect 0: i(-1)

kernel void k(global int *out) { *out = printf("%d\n", *out); }
