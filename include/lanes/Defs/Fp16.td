// arm_fp16.h: arithmetic on one half-precision number.

include "lanes/Defs/Neon/Shapes.td"

def : ArmLibrary<"fp16", "arm_fp16.h"> {
  let Requires = AllOf<[AdvancedSimd, FullFp16]>;
  let MacroIfTakes = ["f16"];
}

def : ArmHeader<"arm_fp16.h", "__ARM_FP16_H", [
  Lines<"#include <stdint.h>">, Lines<"typedef __fp16 float16_t;">, Marker]>;

defvar FloatElements = [f16];
defvar FloatShapes = [Single];
defvar FloatVectors = [Single];
let Attributes = ["macro"] in
include "lanes/Defs/Neon/FloatCommon.td"
