// Where ACLE and stock Clang have disagreed on a type, ACLE holds.
// RUN: lanes-clang %{arm} -fsyntax-only -Werror %s

#include <arm_neon.h>

#define HAS_TYPE(name, ...) static_assert(__is_same(decltype(name), __VA_ARGS__))

HAS_TYPE(vqshlub_n_s8, uint8_t(int8_t, int));
HAS_TYPE(vqshluh_n_s16, uint16_t(int16_t, int));
HAS_TYPE(vqshlus_n_s32, uint32_t(int32_t, int));
HAS_TYPE(vqshlud_n_s64, uint64_t(int64_t, int));
HAS_TYPE(vqshrun_high_n_s32, uint16x8_t(uint16x4_t, int32x4_t, int));
HAS_TYPE(vtbl1_mf8, mfloat8x8_t(mfloat8x8_t, uint8x8_t));
HAS_TYPE(vtbx4_mf8, mfloat8x8_t(mfloat8x8_t, mfloat8x8x4_t, uint8x8_t));
