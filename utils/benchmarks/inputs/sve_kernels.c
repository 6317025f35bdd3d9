// SVE kernels, for any vector length.

#include "neon_kernels/kernel.h"
#include <arm_sve.h>

// Not a constant, and no multiple of any vector.
int Size = Count - 28;
uint8_t Text[Count] = {[0 ... Count - 28] = 'x'};

#define EACH(Bits, End)                                                      \
  for (int64_t I = 0, Once; I < (End); I += svcntb() * 8 / Bits)             \
    for (svbool_t P = (Once = 1, svwhilelt_b##Bits(I, (int64_t)(End))); Once; Once = 0)

KERNEL(saxpy, float) {
  EACH(32, Size)
    svst1(P, out + I, svmla_x(P, svld1(P, floats + Count + I), svld1(P, floats + I), 1.5f));
}

KERNEL(int8_dot, uint32_t) {
  svint32_t Sum = svdup_s32(0);
  EACH(8, Size)
    Sum = svdot(Sum, svld1(P, (int8_t *)bytes + I), svld1(P, (int8_t *)others + I));
  out[0] = svaddv(svptrue_b32(), Sum);
}

KERNEL(exponential, float) {
  EACH(32, Size) {
    svfloat32_t X = svld1(P, floats + I), N = svrintn_x(P, svmul_x(P, X, 1.442695f));
    svfloat32_t R = svmls_x(P, X, N, 0.6931472f);
    svfloat32_t Y = svmad_x(P, R, svmad_x(P, R, svdup_f32(1 / 24.f), 1 / 6.f), 0.5f);
    Y = svmad_x(P, R, svmad_x(P, R, Y, 1), 1);
    svst1(P, out + I, svscale_x(P, Y, svcvt_s32_x(P, N)));
  }
}

KERNEL(greyscale, uint8_t) {
  EACH(8, Size / 3) {
    svuint8x3_t Rgb = svld3(P, bytes + 3 * I);
    svuint8_t R = svget3(Rgb, 0), G = svget3(Rgb, 1), B = svget3(Rgb, 2);
    svuint16_t Even = svmlalb(svmlalb(svmullb(R, 77), G, 150), B, 29);
    svuint16_t Odd = svmlalt(svmlalt(svmullt(R, 77), G, 150), B, 29);
    svst1(P, out + I, svrshrnt(svrshrnb(Even, 8), Odd, 8));
  }
}

KERNEL(string_length, uint32_t) {
  uint64_t Length = 0;
  for (svbool_t All = svptrue_b8();;) {
    svsetffr();
    svuint8_t Chunk = svldff1(All, Text + Length);
    svbool_t Read = svrdffr(), Ends = svcmpeq(Read, Chunk, 0);
    Length += svcntp_b8(All, svbrkb_z(Read, Ends));
    if (svptest_any(Read, Ends))
      break;
  }
  out[0] = Length;
}

KERNEL(keep_positive, float) {
  uint64_t Kept = 0;
  EACH(32, Size) {
    svfloat32_t X = svld1(P, floats + I);
    svbool_t Keep = svcmpgt(P, X, 0);
    uint64_t Active = svcntp_b32(P, Keep);
    svst1(svwhilelt_b32((uint64_t)0, Active), out + Kept, svcompact(Keep, X));
    Kept += Active;
  }
}

KERNEL(sparse_dot, float) {
  svfloat32_t Sum = svdup_f32(0);
  EACH(32, Size)
    Sum = svmla_m(P, Sum, svld1(P, floats + I),
                  svld1_gather_index(P, floats + Count, svld1ub_u32(P, bytes + I)));
  out[0] = svaddv(svptrue_b32(), Sum);
}

KERNEL(quantise, uint8_t) {
  EACH(32, Size) {
    svint32_t Whole = svcvt_s32_x(P, svrinta_x(P, svmul_x(P, svld1(P, floats + I), 50)));
    svst1b(P, (int8_t *)out + I, svmax_x(P, svmin_x(P, Whole, 127), -128));
  }
}

KERNEL(absolute_differences, uint32_t) {
  svuint32_t Sum = svdup_u32(0);
  EACH(8, Size)
    Sum = svdot(Sum, svabd_z(P, svld1(P, bytes + I), svld1(P, others + I)), 1);
  out[0] = svaddv(svptrue_b32(), Sum);
}

KERNEL(complex_product, float) {
  EACH(32, Size) {
    svfloat32_t A = svld1(P, floats + I), B = svld1(P, floats + Count + I);
    svst1(P, out + I, svcmla_x(P, svcmla_x(P, svdup_f32(0), A, B, 0), A, B, 90));
  }
}

KERNEL(fixed_point_filter, uint8_t) {
  EACH(16, Size / 2 - 8) {
    svint16_t Sum = svdup_s16(0);
    for (int Tap = 0; Tap < 8; ++Tap)
      Sum = svqadd(Sum, svqrdmulh(svld1(P, (int16_t *)bytes + I + Tap), 1000 * Tap - 3000));
    svst1(P, (int16_t *)out + I, Sum);
  }
}

KERNEL(upper_case, uint8_t) {
  EACH(8, Size) {
    svuint8_t Letters = svld1(P, bytes + I);
    svbool_t IsLower = svcmple(svcmpge(P, Letters, 'a'), Letters, 'z');
    svst1(P, out + I, svsub_m(IsLower, Letters, 32));
  }
}

KERNEL(half_scaling, uint8_t) {
  EACH(16, Size)
    svst1(P, (float16_t *)out + I,
          svmul_x(P, svcvt_f16_x(P, svld1ub_u16(P, bytes + I)), (float16_t)0.37));
}

KERNEL(hashing, uint8_t) {
  EACH(64, Size / 8) {
    svuint64_t X = svld1(P, (uint64_t *)bytes + I);
    X = svmul_x(P, sveor_x(P, X, svlsr_x(P, X, 33)), 0xff51afd7ed558ccd);
    svst1(P, (uint64_t *)out + I, svxar(X, svlsr_x(P, X, 29), 17));
  }
}
