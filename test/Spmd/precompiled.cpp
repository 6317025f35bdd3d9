// The overloads come out of a precompiled header, and from inside a namespace.
// RUN: lanes-clang++ -O2 -xc++-header %s -o %t.pch
// RUN: lanes-clang++ -O2 -include-pch %t.pch %s -o %t && %t

#ifndef HEADER
#define HEADER
namespace library {
#include <lanes/spmd.h>
using Ints [[clang::ext_vector_type(2)]] = int;
template <typename T> auto both(const T *p, Ints index) {
  using Pair [[clang::ext_vector_type(2)]] = T;
  return lanes_gather(p, index, Ints(-1), Pair{});
}
} // namespace library
#else
int main() {
  using library::Ints;
  short from[] = {1, 2, 3};
  int to[3] = {};
  Ints read = __builtin_convertvector(library::both(from, Ints{2, 0}), Ints);
  library::lanes_scatter(to, Ints{1, 1}, read, read > 0);
  return library::lanes_gather(to, Ints{1, 0}, read > 0, read).x != 1;
}
#endif
