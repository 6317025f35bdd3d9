#include <arm_neon.h>
#include <arm_sve.h>

int sum(int value) { return svaddv(svptrue_b32(), svdup_s32(value * SCALE)); }
int sumBytes(const uint8_t *from) { return vaddlvq_u8(vld2q_u8(from).val[1]); }
