// Holds one function against its oracle, on edge and seeded arguments.

#include "maths_oracle.h"
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xmmintrin.h>

#define COUNT(Array) (int)(sizeof(Array) / sizeof *(Array))

// maths_accuracy.py fills this in.
typedef struct {
  const char *Name;
  // A letter for each argument: r for a real, n for an int.
  const char *Takes;
  void (*Tested)(void *Arguments, double *Results);
  void *Oracle;
  Format Type;
  // Whether Oracle is MPFR's own function.
  int IsMpfr;
  int Flushes, MayFlush, IsRelaxed, HasFreeZeroSign, Samples, Seed;
  // Results smaller than LeastResult are judged in its ulps.
  double Ulps, LeastResult, MaxArgument;
} Job;

extern int Lean;

static double leastNormal(const Format *Type) {
  return ldexp(1, 2 - Type->MaxExponent);
}

static double rounded(const Format *Type, double X) {
  return Type->Bits == 16 ? (_Float16)X : Type->Bits == 32 ? (float)X : X;
}

static double ulpAt(const Format *Type, double X) {
  int Exponent =
      fmin(logb(fmax(fabs(X), leastNormal(Type))), Type->MaxExponent - 1);
  return ldexp(1, Exponent + 1 - Type->Precision);
}

double neighbour(const Format *Type, double X, bool IsUp) {
  double Beside = nextafter(X, IsUp ? INFINITY : -INFINITY);
  if (isinf(X))
    return Beside == X
               ? X
               : copysign(ldexp(2 - ulpAt(Type, 1), Type->MaxExponent - 1), X);
  double Next = X + (IsUp ? 1 : -1) * ulpAt(Type, fmin(fabs(X), fabs(Beside)));
  return Next == 0 ? copysign(0, X) : rounded(Type, Next);
}

// Arguments.

static double uniform(double Low, double High) {
  return Low + (High - Low) * drand48();
}
static double eitherSign(double X) { return lrand48() & 1 ? X : -X; }

static double anyReal(const Format *Type) {
  double X = 0;
  switch (lrand48() % 7) {
  case 0:
    X = exp2(
        uniform(3 - Type->MaxExponent - Type->Precision, Type->MaxExponent));
    break;
  case 1:
    X = exp2(uniform(-14, 20));
    break;
  case 2:
    X = uniform(0, 2);
    break;
  case 3: // To where exp and tgamma leave the range.
    X = uniform(0, Type->MaxExponent * (lrand48() & 1 ? 0.35 : 1.2));
    break;
  case 4:
    X = 1 + eitherSign(exp2(uniform(-Type->Precision, -1)));
    break;
  case 5:
    X = round(exp2(uniform(0, 9))) / 4;
    break;
  case 6:
    X = round(exp2(uniform(0, 22))) * M_PI_2;
  }
  X = rounded(Type, eitherSign(X));
  return lrand48() % 4 ? X : neighbour(Type, X, lrand48() & 1);
}

static const double Wholes[] = {0,  1, -1,        2,       -2,     3,
                                -3, 4, 0x1000001, INT_MAX, INT_MIN};
enum { RealEdges = 36 };

static double realEdge(const Format *Type, int Index) {
  double Least = neighbour(Type, 0, true), Odd = ldexp(1, Type->Precision) - 1;
  // The last two come closest to a multiple of pi / 2.
  double Edges[RealEdges / 2] = {0,
                                 INFINITY,
                                 NAN,
                                 1,
                                 0.5,
                                 2,
                                 3,
                                 1.5,
                                 34.5,
                                 88,
                                 Odd,
                                 Least,
                                 7 * Least,
                                 leastNormal(Type),
                                 neighbour(Type, INFINITY, false),
                                 neighbour(Type, 1, false),
                                 0x1.f37c8ap95,
                                 0x1.6ac5b262ca1ffp849};
  return rounded(Type, Index & 1 ? -Edges[Index / 2] : Edges[Index / 2]);
}

// Judging.

