// The regions of source-based coverage are stock Clang's. They go by where the
// tokens around a comment are, which Clang learns through the token watcher.
// DEFINE: %{dump} = -fprofile-instr-generate -fcoverage-mapping -Xclang -dump-coverage-mapping -c %s
// Stock Clang also has an empty region where one of its headers' macros stands.
// DEFINE: %{regions} = grep -Ev ' ([0-9]+:[0-9]+) -> \1 = #'
// RUN: clang-22 %{arm} %{dump} | %{regions} > stock && FileCheck %s --input-file stock
// RUN: %{cc} %{dump} | diff stock -
// RUN: clang-22 %{arm} -xc++ %{dump} | %{regions} > stock && %{cc} -xc++ %{dump} | diff stock -
#include <arm_neon.h>

// CHECK: Skipped,File 0, [[@LINE+4]]:1 -> [[@LINE+5]]:
int plain(int x) { // A comment after code.
  if (x > 1) /* And one */ x++; /* that runs
  on. */ x *= 2;

  // A line of its own.
#if 0
  x--;
#endif
  return x; // The end.
}

int lanes(const int *p, int x) {
  int32x4_t v = vld1q_s32(p); // A macro in stock Clang.
  if (x)
    v = vaddq_s32(v, v); // A function.
  return x > 1 && x < 5 ? x : 0;
}
