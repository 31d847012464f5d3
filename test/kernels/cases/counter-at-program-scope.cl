// Variables at program scope start with their initializers, and are shared.
// flags: "-cl-std=CL2.0"
// launch: 4, 4
// expect 0: i(31, 21, 11, 1, 7, 300, -2, 46)

global struct { char tag; short count; long total; } state = {7, 300, -2};
global int mailbox[4];
int calls = 42;

__attribute__((noinline)) static void count(void) { atomic_inc(&calls); }

kernel void k(global int *out, global int *unused) {
  int id = get_local_id(0);
  mailbox[id] = 10 * id + 1;
  count();
  barrier(CLK_GLOBAL_MEM_FENCE);
  out[id] = mailbox[3 - id];
  if (!id) {
    out[4] = state.tag++;
    out[5] = state.count++;
    out[6] = state.total++;
    out[7] = calls;
  }
}
