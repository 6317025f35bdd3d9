// arm_sve.h alone gives every type and constant that stock Clang's does.
// DEFINE: %{check} = %{arm} -march=armv8-a+sve -ffreestanding -fsyntax-only %s
// RUN: lanes-clang %{check}
// RUN: lanes-clang -x c++ %{check}
// RUN: clang-22 %{check}

#include <arm_sve.h>

#ifndef __ARM_SVE_H
#error the guard is missing
#endif

bool truth;
uint8_t byte;
float16_t half;
bfloat16_t brain;
mfloat8_t tiny;
float32x4_t neon;
fpm_t mode;

void scalable(svbool_t, svboolx2_t, svboolx4_t, svcount_t, svint8_t,
              svuint64x2_t, svfloat16x3_t, svbfloat16x4_t, svmfloat8x2_t);

_Static_assert(SV_POW2 == 0 && SV_VL1 == 1 && SV_VL8 == 8 && SV_VL16 == 9 &&
                   SV_VL256 == 13 && SV_MUL4 == 29 && SV_MUL3 == 30 &&
                   SV_ALL == 31,
               "enum svpattern");
_Static_assert(SV_PLDL1KEEP == 0 && SV_PLDL2STRM == 3 && SV_PLDL3STRM == 5 &&
                   SV_PSTL1KEEP == 8 && SV_PSTL2STRM == 11 &&
                   SV_PSTL3STRM == 13,
               "enum svprfop");
