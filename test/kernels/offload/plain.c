#include <stdarg.h>

static const char *const names[] = {"one", "three"};
static int calls;

static int length(const char *text, int *counter) {
  int count = 0;
  while (text[count])
    ++count;
  ++*counter;
  return count;
}

static int lengths(int count, ...) {
  va_list list;
  va_start(list, count);
  int total = 0;
  while (count--)
    total += length(va_arg(list, const char *), &calls);
  va_end(list);
  return total;
}

int compute(int which) {
  char own[] = "no";
  int total = lengths(3, names[which], own, "four");
  return total * 10 + calls;
}
