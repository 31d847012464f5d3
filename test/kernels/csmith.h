// Stands in for csmith's own header, which needs a C library.
#include <limits.h>
#include <stdint.h>

// Its functions on floats are not called.
#define UNSAFE_FLOAT
#define STATIC static
#define UNDEFINED(value) (value)
#define FUNC_NAME(name) (safe_##name)
#define LOG_INDEX
#define LOG_EXEC
#include <safe_math.h>

static uint64_t checksum;
#define transparent_crc(value, ...) (checksum = checksum * 1000003 + (value))
#define platform_main_begin()
#define crc32_gentab()
#define platform_main_end(...)
#define printf(...) 0
#define main run_program
int run_program(void);

uint64_t compute(void) { return run_program(), checksum; }
