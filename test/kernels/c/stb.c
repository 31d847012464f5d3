#define STB_DXT_IMPLEMENTATION
#define STB_PERLIN_IMPLEMENTATION
#define STB_SPRINTF_IMPLEMENTATION
#define STB_SPRINTF_NOUNALIGNED
#include "kernel.h"
#include <string.h>

#include <stb/stb_dxt.h>
#include <stb/stb_perlin.h>
#include <stb/stb_sprintf.h>

static void compute(unsigned *results, unsigned char *memory) {
  stb_compress_dxt_block((unsigned char *)results, memory, 1, STB_DXT_NORMAL);
  results[4] =
      1000 * stb_perlin_noise3(memory[0] / 64.0f, 0.5f, 1.25f, 0, 0, 0);
  char word[] = {'a' + memory[1] % 26, 'z', 0};
  results[5] = stbsp_snprintf((char *)(results + 6), 100, "%5d %s %#llx %.3f",
                              memory[2], word, 1ULL << 40, memory[3] / 7.0);
}
