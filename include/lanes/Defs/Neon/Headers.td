// arm_neon.h, and the types that it shares with the other Arm headers.

class VectorTypes<list<Term> elements, string attribute> {
  list<Loop> Vectors = [Each<T, elements>, Each<W, [D, Q]>, Let<V, Vec<T, W>>];
  list<Lines> Text = [
    Lines<"typedef __attribute__((" # attribute #
          "({V.Lanes}))) {T.Acle} {V.Spelling};", Vectors>,
    Lines<"typedef struct {U.Spelling} { {V.Spelling} val[{N}]; } {U.Spelling};",
          Vectors # [Each<N, [x2, x3, x4]>, Let<U, Tuple<V, N>>]>];
}

def : ArmHeader<"arm_bf16.h", "__ARM_BF16_H", [Lines<"typedef __bf16 bfloat16_t;">]>;

def : HeaderFile<"lanes/arm_types.h", !listconcat([Lines<[{
#ifndef __ARM_NEON_TYPES_H
#define __ARM_NEON_TYPES_H
#include <stdint.h>
#include <arm_bf16.h>
typedef __mfp8 mfloat8_t;
typedef __fp16 float16_t;
typedef float float32_t;
typedef double float64_t;
}]>], VectorTypes<Numbers # [bf16, mf8], "neon_vector_type">.Text, [Lines<"#endif">])>;

def : ArmHeader<"arm_neon.h", "__ARM_NEON_H", !listconcat([
  Lines<"#include <lanes/arm_types.h>">,
  Lines<"typedef uint{T.Bits}_t {T.Acle};", [Each<T, [p8, p16, p64]>]>,
  Lines<"typedef __uint128_t poly128_t;">],
  VectorTypes<[p8, p16, p64], "neon_polyvector_type">.Text, [Marker])>;
