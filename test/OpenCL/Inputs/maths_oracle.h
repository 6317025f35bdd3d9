#include <mpfr.h>
#include <stdbool.h>

typedef struct {
  int Bits, Precision, MaxExponent;
} Format;

// The next number of the format above or below X.
double neighbour(const Format *Type, double X, bool IsUp);
