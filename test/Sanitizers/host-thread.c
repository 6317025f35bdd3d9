// In native builds and <lanes/spmd.h>, TSan finds a race on an active lane, and none on another.
// RUN: for flags in -O0 "-O2 -march=native"; do \
// RUN:   %{lanes} -fplugin-arg-lanes-arm=armv9-a -fplugin-arg-lanes-sve-bits=256 $flags -fsanitize=thread %s && \
// RUN:   for way in store gather neon spmd-store spmd-scatter; do ./a.out $way 5 && \
// RUN:     not env TSAN_OPTIONS=symbolize=0 ./a.out $way 6 2>&1 | FileCheck %s || exit 1; done || exit 1; done
// CHECK: ThreadSanitizer: data race
#include "Inputs/masked.h"
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

static int Shared[8];
static atomic_int Done;

static void *writeSixth(void *Unused) {
  Shared[5] = 1;
  atomic_store_explicit(&Done, 1, memory_order_relaxed);
  return 0;
}

int main(int Words, char **Word) {
  pthread_t Other;
  pthread_create(&Other, 0, writeSixth, 0);
  while (!atomic_load_explicit(&Done, memory_order_relaxed))
    sched_yield();
  volatile int Sum = touch(Word[1], Shared, atoi(Word[2]));
  return pthread_join(Other, 0);
}