static void compute(const Job *J, const double *Given, mpfr_t *Exact) {
  MPFR_DECL_INIT(X, 53);
  MPFR_DECL_INIT(Y, 53);
  MPFR_DECL_INIT(Z, 53);
  mpfr_t A[] = {{*X}, {*Y}, {*Z}};
  for (int I = 0; I < 3; ++I) {
    mpfr_set_d(A[I], Given[I], MPFR_RNDN);
    mpfr_setsign(A[I], A[I], signbit(Given[I]), MPFR_RNDN);
  }
  // No second result stands for any.
  mpfr_set_nan(Exact[1]);
  if (!J->IsMpfr)
    ((void (*)(mpfr_t *, mpfr_t *, const Format *))J->Oracle)(Exact, A,
                                                              &J->Type);
  else if (J->Takes[1])
    ((typeof(&mpfr_pow))J->Oracle)(Exact[0], A[0], A[1], MPFR_RNDN);
  else
    ((typeof(&mpfr_sin))J->Oracle)(Exact[0], A[0], MPFR_RNDN);
}

static bool isSpecial(double X) { return X == 0 || !isfinite(X); }

// In ulps, or infinite for a wrong special value.
static double errorOf(const Job *J, const double *Given, mpfr_t Exact,
                      double Got) {
  const Format *Type = &J->Type;
  double Near = mpfr_get_d(Exact, MPFR_RNDN);
  if (isnan(Near) || isnan(Got))
    return isnan(Near) && isnan(Got) ? 0 : INFINITY;
  if (J->MayFlush && Got == 0 && mpfr_regular_p(Exact) &&
      fabs(Near) < leastNormal(Type) + J->Ulps * ulpAt(Type, 0))
    return 0;
  if (Got == 0 && !J->HasFreeZeroSign && !signbit(Got) != !signbit(Near))
    return INFINITY;
  bool IsPrescribed =
      !mpfr_regular_p(Exact) ||
      ((isSpecial(Given[0]) || (J->Takes[1] && isSpecial(Given[1])) ||
        (J->Takes[1] && Given[0] == 1 && Near == 1)) &&
       !mpfr_cmp_d(Exact, rounded(Type, Near)));
  if (Got == rounded(Type, Near) && (isinf(Got) || IsPrescribed))
    return 0;
  if (IsPrescribed && !J->IsRelaxed)
    return INFINITY;
  // Infinity counts as the first number past the range.
  MPFR_DECL_INIT(Gap, 64);
  mpfr_set_d(Gap, isinf(Got) ? copysign(1, Got) : Got, MPFR_RNDN);
  mpfr_mul_2si(Gap, Gap, isinf(Got) ? Type->MaxExponent : 0, MPFR_RNDN);
  mpfr_sub(Gap, Gap, Exact, MPFR_RNDN);
  mpfr_div_d(Gap, Gap, ulpAt(Type, fmax(fabs(Near), J->LeastResult)),
             MPFR_RNDN);
  return fabs(mpfr_get_d(Gap, MPFR_RNDN));
}

// The tested code reads each argument as a vector, and reports its first lane.
// The other lanes hold earlier arguments.
static void callTested(const Job *J, const double *Given, double *Got) {
  static _Alignas(32) char Vectors[3][32];
  for (int I = 0; J->Takes[I]; ++I) {
    int Bits = J->Takes[I] == 'n' ? 32 : J->Type.Bits;
    if (Lean == 0)
      memmove(Vectors[I] + Bits / 8, Vectors[I], 32 - Bits / 8);
    if (J->Takes[I] == 'n')
      *(int *)Vectors[I] = Given[I];
    else if (Bits == 16)
      *(_Float16 *)Vectors[I] = Given[I];
    else if (Bits == 32)
      *(float *)Vectors[I] = Given[I];
    else
      *(double *)Vectors[I] = Given[I];
  }
  unsigned Mode = _mm_getcsr();
  _mm_setcsr(J->Flushes ? Mode | 0x8040 : Mode);
  J->Tested(Vectors, Got);
  _mm_setcsr(Mode);
}

