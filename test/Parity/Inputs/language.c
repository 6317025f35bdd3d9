/* Something of each edition of C, with comments after code and a few warnings. */
#include <stdarg.h>
#include <stddef.h>

#define SQUARE(x) ((x) * (x)) /* A macro has regions of its own. */
#pragma push_macro("SQUARE")
#undef SQUARE
#pragma pop_macro("SQUARE")

struct packet { unsigned kind : 3, size : 13; union { long whole; char bytes[8]; } body; };
enum colour { red, green = 5, blue };
typedef int (*folder)(int, int);

/* With no header, these names are the program's. */
typedef struct { float lane[4]; } float32x4_t;
typedef struct { float32x4_t val[2]; } float32x4x2_t;
static float vaddq_f32(float32x4x2_t pair) { return pair.val[0].lane[1] + pair.val[1].lane[2]; }
int svptrue_b8, lanes_gather, get_global_id;
float first(float32x4x2_t pair) { return vaddq_f32(pair); }

int fold(folder step, int count, ...) {
  va_list rest; /* After a declaration. */
  int total = 0, unused;
  va_start(rest, count);
  while (count-- > 0) /* After a condition. */
    total = step(total, SQUARE(va_arg(rest, int)));
  va_end(rest);
  return total;
}

int classify(const struct packet *p, enum colour c, unsigned limit) {
  switch (c) {
  case red: if (p->body.whole < 0) goto fail; /* Falls through. */
  case green: return (int)p->body.whole < limit && __builtin_popcount(p->size);
  }
#if 0
  skipped();
#endif
  return offsetof(struct packet, body);
fail:
  return -1;
}

#if __STDC_VERSION__ >= 199901L
static inline _Bool odd(long long n) { return n & 1; }
double _Complex turn(int n, const double m[restrict n][n]) {
  double row[n]; // A line comment.
  for (int i = 0; i < n; ++i)
    row[i] = odd(i) ? __builtin_sqrt(m[i][i]) : (struct packet){.size = 3}.size;
  return __builtin_complex(row[0], row[n - 1]);
}
#endif

#if __STDC_VERSION__ >= 201112L
_Static_assert(_Alignof(struct packet) == _Alignof(long), "aligned");
_Thread_local _Atomic int counter;
int next(void) { return _Generic(1.0f, float: ++counter, default: 0); }
#endif

#if __STDC_VERSION__ >= 202311L
constexpr unsigned mask = 0b1010'1010;
enum small : unsigned char { one = 1 };
[[nodiscard]] bool wide(_BitInt(77) n, typeof(mask) *p) {
  auto shifted = n << one;
  return p != nullptr && (shifted & mask);
}
#endif
