#include "kernel.h"
#include <lib/lz4.c>

static void compute(unsigned *results, unsigned char *memory) {
  enum { Size = 3000, Room = 4096 };
  char *text = (char *)memory, *packed = text + Room, *again = packed + Room;
  for (int i = 0; i < Size; i++)
    text[i] = i > 40 && memory[i] % 8 ? text[i - 37] : 'a' + memory[i] % 4;
  results[0] =
      LZ4_compress_fast_extState(again + Room, text, packed, Size, Room, 1);
  results[1] = LZ4_decompress_safe(packed, again, results[0], Room);
  results[2] = memcmp(text, again, Size);
  // The state holds addresses.
  memset(again + Room, 0, sizeof(LZ4_stream_t));
}
