// The initialiser of a global needs the feature too.
// RUN: lanes-clang %{arm} -S -Xclang -verify %s -o /dev/null

#include <arm_neon.h>

extern uint32x4_t words;
uint32x4_t schedule = vsha256su0q_u32(words, words); // expected-error {{needs '+sha2'}}
