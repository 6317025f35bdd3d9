// The kernels of spmd.py. One source serves both sides, so they
// differ only in the builtin that makes each access.

#include "spmd_timing.h"

#ifdef WITH_LANES
#include <lanes/spmd.h>
#define GATHER(base, index, mask) lanes_gather(base, index, mask, (Floats)0)
#define SCATTER(base, index, value, mask)                                      \
  lanes_scatter(base, index, value, mask)
#else
typedef _Bool Bools __attribute__((ext_vector_type(8)));
#define GATHER(base, index, mask)                                              \
  __builtin_masked_gather(__builtin_convertvector(mask, Bools), index, base,   \
                          (Floats)0)
#define SCATTER(base, index, value, mask)                                      \
  __builtin_masked_scatter(__builtin_convertvector(mask, Bools), index, value, \
                           base)
#endif

typedef float Floats __attribute__((ext_vector_type(8)));
typedef int Ints __attribute__((ext_vector_type(8)));
#define KERNEL(name)                                                           \
  __attribute__((noinline)) static void name(                                  \
      const float *restrict in, const int *restrict keys, float *restrict out, \
      int n)

// The data stays in the first-level cache.
enum { COUNT = 1024 };
static const Ints lane = {0, 1, 2, 3, 4, 5, 6, 7};
static const Ints all = -1;

KERNEL(structures_to_arrays) {
  for (int i = 0; i < n; i += 8) {
    Ints point = i + lane;
    Floats x = GATHER(in, 3 * point, all);
    Floats y = GATHER(in, 3 * point + 1, all);
    Floats z = GATHER(in, 3 * point + 2, all);
    SCATTER(out, point, x, all);
    SCATTER(out + n, point, y, all);
    SCATTER(out + 2 * n, point, z, all);
  }
}

KERNEL(arrays_to_structures) {
  for (int i = 0; i < n; i += 8) {
    Ints point = i + lane;
    Floats x = GATHER(in, point, all);
    Floats y = GATHER(in + n, point, all);
    Floats z = GATHER(in + 2 * n, point, all);
    SCATTER(out, 3 * point, x, all);
    SCATTER(out, 3 * point + 1, y, all);
    SCATTER(out, 3 * point + 2, z, all);
  }
}

KERNEL(stencil) {
  for (int i = 1; i < n - 1; i += 8) {
    Ints at = i + lane, inside = at < n - 1;
    Floats sides = GATHER(in, at - 1, inside) + GATHER(in, at + 1, inside);
    SCATTER(out, at, 0.25f * sides + 0.5f * GATHER(in, at, inside), inside);
  }
}

KERNEL(row_lookup) {
  for (int i = 0; i < n; i += 8)
    SCATTER(out, i + lane, GATHER(in, (keys[i] & ~7) + lane, all), all);
}

// The rest store in the same way on both sides, so only the look-up differs.
KERNEL(table_lookup) {
  for (int i = 0; i < n; i += 8)
    *(Floats *)(out + i) = GATHER(in, *(const Ints *)(keys + i), all);
}

KERNEL(masked_table_lookup) {
  for (int i = 0; i < n; i += 8) {
    Ints key = *(const Ints *)(keys + i);
    *(Floats *)(out + i) = GATHER(in, key, key < 900);
  }
}

KERNEL(table_update) {
  for (int i = 0; i < n; i += 8)
    SCATTER(out, *(const Ints *)(keys + i), *(const Floats *)(in + i), all);
}

static _Alignas(64) float in[3 * COUNT], out[3 * COUNT];
static _Alignas(64) int keys[COUNT];

int main(void) {
  uint32_t seed = 1;
  for (int at = 0; at < 3 * COUNT; ++at) {
    seed = seed * 1664525 + 1013904223;
    in[at] = seed >> 20;
    keys[at % COUNT] = (seed >> 8) % COUNT;
  }
#define MEASURE(name, indices) TIME(name, indices, out, in, keys, out, COUNT)
  MEASURE(structures_to_arrays, "regular");
  MEASURE(arrays_to_structures, "regular");
  MEASURE(stencil, "regular");
  MEASURE(row_lookup, "regular");
  MEASURE(table_lookup, "irregular");
  MEASURE(masked_table_lookup, "irregular");
  MEASURE(table_update, "irregular");
}
