// The data and the clock of the files in neon_kernels/.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { Size = 2 * 4096, Passes = 100, Samples = 10 };
_Alignas(64) uint8_t bytes[Size], others[Size];
_Alignas(64) int16_t samples[Size];
_Alignas(64) int32_t sums[Size];
_Alignas(64) float floats[Size];
static _Alignas(64) uint8_t results[2 * Size];

__attribute__((constructor(101))) static void fill(void) {
  for (int i = 0; i < Size; ++i) {
    bytes[i] = rand();
    others[i] = rand();
    samples[i] = rand();
    sums[i] = rand() % 200000 - 100000;
    floats[i] = (rand() % 20001 - 10000) / 4096.0f;
  }
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * 1e9 + time.tv_nsec;
}

void report(const char *name, void (*kernel)(void *), int isExact) {
  memset(results, 0, sizeof results);
  double best = 1e30;
  for (int sample = 0; sample < Samples; ++sample) {
    double start = now();
    for (int pass = 0; pass < Passes; ++pass)
      kernel(results);
    double time = now() - start;
    best = time < best ? time : best;
  }
  uint32_t checksum = 0;
  for (size_t i = 0; isExact && i < sizeof results; ++i)
    checksum = checksum * 31 + results[i];
  printf("%s %f %x\n", name, best / Passes, checksum);
}

int main(void) { return 0; }
