// The floating-point instructions of amdgcn, for its IR to call on the host.
// The approximate ones err as far as AMD's manuals allow, the way Lean says.

#include <float.h>
#include <math.h>
#include <mpfr.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { Down, Up, Either };
int Lean;

static bool leansUp(double Exact) {
  uint64_t Bits;
  memcpy(&Bits, &Exact, sizeof Bits);
  return Lean == Either ? Bits * 0x9e3779b97f4a7c15 >> 63 : Lean == Up;
}

// Within one ulp: either float beside the exact result.
static float beside(double Exact) {
  float Near = Exact;
  if (!isfinite(Near) || Near == 0 || Near == Exact)
    return Near;
  bool IsUp = leansUp(Exact);
  return IsUp == (Near > Exact) ? Near
                                : nextafterf(Near, IsUp ? FLT_MAX : -FLT_MAX);
}

static float flushed(float X) {
  return fabsf(X) < FLT_MIN ? copysignf(0, X) : X;
}
static double recip(double X) { return 1 / X; }
static double rsqrt(double X) { return 1 / sqrt(X); }

#define APPROXIMATE(Name, Exact)                                               \
  float model_##Name##_f32(float X) {                                          \
    return flushed(beside(Exact(flushed(X))));                                 \
  }                                                                            \
  _Float16 model_##Name##_f16(_Float16 X) { return Exact(X); }
APPROXIMATE(rcp, recip)
APPROXIMATE(rsq, rsqrt)
APPROXIMATE(sqrt, sqrt)
APPROXIMATE(exp2, exp2)
APPROXIMATE(log, log2)

// The back end expands these around one such instruction, and keeps subnormals.
#define EXPANDED(Name)                                                         \
  float model_expanded_##Name(float X) { return beside(Name(X)); }
EXPANDED(exp)
EXPANDED(exp2)
EXPANDED(exp10)
EXPANDED(log)
EXPANDED(log2)
EXPANDED(log10)

// A double's estimate has only a float's precision.
static double estimate(double Exact) {
  return Exact * (leansUp(Exact) ? 1 + 0x1p-24 : 1 - 0x1p-24);
}
double model_rcp_f64(double X) { return estimate(recip(X)); }
double model_rsq_f64(double X) { return estimate(rsqrt(X)); }

float model_fdiv_fast(float X, float Y) {
  float Scale = fabsf(Y) > 0x1p96f ? 0x1p-32f : 1;
  return Scale * (X * model_rcp_f32(Y * Scale));
}

float model_fmul_legacy(float X, float Y) {
  return X == 0 || Y == 0 ? 0 : X * Y;
}

// The C library's does not expect subnormals to be flushed.
float __wrap_frexpf(float X, int *Exponent) { return frexp(X, Exponent); }

// The mask has a bit for each class, from the NaNs through -inf to +inf.
static bool isInClass(double X, double LeastNormal, int Mask) {
  int Size = isinf(X) ? 3 : fabs(X) >= LeastNormal ? 2 : X != 0;
  return Mask >> (isnan(X) ? 1 : signbit(X) ? 5 - Size : 6 + Size) & 1;
}

#define EXACT(Suffix, Real, Integer, IntegerSuffix, LeastNormal, Epsilon)      \
  bool model_class_##Suffix(Real X, int Mask) {                                \
    return isInClass(X, LeastNormal, Mask);                                    \
  }                                                                            \
  Real model_frexp_mant_##Suffix(Real X) { return frexp(X, &(int){0}); }       \
  Integer model_frexp_exp_##IntegerSuffix##_##Suffix(Real X) {                 \
    return isfinite((double)X) && X != 0 ? ilogb(X) + 1 : 0;                   \
  }                                                                            \
  Real model_fract_##Suffix(Real X) {                                          \
    Real Rest = X - floor(X);                                                  \
    return Rest == 1 ? 1 - Epsilon / 2 : Rest;                                 \
  }
EXACT(f16, _Float16, short, i16, 0x1p-14, 0x1p-10)
EXACT(f32, float, int, i32, FLT_MIN, FLT_EPSILON)
EXACT(f64, double, int, i32, DBL_MIN, DBL_EPSILON)

// 53 bits of 2 / pi, from a place that the segment and X's exponent choose.
double model_trig_preop_f64(double X, int Segment) {
  static mpfr_t TwoOverPi, Part;
  static bool IsReady;
  if (!IsReady) {
    mpfr_inits2(1300, TwoOverPi, Part, NULL);
    mpfr_const_pi(TwoOverPi, MPFR_RNDN);
    mpfr_ui_div(TwoOverPi, 2, TwoOverPi, MPFR_RNDN);
    IsReady = true;
  }
  int Exponent = !isfinite(X) ? 1024 : X == 0 ? 0 : ilogb(X);
  int Skipped = 53 * Segment + (Exponent > 54 ? Exponent - 54 : 0);
  mpfr_mul_2si(Part, TwoOverPi, Skipped, MPFR_RNDN);
  mpfr_frac(Part, Part, MPFR_RNDN);
  mpfr_mul_2si(Part, Part, 53, MPFR_RNDN);
  return ldexp(mpfr_get_ui(Part, MPFR_RNDZ),
               (Exponent >= 945 ? 128 : 0) - 53 - Skipped);
}
