// The data of some kernels, and a main that prints for each its name, its CPU
// time in nanoseconds and a checksum of Out.

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { Room = 4096 };
// Not a constant, and no multiple of any vector.
int Size = Room - 28;
_Alignas(64) uint8_t Bytes[4 * Room],
    OtherBytes[4 * Room], Text[Room], Out[8 * Room];
_Alignas(64) float Floats[Room], OtherFloats[Room];
#define OutFloats ((float *)Out)
#define OutWords ((uint32_t *)Out)

static struct {
  const char *Name;
  void (*Run)(void);
} Kernels[64];
static int KernelCount;

#define KERNEL(Name)                                                           \
  __attribute__((noinline)) void Name(void);                                   \
  __attribute__((constructor)) static void add_##Name(void) {                  \
    Kernels[KernelCount++] = (__typeof__(*Kernels)){#Name, Name};              \
  }                                                                            \
  void Name(void)

int main(void) {
  uint32_t State = 1;
  for (int I = 0; I < 4 * Room; ++I) {
    State = State * 1664525 + 1013904223;
    Bytes[I] = State >> 24;
    OtherBytes[I] = State >> 16;
    Floats[I % Room] = (int16_t)(State >> 16) / 8192.f;
    OtherFloats[I % Room] = (int16_t)(State >> 9) / 8192.f;
  }
  memset(Text, 'x', Size);
  for (int Index = 0; Index < KernelCount; ++Index) {
    memset(Out, 0, sizeof Out);
    long Runs = 0;
    clock_t Start = clock(), Spent;
    do {
      for (long Batch = Runs + 1; Batch; --Batch, ++Runs)
        Kernels[Index].Run();
    } while ((Spent = clock() - Start) < CLOCKS_PER_SEC / 100);
    uint32_t Sum = 0;
    for (size_t I = 0; I < sizeof Out; ++I)
      Sum = Sum * 31 + Out[I];
    printf("%s %.1f %08x\n", Kernels[Index].Name,
           1e9 * Spent / CLOCKS_PER_SEC / Runs, Sum);
  }
}
