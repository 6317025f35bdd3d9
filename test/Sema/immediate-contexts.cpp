// A bad immediate is found wherever code can hide, and once for each place.
// RUN: lanes-clang %{arm} -std=c++20 -ferror-limit=0 -fblocks -fopenmp-simd -c -o %t.o -Xclang -verify -Xclang -verify-ignore-unexpected=note %s
// RUN: %{plugin} %{arm} -std=c++20 -ferror-limit=0 -fblocks -fopenmp-simd -fsyntax-only -Xclang -verify -Xclang -verify-ignore-unexpected=note %s
#include <arm_neon.h>

extern int32x4_t v;
#define LANE(n) vgetq_lane_s32(v, n)

int global = LANE(4); // expected-error {{argument 2 ('lane') of 'vgetq_lane_s32' must be 0 to 3, not 4}}
int negative = LANE(-1); // expected-error {{not -1}}
int wraps = LANE((unsigned __int128)1 << 64); // expected-error {{not 18446744073709551616}} expected-warning 0+ {{changes value}}
int variable(int n) { return LANE(n); } // expected-error {{must be a constant integer: 0 to 3}}
void defaulted(int = LANE(5)); // expected-error {{not 5}}
struct Member { int m = LANE(6); }; // expected-error {{not 6}}
struct Made { int m; Made() : m(LANE(7)) {} }; // expected-error {{not 7}}
struct Friend { friend int pal(Friend) { return LANE(8); } }; // expected-error {{not 8}}
auto lambda = [copy = LANE(9)] { return copy + LANE(10); }; // expected-error {{not 9}} expected-error {{not 10}}
int local() { struct L { int f() { return LANE(11); } }; return 0; } // expected-error {{not 11}}
int block() { return ^{ return LANE(12); }(); } // expected-error {{not 12}}
int list[2][2] = {{0, LANE(13)}}; // expected-error {{not 13}}
void loop(int *p) {
#pragma omp simd
  for (int i = 0; i < 8; ++i)
    p[i] = LANE(14); // expected-error {{not 14}}
}

template <int N> int function() { return LANE(N); } // expected-error {{not 20}}
template <int N> int constant = LANE(N); // expected-error {{not 21}}
template <int N> struct Holder {
  static inline int shared = LANE(N + 1); // expected-error {{not 22}}
  int own = LANE(N + 2); // expected-error {{not 23}}
  static void take(int = LANE(N + 3)); // expected-error {{not 24}}
  int unused() { return LANE(N); }
};
template <class T> int same() { return LANE(sizeof(T) * 25); } // expected-error {{not 25}}
template <int N> int guarded() {
  if constexpr (N < 4)
    return LANE(N);
  return 0;
}
int use() {
  Holder<21> holder;
  Holder<21>::take();
  auto generic = [](auto x) { return LANE(sizeof x + 22); }; // expected-error {{not 26}}
  return function<3>() + function<20>() + constant<21> + Holder<21>::shared +
         same<char>() + same<bool>() + guarded<9>() + generic(0);
}
