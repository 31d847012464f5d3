#include "kernel.h"

#define INF __builtin_inff()
#define NAN __builtin_nanf("")

static const float parts[][2] = {
    {1.5f, -2}, {0, 0},     {-0.0f, 0},     {INF, NAN},  {3, -INF},
    {NAN, 1},   {NAN, NAN}, {2e30f, 1e30f}, {-INF, INF}, {3e-9f, 4e-9f}};

static float _Complex pick(unsigned n) {
  return __builtin_complex(parts[n][0], parts[n][1]);
}

static void compute(unsigned *results, unsigned char *memory) {
  float _Complex *out = (float _Complex *)results;
  for (unsigned n = memory[0] > 255; n < 100; n++) {
    float _Complex x = pick(n / 10), y = pick(n % 10);
    *out++ = x * y;
    // The host divides floats as doubles, and so overflows later.
    if (n / 10 != 7)
      *out++ = x / y;
    *out++ = (double _Complex)x / (double _Complex)y * (double _Complex)y;
  }
}
