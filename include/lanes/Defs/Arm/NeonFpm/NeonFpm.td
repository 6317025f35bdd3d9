// What arm_neon.h and arm_sve.h both provide: the vector types, and the helpers that
// compose an fpm_t, the mode of an FP8 operation.

include "lanes/Defs/Arm/Neon/VectorTypes.td"

def : ArmLibrary<"fpm", "arm_neon.h">;

def : ArmHeader<"arm_bf16.h", "__ARM_BF16_H", [Lines<"typedef __bf16 bfloat16_t;">]>;

include "lanes/Defs/Arm/NeonFpm/NativeHeaders.td"

def : HeaderFile<"lanes/arm_types.h", !listconcat([Lines<[{
#ifndef __ARM_NEON_TYPES_H
#define __ARM_NEON_TYPES_H
#include <stdint.h>
#include <arm_bf16.h>
typedef __mfp8 mfloat8_t;
typedef __fp16 float16_t;
typedef float float32_t;
typedef double float64_t;
typedef uint64_t fpm_t;
enum __ARM_FPM_FORMAT { __ARM_FPM_E5M2, __ARM_FPM_E4M3 };
enum __ARM_FPM_OVERFLOW { __ARM_FPM_INFNAN, __ARM_FPM_SATURATE };
}]>], VectorTypes<Numbers # [bf16, mf8], "neon_vector_type", [
  VectorTypedefs<[s8, s16, s32, u8, u16, u32, f16, f32, bf16, mf8], "neon_vector_type({V.Lanes})">,
  VectorTypedefs<[s64, u64, f64], "__vector_size__(8 * {V.Lanes})">]>.Text,
  [Marker, Lines<"#endif">])>;

def Mode : As<u64, "fpm_t">;
def Format : As<u32, "enum __ARM_FPM_FORMAT">;
def Overflow : As<u32, "enum __ARM_FPM_OVERFLOW">;

def : Family<"__arm_fpm_init", "Give the default FP8 mode."> {
  let Returns = Mode;
  let Takes = (args);
  let Lowering = (zero Mode);
}

// Replaces `width` bits from bit `low`. Only a signed value needs cutting to fit.
class Setter<string name, Term type, int low, int width, string what>
    : Family<"__arm_set_fpm_" # name, "Set " # what # " in an FP8 mode."> {
  defvar ones = !sub(!shl(1, width), 1);
  let Returns = Mode;
  let Takes = (args Mode:$fpm, type:$value);
  let Lowering = (or (and $fpm, (not (shl ones, low))),
                     (shl (select (is type, s64), (and $value, ones), (convert u64, $value)), low));
}

def : Setter<"src1_format", Format, 0, 3, "the format of the first source">;
def : Setter<"src2_format", Format, 3, 3, "the format of the second source">;
def : Setter<"dst_format", Format, 6, 3, "the format of the result">;
def : Setter<"overflow_mul", Overflow, 14, 1, "how a multiplication overflows">;
def : Setter<"overflow_cvt", Overflow, 15, 1, "how a conversion overflows">;
def : Setter<"lscale", u64, 16, 7, "the downscaling of products and of the first source">;
def : Setter<"nscale", s64, 24, 8, "the scaling of conversions to FP8">;
def : Setter<"lscale2", u64, 32, 32, "the downscaling of the second source">;
