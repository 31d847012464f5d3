#define _GNU_SOURCE
#include "kernel.h"
#include <math.h>

// clang-format off
#define EACH(DO, x, y, S)                                                      \
  DO(acos##S(x)) DO(acosh##S(y)) DO(asin##S(x)) DO(asinh##S(x)) DO(atan##S(x)) \
  DO(atan2##S(x, y)) DO(atanh##S(x)) DO(cbrt##S(y)) DO(ceil##S(y))             \
  DO(copysign##S(y, -x)) DO(cos##S(x)) DO(cosh##S(x)) DO(erf##S(x))            \
  DO(erfc##S(x)) DO(exp##S(x)) DO(exp10##S(x)) DO(exp2##S(x)) DO(expm1##S(x))  \
  DO(fabs##S(-x)) DO(fdim##S(y, x)) DO(floor##S(y)) DO(fma##S(x, y, y))        \
  DO(fmax##S(x, y)) DO(fmin##S(x, y)) DO(fmod##S(y, x)) DO(hypot##S(x, y))     \
  DO(frexp##S(y, &whole)) DO(whole) DO(ilogb##S(y)) DO(ldexp##S(x, whole))     \
  DO(lgamma##S(y)) DO(lgamma##S##_r(y, &whole)) DO(whole) DO(llrint##S(y))     \
  DO(log##S(y)) DO(log10##S(y)) DO(log1p##S(x)) DO(log2##S(y)) DO(logb##S(y))  \
  DO(lround##S(y)) DO(modf##S(y, &one)) DO(one) DO(isnan(nan##S("")) != 0)     \
  DO(nearbyint##S(y)) DO(nextafter##S(x, y)) DO(pow##S(y, x))                  \
  DO(remainder##S(y, x)) DO(remquo##S(y, x, &whole)) DO(whole & 7)             \
  DO(rint##S(y)) DO(round##S(y)) DO(scalbln##S(x, whole % 4))                  \
  DO(scalbn##S(x, 3)) DO(sin##S(x)) DO((sincos##S(x, &one, &other), one))      \
  DO(other) DO(sinh##S(x)) DO(sqrt##S(y)) DO(tan##S(x)) DO(tanh##S(x))         \
  DO(tgamma##S(y)) DO(trunc##S(y))
// clang-format on
#define KEEP(value) *out++ = value;

static void compute(unsigned *results, unsigned char *memory) {
  float *out = (float *)results, (*volatile root)(float) = cbrtf;
  int whole;
  {
    float x = 0.25f + memory[0] / 512.0f, y = 3 + memory[1] / 99.0f, one, other;
    EACH(KEEP, x, y, f)
    KEEP(root(y))
  }
  double x = 0.25 + memory[2] / 512.0, y = 3 + memory[3] / 99.0, one, other;
  EACH(KEEP, x, y, )
  KEEP(cbrtl(y))
}
