// Each work-item multiplies a 64-by-8 matrix by a vector of its own. With
// SPV_EXT_long_vector one instruction scales a column; without it, four do.

typedef float float64 __attribute__((ext_vector_type(64), aligned(4)));

kernel void matvec(global const float64 *columns, global const float *vectors,
                   global float64 *results) {
  size_t item = get_global_id(0);
  float64 sum = 0;
#pragma nounroll
  for (int column = 0; column < 8; ++column) {
    float64 scaled = columns[column] * vectors[8 * item + column];
    sum += scaled;
  }
  results[item] = sum;
}
