// arm_fp16.h: arithmetic on one half-precision number.

include "lanes/Defs/Arm/Neon/Shapes.td"

def : ArmLibrary<"fp16", "arm_fp16.h"> {
  let Requires = AllOf<[AdvancedSimd, FullFp16]>;
  let MacroIfTakes = ["f16", "s16", "s32", "s64", "u16", "u32", "u64"]; // All of them.
}

def : ArmHeader<"arm_fp16.h", "__ARM_FP16_H", [
  Lines<"#include <stdint.h>">, Lines<"typedef __fp16 float16_t;">, Marker]>;

defvar FloatElements = [f16];
defvar FloatShapes = [Single];
defvar FloatVectors = [Single];
include "lanes/Defs/Arm/Neon/FloatCommon.td"
