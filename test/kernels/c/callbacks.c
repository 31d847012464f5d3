#include "kernel.h"
#include <stdarg.h>
#include <string.h>

typedef struct {
  int numbers[5];
} Row;
static Row reversed(Row row) {
  for (int i = 0; i < 2; i++) {
    int first = row.numbers[i];
    row.numbers[i] = row.numbers[4 - i];
    row.numbers[4 - i] = first;
  }
  return row;
}
static Row doubled(Row row) {
  row.numbers[0] *= 2;
  return row;
}

static int lengths(int count, ...) {
  va_list list;
  va_start(list, count);
  int total = 0;
  while (count--) {
    total += strlen(va_arg(list, const char *));
    total += va_arg(list, double);
  }
  va_end(list);
  return total;
}
static int countOnly(int count, ...) { return -count; }

static int backwards(const char *a, const char *b) { return strcmp(b, a); }
static void sort(const char **words, int count,
                 int (*order)(const char *, const char *)) {
  for (int i = 1; i < count; i++)
    for (int j = i; j && order(words[j - 1], words[j]) > 0; j--) {
      const char *word = words[j];
      words[j] = words[j - 1];
      words[j - 1] = word;
    }
}

typedef struct {
  Row (*change)(Row);
  void (*report)(double);
} Hooks;

static void compute(unsigned *results, unsigned char *memory) {
  for (int round = 0; round < 8; round++, memory += 32, results += 8) {
    Hooks hooks[] = {{reversed, 0}, {doubled, 0}};
    Hooks *chosen = hooks + memory[0] % 2;
    Row row = {{memory[1], 2, 3, 4, memory[2]}};
    results[0] = chosen->change(row).numbers[0] + 1000 * row.numbers[0];
    results[1] = chosen->change == doubled;
    if (chosen->report)
      chosen->report(1);

    char own[] = {'a' + memory[3] % 26, 0};
    memory[9] = 0;
    const char *words[] = {"m", own, (char *)memory + 8, "dog"};
    sort(words, 4, memory[4] % 2 ? strcmp : backwards);
    for (int i = 0; i < 4; i++)
      results[2 + i] = (unsigned char)*words[i];
    results[6] =
        (memory[5] % 4 ? lengths : countOnly)(2, words[0], 10.5, own, 200.0);
  }
}
