// A NEON tuple is declared only when it is named, and is the type that stock Clang's header gives.
// RUN: for flags in "-x c" "-x c++" "-x c++ -DSPACE" "-x c -DPACKED" "-x c++ -DFORWARD" "-x c++ -DLINKAGE"; do \
// RUN:   clang-22 %{arm} $flags -Wall -Werror -O1 -S %s -o %t.stock && \
// RUN:   lanes-clang %{arm} $flags -Wall -Werror -O1 -S %s -o - | diff %t.stock - || exit 1; \
// RUN: done
//
// RUN: lanes-clang %{arm} -g -c %s -o %t.o && llvm-dwarfdump -n int16x8x3_t -c %t.o | FileCheck %s --check-prefix=DEBUG
// DEBUG: DW_TAG_structure_type
// DEBUG: DW_AT_byte_size (0x30)
// DEBUG: DW_AT_decl_file ({{.*}}arm_types.h")
// DEBUG: DW_AT_name ("val")
// DEBUG: DW_AT_type ({{.*}} "int16x8_t[3]")
//
// RUN: lanes-clang %{arm} -x c -fsyntax-only -Xclang -print-stats %s 2>&1 | FileCheck %s --check-prefix=COUNT
// COUNT: {{^ *[0-9]}} Record decls
//
// The messages are those for the lines themselves, which -Wsystem-headers has Clang read.
// RUN: for language in c c++; do \
// RUN:   not lanes-clang %{arm} -x $language -DWRONG -fsyntax-only %s 2> %t.late && \
// RUN:   not lanes-clang %{arm} -x $language -DWRONG -fsyntax-only -Wsystem-headers -w %s 2>&1 | diff %t.late - && \
// RUN:   FileCheck %s < %t.late || exit 1; \
// RUN: done

#if defined SPACE
#include <stdint.h>
namespace simd {
#include <arm_neon.h>
}
using namespace simd;
#elif defined PACKED
#pragma pack(push, 1)
#include <arm_neon.h>
#pragma pack(pop)
#elif defined LINKAGE
extern "C" {
#include <arm_neon.h>
}
#else
#ifdef FORWARD
struct int16x8x3_t;
#endif
#include <arm_neon.h>
#endif

// What holds at the first use has no say.
#pragma pack(push, 2)
#define TUPLE(vector, count) vector##x##count##_t
unsigned long alignment(void) { return __alignof__(TUPLE(poly8x16, 2)); }
#pragma pack(pop)

int16x8x3_t swapped(struct int16x8x3_t in) {
  int16x8x3_t out = {{in.val[2], in.val[1], in.val[0]}};
  return out;
}

unsigned long hidden(void) {
  {
    typedef char uint8x8x4_t;
    if (sizeof(uint8x8x4_t) != 1)
      return 0;
  }
  return sizeof(uint8x8x4_t);
}

float32x2_t unnamed(const float *from) { return vld2_f32(from).val[1]; }

#ifdef __cplusplus
struct Pair : float64x2x2_t {
  using float64x2x2_t::float64x2x2_t;
  float64x2_t second() const;
};
float64x2_t Pair::second() const { return val[1]; }
static_assert(__is_trivial(int8x8x2_t) && __is_aggregate(int8x8x2_t) && __is_pod(int8x8x2_t));
constexpr uint32x2x2_t zeros = {};
uint32x2x2_t copy(uint32x2x2_t &to) { return to = zeros; }
#endif

#ifdef WRONG
// CHECK: error: redefinition of 'uint64x2x4_t'
// CHECK: arm_types.h:{{.*}} note: previous definition is here
struct uint64x2x4_t { int mine; };
// CHECK: did you mean 'bfloat16x8x3_t'?
bfloat16x8x3t misspelt;
// CHECK: error: no member named 'vals' in '{{(struct )?}}int64x1x2_t'
void member(int64x1x2_t pair) { (void)pair.vals; }
// CHECK: error: typedef redefinition with different types
typedef int int32x4x4_t;
#endif
