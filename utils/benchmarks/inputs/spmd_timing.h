// Prints what spmd.py reads: a kernel's best time, and a sum of its output.

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { CALLS = 200, SAMPLES = 60 };

static double nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1e9 + now.tv_nsec;
}

static uint32_t checksum(const void *bytes, size_t size) {
  uint32_t sum = 0;
  for (size_t at = 0; at < size; ++at)
    sum = sum * 31 + ((const unsigned char *)bytes)[at];
  return sum;
}

#define TIME(name, kind, output, ...)                                          \
  do {                                                                         \
    __typeof__(name) *volatile kernel = name;                                  \
    double best = 1e30;                                                        \
    memset(output, 0, sizeof output);                                          \
    for (int sample = 0; sample < SAMPLES; ++sample) {                         \
      double start = nanoseconds();                                            \
      for (int call = 0; call < CALLS; ++call)                                 \
        kernel(__VA_ARGS__);                                                   \
      double each = (nanoseconds() - start) / CALLS;                           \
      best = each < best ? each : best;                                        \
    }                                                                          \
    printf(#name " " kind " %f %u\n", best, checksum(output, sizeof output));  \
  } while (0)
