float sum(const float *values, int count) {
  float total = 0;
#pragma omp target parallel for map(to : values[ : count]) map(total)
  for (int i = 0; i < count; i++) {
#pragma omp atomic
    total += values[i];
  }
  return total;
}
