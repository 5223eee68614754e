// What a csmith program needs of its runtime. On the host it prints its checksum; on a GPU a kernel stores it.

#include <limits.h>
#include <stdint.h>

#define STATIC static
#define UNDEFINED(value) (value)
#define LOG_EXEC
#define LOG_INDEX
#define FUNC_NAME(name) (safe_##name)
#define UNSAFE_FLOAT
#define assert(condition)
#include "safe_math.h"

int printf(const char *, ...);
static int csmith_main(void);
static uint64_t crc32_context;

static void transparent_crc(uint64_t value, char *name, int verbose) { crc32_context = crc32_context * 0x100000001b3 + value; }

#ifdef __NVPTX__
__attribute__((nvptx_kernel)) void kernel(uint64_t *checksum) { csmith_main(); *checksum = crc32_context; }
#else
int main(void) { csmith_main(); printf("%llu\n", (unsigned long long)crc32_context); return 0; }
#endif

#define main csmith_main
#define printf(...)
#define platform_main_begin()
#define platform_main_end(checksum, verbose)
#define crc32_gentab()
