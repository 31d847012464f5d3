// What C's printf does beyond OpenCL's. The host's C library is the reference.

int printf(const char *, ...);

struct Entry {
  const char *name;
  int count;
};

static char changing[] = "before";
static const char *const mixed[] = {"fixed", changing};
static const char *const formats[] = {"first %d\n", "second %s %d%%\n", "%d\n"};
static const char rows[][8] = {"zero", "one", "two"};
const char *names[] = {"red", "green", "blue"};

__attribute__((noinline)) static void show(const struct Entry *entry) {
  printf("%s=%d\n", entry->name, entry->count);
}

static void print_strings(const char *given, int one) {
  char built[] = "a%b\xc3\xa9";
  built[0] += one;
  printf("<%s> <%8s> <%-8s> <%.2s> <%5.1s> <%.0s>\n", built, built, built,
         built, built, built);
  printf("%s%s|%d%% %s\n", given, built + 5, one, "done");
  changing[0] -= 32 * one;
  names[one] = built;
  printf("%s %s %s %s %s\n", mixed[one], mixed[one - 1], names[one],
         names[2 * one], rows[one]);
  struct Entry entries[] = {{"literal", 1}, {&"a suffix"[2 * one], 2}};
  for (int i = 0; i <= one; ++i)
    show(entries + i);
  const char endless[] = {'x', 'y', '0' + one};
  printf("%.*s|%*s|%*s|%-*.*s|%.*s\n", 3 * one, endless, 4 * one, "r", -4 * one,
         "l", 5 * one, 2 * one, given, -one, given);
}

static void print_numbers(int one) {
  long long large = -5000000000LL * one;
  printf("%lld %llx %zu %td %jd %'d\n", large, large, sizeof(int) * one,
         (__PTRDIFF_TYPE__)-one, (__INTMAX_TYPE__)large, 1234567 * one);
  printf("%*d|%*d|%0*d|%.*f|%.*f|%.f|%s\n", 4, one, -4, one, 3, one, 2,
         one / 8.f, -1, one / 8.f, 2.75f * one, "end");
}

void print_all(const char *given, int one) {
  print_numbers(one);
#ifndef ONLY_LITERALS
  print_strings(given, one);
  const char *format = "kept %d\n";
  printf(format, one);
  printf(formats[one], given, one);
  printf(formats[one - 1], one);
  printf("");
  printf("%c", '0' + one);
  printf("%s\n", given);
#endif
}

#ifdef __SPIRV__
__attribute__((device_kernel)) void
k(__attribute__((opencl_global)) const char *given, int one) {
  print_all((const char *)given, one);
}
#else
int main(int count, char **words) { print_all(words[1], count - 1); }
#endif
