// A matrix times a vector, one row for each work-item. With SPV_EXT_long_vector
// the product of a row is one instruction; without it, four.

typedef float float64 __attribute__((ext_vector_type(64), aligned(4)));

kernel void matvec(global const float64 *rows, global const float64 *vector,
                   global float *result) {
  size_t row = get_global_id(0);
  float64 products = rows[row] * *vector;
  float sum = 0;
  for (int lane = 0; lane < 64; ++lane)
    sum += products[lane];
  result[row] = sum;
}
