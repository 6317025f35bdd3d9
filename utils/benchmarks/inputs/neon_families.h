// The harness of neon_families.py: a loop over data in the first-level cache.

#include "neon_or_simde.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { Calls = 128, Passes = 40, Samples = 8, Size = 64 * (Calls + 8) };
_Alignas(64) unsigned char bytes[Size], results[Size];
_Alignas(64) signed char counts[Size];
_Alignas(64) float float32s[Size / 4];
_Alignas(64) double float64s[Size / 8];

#define OPERAND(Type, pool, index)                                             \
  ({                                                                           \
    Type x;                                                                    \
    memcpy(&x, (char *)pool + 64 * (i + index), sizeof x);                     \
    x;                                                                         \
  })
#define KEEP(Type, call)                                                       \
  Type y = call;                                                               \
  memcpy(results + 64 * i, &y, sizeof y)

#define FAMILY(name, statement)                                                \
  static void run_##name(void) {                                               \
    _Pragma("clang loop unroll(disable) vectorize(disable)") for (long i = 0;  \
                                                                  i < Calls;   \
                                                                  ++i) {       \
      statement;                                                               \
    }                                                                          \
  }                                                                            \
  __attribute__((constructor)) static void time_##name(void) {                 \
    report(#name, run_##name);                                                 \
  }

__attribute__((constructor(101))) static void fill(void) {
  for (int i = 0; i < Size; ++i) {
    bytes[i] = rand();
    counts[i] = rand() % 15 - 7;
    float64s[i / 8] = float32s[i / 4] = (rand() % 20000 + 1) / 64.0;
  }
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e9 + time.tv_nsec;
}

__attribute__((noinline)) static void report(const char *name,
                                             void (*volatile run)(void)) {
  double best = 1e30;
  for (int sample = 0; sample < Samples; ++sample) {
    double start = now();
    for (int pass = 0; pass < Passes; ++pass)
      run();
    double time = now() - start;
    best = time < best ? time : best;
  }
  printf("%s %f -\n", name, best / Calls / Passes);
}

int main(void) { return 0; }