enum { Leans = 3 };

static double worstOf(const Job *J, const double *Given, double Got[Leans][2]) {
  MPFR_DECL_INIT(First, 96);
  MPFR_DECL_INIT(Second, 96);
  mpfr_t Exact[] = {{*First}, {*Second}};
  compute(J, Given, Exact);
  if (J->IsRelaxed && !(fabs(mpfr_get_d(Exact[0], MPFR_RNDN)) <
                        ldexp(1, J->Type.MaxExponent - 2)))
    return 0;
  double Worst = 0;
  for (int I = 0; I < Leans; ++I) {
    Worst = fmax(Worst, errorOf(J, Given, Exact[0], Got[I][0]));
    if (!mpfr_nan_p(Exact[1]))
      Worst = fmax(Worst, errorOf(J, Given, Exact[1], Got[I][1]));
  }
  return Worst;
}

static double Worst;
static int Failures;

static void judge(const Job *J, const double *Given) {
  if (fabs(Given[0]) > J->MaxArgument ||
      (J->IsRelaxed &&
       !(isfinite(Given[0]) && isfinite(Given[1]) && isfinite(Given[2]))))
    return;
  double Got[Leans][2] = {0};
  for (Lean = 0; Lean < Leans; ++Lean)
    callTested(J, Given, Got[Lean]);
  double Error = worstOf(J, Given, Got);
  // Any subnormal argument may then count as a zero of either sign.
  Job Flushed = *J;
  Flushed.HasFreeZeroSign = true;
  for (int Choice = 1; J->MayFlush && Error > J->Ulps && Choice < 27;
       ++Choice) {
    double Other[3];
    for (int I = 0, Rest = Choice; I < 3; ++I, Rest /= 3)
      Other[I] =
          Rest % 3 && Given[I] != 0 && fabs(Given[I]) < leastNormal(&J->Type)
              ? (Rest % 3 == 1 ? 0.0 : -0.0)
              : Given[I];
    if (memcmp(Other, Given, sizeof Other))
      Error = fmin(Error, worstOf(&Flushed, Other, Got));
  }
  Worst = fmax(Worst, Error);
  if (Error > J->Ulps && ++Failures <= 4)
    fprintf(stderr, "%s(%a, %a, %a) gives %a or %a, and %a: %g ulps\n", J->Name,
            Given[0], Given[1], Given[2], Got[0][0], Got[1][0], Got[0][1],
            Error);
}

// Gives the greatest error.
double check(const Job *J) {
  const Format *Type = &J->Type;
  char Second = J->Takes[1];
  Worst = Failures = 0;
  srand48(J->Seed);
  for (int I = 0; I < RealEdges; ++I)
    for (int K = 0; K < (!Second         ? 1
                         : Second == 'n' ? COUNT(Wholes)
                                         : RealEdges);
         ++K)
      judge(J, (double[]){realEdge(Type, I),
                          !Second         ? 0
                          : Second == 'n' ? Wholes[K]
                                          : realEdge(Type, K),
                          0});
  // A long run has the time for every half.
  if (Type->Bits == 16 && !Second && J->Samples > 10000) {
    for (double X = -INFINITY; X < INFINITY; X = neighbour(Type, X, true))
      judge(J, (double[]){X, 0, 0});
    return Worst;
  }
  for (int I = 0; I < J->Samples; ++I) {
    double Given[3] = {anyReal(Type)};
    // Half of the exponents keep a power within the range.
    double Power = uniform(-1.2, 1) * Type->MaxExponent / log2(fabs(Given[0]));
    if (Second == 'n')
      Given[1] =
          round(I & 1 && fabs(Power) < INT_MAX ? Power : uniform(-40, 40));
    else if (Second)
      Given[1] = I & 1 ? rounded(Type, Power) : anyReal(Type);
    if (Second && J->Takes[2])
      Given[2] = I & 2 ? rounded(Type, -Given[0] * Given[1]) : anyReal(Type);
    judge(J, Given);
  }
  return Worst;
}
