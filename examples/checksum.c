// A kernel in plain C, with the host's own headers.
#include <string.h>

static unsigned add(unsigned sum, char letter) { return sum + letter; }
static unsigned mix(unsigned sum, char letter) { return sum * 31 + letter; }

static unsigned fold(const char *text, unsigned (*step)(unsigned, char)) {
  unsigned sum = 0;
  for (size_t i = 0, length = strlen(text); i < length; i++)
    sum = step(sum, text[i]);
  return sum;
}

__attribute__((device_kernel)) void
checksum(__attribute__((opencl_global)) const char *text, int mixes,
         __attribute__((opencl_global)) unsigned *result) {
  *result = fold((const char *)text, mixes ? mix : add);
}
