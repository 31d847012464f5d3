#define _GNU_SOURCE
#include "kernel.h"
#include <stdlib.h>
#include <string.h>

static int sign(int n) { return (n > 0) - (n < 0); }
static unsigned place(const void *found, const char *text) {
  return found ? (const char *)found - text : ~0u;
}

// Few letters make equal strings likely. One is above 127.
static char *makeText(char *text, unsigned length) {
  for (unsigned i = 0; i < length; i++)
    text[i] = "ab\xe9"[(unsigned char)text[i] % 3];
  text[length] = 0;
  return text;
}

static void compute(unsigned *results, unsigned char *memory) {
  for (int round = 0; round < 50; round++, memory += 256, results += 20) {
    char *a = makeText((char *)memory + 8, memory[2] % 12), own[8];
    char *b = makeText(memcpy(own, memory + 24, memory[3] % 4), memory[3] % 4);
    char *room = (char *)memory + 32;
    unsigned n = memory[4] % 6, letter = "ab\xe9"[memory[5] % 4];
    results[0] = strlen(a) + 100 * strnlen(a, n);
    results[1] = sign(strcmp(a, b));
    results[2] = sign(strncmp(a, b, n));
    results[3] = sign(memcmp(a, a + 1, n)) + 4 * !bcmp(a, a + 2, n);
    results[4] = place(memchr(a, letter, n), a);
    results[5] = place(strchr(a, letter), a);
    results[6] = place(strrchr(a, letter), a);
    results[7] = place(strstr(a, b), a);
    results[8] = strspn(a, b) + 100 * strcspn(a, b);
    results[9] = place(strpbrk(a, b), a);
    results[10] = place(strcat(strcpy(room, a), b), room);
    results[11] = place(stpcpy(room + 20, b), room);
    results[12] = place(strncat(strncpy(room + 30, b, 4), a, n), room);
    results[13] = place(stpncpy(room + 50, b, n), room);
    results[14] = place(mempcpy(room + 60, a, n), room);
    results[15] = place(memmove(room + 70 + n, room + 73, n + 2), room);
    results[16] = place(memset(room + 90, letter, n), room);
    results[17] = abs((signed char)memory[6]) + labs(-(long)n);
  }
}
