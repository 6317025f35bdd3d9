// Each kernel reads some of the inputs, which have slack at their ends, and
// writes at most 4 * Count bytes.

#include "../neon_or_simde.h"
#include <stdint.h>

enum { Count = 4096 };
extern uint8_t bytes[], others[];
extern int16_t samples[];
extern int32_t sums[];
extern float floats[];

void report(const char *name, void (*kernel)(void *), int isExact);

#define TIMED(name, Result, isExact)                                           \
  static void name(Result *restrict out);                                      \
  static void run_##name(void *out) { name(out); }                             \
  __attribute__((constructor)) static void start_##name(void) {                \
    report(#name, run_##name, isExact);                                        \
  }                                                                            \
  static void name(Result *restrict out)
#define KERNEL(name, Result) TIMED(name, Result, 1)
// SIMDe's estimates are not Arm's, and it rounds twice in a multiply-add by
// lane, so these results are not compared.
#define APPROXIMATE_KERNEL(name, Result) TIMED(name, Result, 0)
