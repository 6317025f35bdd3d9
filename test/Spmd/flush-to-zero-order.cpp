// Arithmetic and calls stay on their side of each switch.
// RUN: lanes-clang++ -O1 -g -fverify-intermediate-code %s -o %t && %t
// RUN: lanes-clang++ -O2 -Rpass=loop-vectorize %s -o %t 2>&1 | FileCheck %s && %t
// RUN: %{plugin} -O3 %s -lstdc++ -o %t && %t
// RUN: lanes-clang++ %{arm} -fuse-ld=lld -fno-exceptions -nostdlib++ -O2 %s -o %t && %{qemu} %t

#include <assert.h>
#include <lanes/spmd.h>

#define KERNEL __attribute__((weak))

static bool isZero(float x) { return __builtin_bit_cast(int, x) == 0; }
static float inlined(float x) { return x * 1e-10f; }
__attribute__((noinline)) float called(float x) { return x * 1e-10f; }
__attribute__((noinline)) float fromBits(int x) { return __builtin_bit_cast(float, x) * 1e-10f; }
KERNEL void mayThrow() {}

struct Flushing {
  unsigned state;
  Flushing() : state((mayThrow(), lanes_set_ftz())) {}
  ~Flushing() { lanes_restore_ftz(state); }
};

#define SIDES(name, Type, value)                                               \
  KERNEL bool name(Type x) {                                                   \
    float before = value;                                                      \
    unsigned state = lanes_set_ftz();                                          \
    float between = value;                                                     \
    lanes_restore_ftz(state);                                                  \
    float after = value, guarded;                                              \
    {                                                                          \
      Flushing outer, inner;                                                   \
      guarded = value;                                                         \
    }                                                                          \
    return !isZero(before) && isZero(between) && !isZero(after) && isZero(guarded); \
  }

struct Many { float values[9]; };
SIDES(plain, float, x * 1e-10f)
SIDES(throughInlined, float, inlined(x))
SIDES(throughCall, float, called(x))
SIDES(ofLiteral, float, called(1e-30f))
SIDES(ofInteger, int, fromBits(x))
SIDES(inMemory, const float *__restrict, *x * 1e-10f)
SIDES(inStructure, Many, x.values[0] * 1e-10f)
SIDES(compared, float, x * 1e-10f > 0 ? 1.0f : 0.0f)

KERNEL void scaleAll(float *__restrict out, const float *__restrict in, int n) {
  Flushing guard;
  // CHECK: :[[@LINE+1]]:{{.*}} vectorized loop
  for (int at = 0; at < n; ++at)
    out[at] = inlined(in[at]);
}

KERNEL int inRounds(float x, int rounds) {
  int flushed = 0;
  for (int round = 0; round < rounds; ++round) {
    flushed += 100 * isZero(inlined(x));
    Flushing guard;
    flushed += isZero(inlined(x));
  }
  return flushed;
}

int main() {
  const float x = 1e-30f;
  assert(plain(x) && throughInlined(x) && throughCall(x) && ofLiteral(x));
  assert(ofInteger(__builtin_bit_cast(int, x)) && inMemory(&x) && inStructure({{x}}));
  assert(compared(x) && inRounds(x, 5) == 5);
  float out = 1;
  scaleAll(&out, &x, 1);
  assert(isZero(out));
}
