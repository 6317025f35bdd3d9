// Puts a function of ours in front of one in a static library.

#ifndef LANES_WRAP_H
#define LANES_WRAP_H

#include <type_traits>

/// The link sends each call of \p Symbol to \p Replacement, which can call
/// \p Original. The rest is the type of both; a method takes its object first.
/// CMake's lanes_wrap_symbols reads the symbols from the source.
#define LANES_WRAP(Symbol, Original, Replacement, ...)                         \
  std::type_identity_t<__VA_ARGS__> Original asm("__real_" Symbol),            \
      Replacement asm("__wrap_" Symbol)

#endif
