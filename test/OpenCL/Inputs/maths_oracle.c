// What OpenCL's maths computes where MPFR has no function of the same meaning.
// Each sets R[0], and R[1] if it has a second result, from the arguments A.

#include "maths_oracle.h"
#include <limits.h>
#include <math.h>

#define ORACLE(Name) void exact_##Name(mpfr_t *R, mpfr_t *A, const Format *Type)
#define NEAR MPFR_RNDN

static double plain(mpfr_t X) { return mpfr_get_d(X, NEAR); }
static long whole(mpfr_t X) { return mpfr_get_si(X, NEAR); }

ORACLE(recip) { mpfr_ui_div(R[0], 1, A[0], NEAR); }
ORACLE(rsqrt) {
  mpfr_sqrt(R[0], A[0], NEAR);
  exact_recip(R, R, Type);
}
ORACLE(fma) { mpfr_fma(R[0], A[0], A[1], A[2], NEAR); }
ORACLE(pown) { mpfr_pow_si(R[0], A[0], whole(A[1]), NEAR); }
ORACLE(ldexp) { mpfr_mul_2si(R[0], A[0], whole(A[1]), NEAR); }
ORACLE(sincos) { mpfr_sin_cos(R[0], R[1], A[0], NEAR); }
ORACLE(modf) { mpfr_modf(R[1], R[0], A[0], NEAR); }
ORACLE(logb) { mpfr_set_d(R[0], logb(plain(A[0])), NEAR); }

ORACLE(powr) {
  if (mpfr_nan_p(A[0]) || mpfr_nan_p(A[1]))
    mpfr_set_nan(R[0]);
  else
    mpfr_powr(R[0], A[0], A[1], NEAR);
}

ORACLE(rootn) { mpfr_rootn_si(R[0], A[0], whole(A[1]), NEAR); }

ORACLE(ilogb) {
  double X = plain(A[0]);
  mpfr_set_si(R[0], X == 0 ? INT_MIN : isfinite(X) ? ilogb(X) : INT_MAX, NEAR);
}

ORACLE(frexp) {
  int Exponent = 0;
  mpfr_set_d(R[0], frexp(plain(A[0]), &Exponent), NEAR);
  mpfr_set_si(R[1], mpfr_number_p(A[0]) ? Exponent : 0, NEAR);
}

ORACLE(fract) {
  mpfr_floor(R[1], A[0]);
  mpfr_sub(R[0], A[0], R[1], NEAR);
  double BelowOne = 1 - ldexp(1, -Type->Precision);
  if (mpfr_zero_p(A[0]) || mpfr_inf_p(A[0]))
    mpfr_set_d(R[0], copysign(0, plain(A[0])), NEAR);
  else if (mpfr_cmp_d(R[0], BelowOne) > 0)
    mpfr_set_d(R[0], BelowOne, NEAR);
}

ORACLE(maxmag) {
  int Order = mpfr_cmpabs(A[0], A[1]);
  mpfr_max(R[0], A[Order < 0], A[Order <= 0], NEAR);
}
ORACLE(minmag) {
  int Order = mpfr_cmpabs(A[0], A[1]);
  mpfr_min(R[0], A[Order > 0], A[Order >= 0], NEAR);
}

ORACLE(nextafter) {
  double X = plain(A[0]), Y = plain(A[1]);
  double Next = isnan(X) || isnan(Y) ? NAN
                : X == Y             ? Y
                                     : neighbour(Type, X, Y > X);
  mpfr_set_d(R[0], Next, NEAR);
}

ORACLE(lgamma_r) {
  int Sign = 0;
  mpfr_lgamma(R[0], &Sign, A[0], NEAR);
  bool IsPole = mpfr_integer_p(A[0]) && mpfr_sgn(A[0]) <= 0;
  if (mpfr_number_p(A[0]))
    mpfr_set_si(R[1], IsPole ? 0 : Sign, NEAR);
}
ORACLE(lgamma) { mpfr_lgamma(R[0], &(int){0}, A[0], NEAR); }

// The quotient keeps its sign and seven bits.
ORACLE(remquo) {
  long Quotient = 0;
  mpfr_remquo(R[0], &Quotient, A[0], A[1], NEAR);
  mpfr_set_si(R[1], mpfr_nan_p(R[0]) ? 0 : Quotient % 128, NEAR);
}
