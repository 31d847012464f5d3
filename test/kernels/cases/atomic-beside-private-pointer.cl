// An atomic's pointer is stored beside one to private memory.
// flags: "-cl-std=CL2.0"
// expect 0: u(0, 2)

struct Job {
  atomic_uint *counter;
  uint *amount;
};

kernel void k(global uint *out, global uint *in) {
  uint one = 1, two = 2;
  struct Job jobs[2] = {{(atomic_uint *)out, &one},
                        {(atomic_uint *)out + 1, &two}};
  atomic_fetch_add(jobs[in[1]].counter, *jobs[in[1]].amount);
}
