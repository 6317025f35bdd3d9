#include <arm_neon.h>

int32x4_t add(int32x4_t a, int32x4_t b) { return vqaddq_s32(a, b); }
