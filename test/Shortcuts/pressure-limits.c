// Code that needs more registers than there are is scheduled as stock Clang schedules it.
// RUN: for flags in -O2 "-O3 -fno-omit-frame-pointer" "-O2 -ffixed-x9 -ffixed-x10 -ffixed-x11 -ffixed-x20" \
// RUN:     "-O3 -mcpu=cortex-a55" "-O3 -mcpu=neoverse-v2"; do \
// RUN:   clang-22 %{arm} $flags -S %s -o %t.s && lanes-clang %{arm} $flags -S %s -o - | diff %t.s - || exit 1; \
// RUN: done
// RUN: FileCheck %s < %t.s
// CHECK: Spill

typedef float Floats __attribute__((vector_size(16)));

#define MIX(name, Type, count)                                                 \
  void name(Type *restrict to, const Type *restrict from, int rounds) {        \
    Type sums[count] = {0};                                                    \
    for (; rounds; --rounds, from += count)                                    \
      _Pragma("unroll") for (int i = 0; i < count; ++i)                        \
        sums[i] += from[i] * sums[(i + 7) % count] + from[(i * 5) % count];    \
    _Pragma("unroll") for (int i = 0; i < count; ++i) to[i] = sums[i];         \
  }

MIX(few_integers, long, 12)
MIX(many_integers, long, 22)
MIX(vectors, Floats, 26)
