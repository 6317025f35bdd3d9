// Kernels of the kinds that NEON libraries hold.
#include <arm_neon.h>
#include <assert.h>
#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define ROWS(X) X(0) X(1) X(2) X(3) X(4) X(5)

struct bounds {
  float low, high;
};

#define DECLARE(r)                                                             \
  __attribute__((visibility("hidden"))) void gemm_##r(                         \
      size_t columns, const float *a, float *c, const struct bounds *to);
ROWS(DECLARE)
void forward(float *c) { gemm_3(8, c, c, NULL); }

void gemm(size_t columns, size_t depth, const float *restrict a, size_t stride,
          const float *restrict w, float *restrict c, const struct bounds *to) {
  assert(columns != 0 && depth != 0);
  const float32x4_t low = vld1q_dup_f32(&to->low), high = vdupq_n_f32(to->high);
  do {
#define START(r)                                                               \
  const float *a##r = a + r * stride;                                          \
  float32x4_t left##r = vld1q_f32(w), right##r = vld1q_f32(w + 4);
    ROWS(START)
    w += 8;
    size_t k = depth;
    for (; k >= 2; k -= 2, w += 16) {
      const float32x4x4_t b = vld1q_f32_x4(w);
#define PAIR(r)                                                                \
  const float32x2_t x##r = vld1_f32(a##r);                                     \
  a##r += 2;                                                                   \
  left##r = vfmaq_lane_f32(left##r, b.val[0], x##r, 0);                        \
  right##r = vfmaq_lane_f32(right##r, b.val[1], x##r, 0);                      \
  left##r = vfmaq_lane_f32(left##r, b.val[2], x##r, 1);                        \
  right##r = vfmaq_lane_f32(right##r, b.val[3], x##r, 1);
      ROWS(PAIR)
    }
    if (__builtin_expect(k != 0, 0)) {
#define LAST(r)                                                                \
  left##r = vmlaq_n_f32(left##r, vld1q_f32(w), *a##r);                         \
  right##r = vmlaq_n_f32(right##r, vld1q_f32(w + 4), *a##r);
      ROWS(LAST)
      w += 8;
    }
#define FINISH(r)                                                              \
  left##r = vminq_f32(vmaxq_f32(left##r, low), high);                          \
  right##r = vminq_f32(vmaxq_f32(right##r, low), high);                        \
  if (columns >= 8) {                                                          \
    vst1q_f32(c + r * stride, left##r);                                        \
    vst1q_f32(c + r * stride + 4, right##r);                                   \
  } else if (columns & 2) {                                                    \
    vst1_f32(c + r * stride, vget_low_f32(left##r));                           \
  } else {                                                                     \
    vst1q_lane_f32(c + r * stride, right##r, 2);                               \
  }
    ROWS(FINISH)
    c += 8;
    columns = columns > 8 ? columns - 8 : 0;
  } while (columns);
}

void depthwise(size_t channels, const int8_t **rows, const int8_t *w,
               int8_t *out, float scale, int16_t zero) {
  for (size_t at = 0; at < channels; at += 16) {
    int32x4_t sum[4] = {vdupq_n_s32(0), vdupq_n_s32(0), vdupq_n_s32(0),
                        vdupq_n_s32(0)};
    for (int tap = 0; tap < 9; ++tap, w += 16) {
      int8x16_t x = vld1q_s8(rows[tap] + at), k = vld1q_s8(w);
      int16x8_t low = vmull_s8(vget_low_s8(x), vget_low_s8(k));
      int16x8_t high = vmull_high_s8(x, k);
      sum[0] = vaddw_s16(sum[0], vget_low_s16(low));
      sum[1] = vaddw_high_s16(sum[1], low);
      sum[2] = vmlal_s16(sum[2], vget_low_s16(high),
                         vget_high_s16(vmovl_s8(vget_low_s8(k))));
      sum[3] = vpadalq_s16(sum[3], high);
    }
    for (int i = 0; i < 4; ++i)
      sum[i] = vcvtnq_s32_f32(vmulq_n_f32(vcvtq_f32_s32(sum[i]), scale));
    int16x8_t low = vqaddq_s16(vqmovn_high_s32(vqmovn_s32(sum[0]), sum[1]),
                               vdupq_n_s16(zero));
    int16x8_t high =
        vcombine_s16(vqrshrn_n_s32(sum[2], 3), vshrn_n_s32(sum[3], 16));
    int8x16_t packed = vcombine_s8(vqmovn_s16(low), vqmovn_s16(high));
    if (channels - at >= 16) {
      vst1q_s8(out + at, packed);
    } else {
      vst1q_lane_u32((void *)(out + at), vreinterpretq_u32_s8(packed), 0);
      vst1q_lane_s8(out + at + 4, vextq_s8(packed, packed, 4), 0);
    }
  }
}

void softplus(size_t n, const float *x, float *y) {
  const float32x4_t bias = vdupq_n_f32(0x1.8000FEp23f), one = vmovq_n_f32(1);
#pragma unroll 2
  for (; n >= 4; n -= 4, x += 4, y += 4) {
    float32x4_t v = vld1q_f32(x), z = vabsq_f32(v);
    float32x4_t k = vfmaq_f32(bias, z, vdupq_n_f32(-0x1.715476p0f));
    float32x4_t s =
        vreinterpretq_f32_s32(vshlq_n_s32(vreinterpretq_s32_f32(k), 23));
    float32x4_t t =
        vfmsq_f32(z, vsubq_f32(k, bias), vdupq_n_f32(0x1.62E43p-1f));
    float32x4_t d = vaddq_f32(vfmaq_f32(s, vmulq_f32(t, s), t), one);
    float32x4_t r = vrecpeq_f32(d);
    r = vmulq_f32(r, vrecpsq_f32(r, d));
    r = vreinterpretq_f32_u32(
        vbicq_u32(vreinterpretq_u32_f32(r), vcagtq_f32(v, bias)));
    vst1q_f32(y, vbslq_f32(vcltq_f32(v, vdupq_n_f32(0)), r,
                           vdivq_f32(vsqrtq_f32(d), r)));
  }
  while (n--)
    *y++ = log1pf(expf(*x++));
}

void transpose(const uint16_t *in, size_t stride, uint16_t *out) {
  uint16x8_t row[8];
  for (int i = 0; i < 8; ++i)
    row[i] = vld1q_u16(in + i * stride);
  for (int round = 0; round < 3; ++round) {
    uint16x8_t next[8];
    for (int i = 0; i < 4; ++i) {
      uint16x8x2_t pair = round == 1 ? vtrnq_u16(row[i], row[i + 4])
                                     : vzipq_u16(row[i], row[i + 4]);
      next[2 * i] = pair.val[0];
      next[2 * i + 1] = vrev64q_u16(pair.val[1]);
    }
    memcpy(row, next, sizeof row);
  }
  vst4q_u16(out, ((uint16x8x4_t){{row[0], row[1], row[2], row[3]}}));
  vst2q_u16(
      out + 32,
      vuzpq_u16(row[4], vsriq_n_u16(row[5], vrhaddq_u16(row[6], row[7]), 5)));
}

__attribute__((target("+dotprod+fp16"))) float
quantised_dot(int blocks, const uint8_t *a, const int8_t *b,
              const float16_t *d) {
  float32x4_t total = vdupq_n_f32(0);
  float16x8_t peak = vdupq_n_f16(0);
  for (int i = 0; i < blocks; ++i) {
    uint8x16_t nibbles = vld3q_u8(a + 48 * i).val[1];
    int8x16_t low = vqtbl1q_s8(vld1q_s8(b), vandq_u8(nibbles, vdupq_n_u8(15)));
    int8x16_t high =
        vsubq_s8(vreinterpretq_s8_u8(vshrq_n_u8(nibbles, 4)), vdupq_n_s8(8));
    int32x4_t sum =
        vdotq_laneq_s32(vdotq_s32(vdupq_n_s32(0), low, high), high, low, 3);
    total = vmlaq_f32(total, vcvtq_f32_s32(sum), vcvt_f32_f16(vld1_f16(d + i)));
    peak = vmaxq_f16(peak, vfmaq_f16(peak, vld1q_f16(d + i), peak));
  }
  return vaddvq_f32(total) + vgetq_lane_f16(peak, 0);
}

#ifdef __ARM_FEATURE_DOTPROD
void dot_rows(size_t depth, const int8_t *a, const int8_t *w, float16_t *out) {
  int32x4_t low = vdupq_n_s32(0), high = low;
  for (; depth >= 8; depth -= 8, a += 8, w += 32) {
    int8x8_t row = vld1_s8(a);
    low = vdotq_lane_s32(low, vld1q_s8(w), row, 0);
    high = vdotq_lane_s32(high, vshlq_n_s8(vld1q_s8(w + 16), 4), row, 1);
  }
  float16x8_t sums = vcombine_f16(vcvt_f16_f32(vcvtq_n_f32_s32(low, 4)),
                                  vcvt_f16_f32(vcvtq_f32_s32(high)));
  vst1q_f16(out, vminq_f16(vfmaq_f16(sums, sums, sums), vld1q_dup_f16(out)));
}
#endif
