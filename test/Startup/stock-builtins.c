// Clang's own target builtins are registered late, and still all work.
// RUN: lanes-clang %{arm} -O2 -S -o - %s | FileCheck %s --check-prefix=ARM
// RUN: lanes-clang --target=aarch64_be-linux-gnu -ffreestanding -O2 -S -o - %s | FileCheck %s --check-prefix=ARM
// RUN: lanes-clang %{arm} -E %s | FileCheck %s --check-prefix=SEEN
// RUN: lanes-clang --target=x86_64-linux-gnu -O2 -S -o - %s | FileCheck %s --check-prefix=HOST

#ifdef __aarch64__
#include <arm_acle.h>
#include <arm_neon.h>
#if __has_builtin(__builtin_neon_vhaddq_v) && !__has_builtin(__builtin_neon_nothing)
// SEEN: int seen;
int seen;
#endif
// ARM: rbit w0, w0
unsigned reversed(unsigned x) { return __rbit(x); }
// ARM: shadd
int32x4_t mean(int32x4_t a, int32x4_t b) { return vhaddq_s32(a, b); }
#else
// HOST: rdtsc
unsigned long long now(void) { return __builtin_ia32_rdtsc(); }
#endif
