// Runs each kernel for few turns and many, on arrays that overlap in many ways
// or not at all, and prints a checksum of all memory.

#include <arm_neon.h>
#include <stdio.h>
#include <string.h>

typedef uint8x16_t V;
#define S(x) ((int16x8_t)(x))
#define W(x) ((uint32x4_t)(x))
#define F(x) ((float32x4_t)(x))

// Which NaN comes out may differ.
static inline uint32x4_t number(float32x4_t X) {
  return vandq_u32(W(X), vceqq_f32(X, X));
}

typedef void Kernel(uint8_t *out, uint8_t *a, uint8_t *b, long turns,
                    long stride, V *totals);
#define KERNEL(name)                                                           \
  Kernel name;                                                                 \
  __attribute__((constructor)) static void try_##name(void) {                  \
    report(#name, name);                                                       \
  }                                                                            \
  void name(uint8_t *out, uint8_t *a, uint8_t *b, long turns, long stride,     \
            V *totals)

static uint64_t State;
static uint32_t draw(void) {
  return (State = State * 6364136223846793005 + 1) >> 32;
}

__attribute__((noinline)) static void report(const char *Name,
                                             Kernel *volatile Run) {
  enum { Far = 2600, Words = Far };
  static uint32_t Fresh[2][Words], Memory[Words];
  State = 1;
  // Any bits, and floats that seldom need the rare path.
  for (int I = 0; I < Words; ++I) {
    Fresh[0][I] = draw();
    Fresh[1][I] = draw() % 40 ? 0x3f000000 + draw() % 0x2000000 : 0;
  }
  uint64_t Sum = 0;
  for (int Trial = 0; Trial < 300; ++Trial) {
    memcpy(Memory, Fresh[Trial % 2], sizeof Memory);
    V Totals[2];
    memcpy(Totals, Fresh[0] + Trial, sizeof Totals);
    uint8_t *Out = (uint8_t *)Memory + 2 * Far;
    int Near = (int)(draw() % 33 - 16) * 8 + (Trial % 5 ? 0 : draw() % 3 - 1);
    Run(Out, Trial % 3 == 1 ? Out + Near : Out - Far,
        Trial % 3 == 2 ? Out + Near : Out + Far, Trial / 6 % 10,
        (int)(draw() % 17 - 8) * 16, Totals);
    for (int I = 0; I < Words; ++I)
      Sum = Sum * 31 + Memory[I];
    for (unsigned I = 0; I < sizeof Totals; ++I)
      Sum = Sum * 31 + ((uint8_t *)Totals)[I];
  }
  printf("%s %llx\n", Name, (unsigned long long)Sum);
}

int main(void) { return 0; }
