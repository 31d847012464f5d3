#pragma omp begin declare target
static int twice(int x) { return 2 * x; }
int (*apply)(int) = twice;
int offset = 5;
#pragma omp end declare target

// A bare kernel needs nothing of OpenMP's runtime, so OpenCL can launch it.
void fill(int *out) {
#pragma omp target teams ompx_bare num_teams(1) thread_limit(1) is_device_ptr(out)
  for (int i = 0; i < 4; ++i)
    out[i] = apply(i) + offset;
}

#ifdef WITH_RUNTIME
void add(int *data, int count) {
#pragma omp target teams distribute parallel for map(data[0 : count])
  for (int i = 0; i < count; ++i)
    data[i] += i;
}
#endif
