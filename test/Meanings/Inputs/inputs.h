// Seeded values for arguments, most of them at an edge of some kind. No
// expression draws two numbers, as compilers may order the draws differently.
#include <stdint.h>
#include <string.h>

// One page between two that fault, low enough for 32-bit base addresses.
enum { PageBytes = 4096 };
static char *const Memory = (char *)0x10001000;
static int VectorBytes;
static uint64_t State;

static uint64_t next(void) {
  uint64_t Mixed = State += 0x9e3779b97f4a7c15u;
  Mixed = (Mixed ^ Mixed >> 32) * 0xd6e8feb86659fd93u;
  Mixed = (Mixed ^ Mixed >> 32) * 0xd6e8feb86659fd93u;
  return Mixed ^ Mixed >> 32;
}

enum { Corners = 0, Mixed = 7, Styles };

static uint64_t integer(int Bits, int Style) {
  uint64_t Any = next(), Other = next(), Sign = 1ull << (Bits - 1);
  uint64_t Ends[] = {0, 1, -1, Sign, Sign, Sign - 1, Sign + 1};
  uint64_t Power = 1ull << Any % Bits;
  switch (Style) {
  case Corners: return Ends[Any % 7];
  case 1: return (Other & 4 ? -Power : Power) + Other / 8 % 3 - 1; // Saturation bounds.
  case 2: return Any % (2 * Bits + 7) - Bits - 3;                  // Shifts.
  case 3: return Any % (VectorBytes * 8 / Bits << Other % 3 | 2);  // Indices.
  case 4: return (Other | 1) * Power;                              // Ties.
  case 5: return (uint64_t)((int64_t)(Other << (64 - Bits)) >> (63 - Any % Bits));
  default: return Any;
  }
}

static uint64_t floatingPoint(int Bits, int FractionBits, int Style) {
  uint64_t Any = next(), Other = next(), Fraction = next();
  int64_t Top = (1ll << (Bits - 1 - FractionBits)) - 1, One = Top / 2, Exponent;
  uint64_t Half = 1ull << (FractionBits - 1), Bit = 1ull << Other % FractionBits;
  uint64_t Ends[] = {0, 0, 0, 1, -1, Half};
  int Bounds[] = {-1, 0, 7, 8, 15, 16, 23, 31, 32, 52, 63, 64};
  int Narrower[] = {-150, -127, -26, -15, 14, 126};
  switch (Style) {
  case Corners: // Zeros, subnormals, infinities, and both kinds of NaN.
    Exponent = (int64_t[]){0, 0, Top, Top, One, One + 1, 1, Top - 1}[Any % 8];
    Fraction = Ends[Other % 6];
    break;
  case 1: // Where integers run out.
    Exponent = One + Bounds[Any % 12] - (Other & 1);
    Fraction = (Other & 1 ? -1 - Fraction % 2 : Fraction % 2);
    break;
  case 2: // Halves and quarters.
    Exponent = One - 2 + Any % 7;
    Fraction &= 7ull << (FractionBits - 3);
    break;
  case 3: // Where this format or a narrower one runs out.
    Exponent = Any & 64 ? One + Narrower[Other % 6] + Any % 4 : Other & 1 ? Any % 3 : Top - 1 - Any % 3;
    Fraction &= Any & 128 ? -Bit : -1;
    Fraction >>= Exponent ? 0 : Any / 256 % FractionBits + 64 - FractionBits;
    break;
  case 4: // Ties of a conversion, a sum or a product, and their neighbours.
    Exponent = One + 2 - (Any & 1 ? Any / 2 % 4 : Any / 2 % (2 * FractionBits));
    Fraction = ((Any & 256 ? Fraction & -Bit : 0) | Bit) + (Any & 512 ? Any / 1024 % 3 - 1 : 0);
    break;
  case 5: Exponent = One - 3 + Any % 10; break;
  default: Exponent = Any % (Top + 1);
  }
  Exponent = Exponent < 0 ? 0 : Exponent > Top ? Top - 1 : Exponent;
  return Any >> 63 << (Bits - 1) | (uint64_t)Exponent << FractionBits | (Fraction & (2 * Half - 1));
}

// Every third round comes near the end of memory.
static uint64_t address(int Alignment, int Round) {
  uint64_t Any = next(), Reach = VectorBytes << next() % 4 >> 1;
  uint64_t Offset = Round % 3 == 2 ? PageBytes - 1 - Any % Reach : PageBytes / 2 - Any % 64;
  return (uintptr_t)Memory + PageBytes - (PageBytes - Offset + Alignment - 1) / Alignment * Alignment;
}

static void fillPredicate(char *To, int Bytes, int Style) {
  int Prefix = next() % (VectorBytes + 1);
  memset(To, 0, Bytes);
  for (int Lane = 0; Lane < VectorBytes; ++Lane) {
    uint64_t Any = next();
    int Choices[] = {1, 0, Lane < Prefix, Lane < Prefix, Lane >= Prefix, Any % VectorBytes < 4,
                     Any % 16, Any % 2};
    To[Lane / 8] |= !!Choices[Style] << Lane % 8;
  }
}

// Kind: I integer, F float, B bfloat, r any bits, 1 bool, P predicate, Q one
// with its first lane active, M a value of the FFR, * pointer, A addresses,
// u and s unsigned and signed offsets, v a count of vectors, 2 to 4 the address of
// structures with that many fields.
static void fill(char *To, int Bytes, char Kind, int LaneBytes, int Round) {
  int Style = next() % Styles;
  if (Kind == 'P' || Kind == 'Q') {
    fillPredicate(To, Bytes, Style);
    To[0] |= Kind == 'Q';
    return;
  }
  if (Kind == 'M') {
    memset(To, 0, Bytes);
    memset(To, -1, Style % 2 ? VectorBytes / 8 : next() % (VectorBytes / 8 + 1));
    return;
  }
  // All the arguments meet at their corners in every fourth round.
  Style = Round % 4 ? Style : Corners;
  int Step = strchr("*234", Kind) || LaneBytes > 8 ? 8 : LaneBytes;
  for (char *End = To + Bytes; To < End; To += Step) {
    int Own = Style == Mixed ? next() % Mixed : Style;
    uint64_t Value = next();
    switch (Kind) {
    case 'I': Value = integer(8 * Step, Own); break;
    case 'F': Value = floatingPoint(8 * Step, Step == 2 ? 10 : Step == 4 ? 23 : 52, Own); break;
    case 'B': Value = floatingPoint(16, 7, Own); break;
    case '1': Value %= 2; break;
    case '*': Value = address(LaneBytes, Round); break;
    // No structure lies across the end of memory, where QEMU 7.2 aborts.
    case '2': case '3': case '4': Value = address(LaneBytes * (Kind - '0'), Round); break;
    case 'A': Value = address(1, Round % 3 == 2 && Value % 4 ? 0 : Round); break;
    case 'u': Value %= 100; break;
    case 's': Value = Value % 200 - 100; break;
    case 'v': Value = Value % 6 - 3; break;
    }
    memcpy(To, &Value, Step);
  }
}
