// Windows code knows arm_neon.h as arm64_neon.h. Other targets have no such header.
// RUN: lanes-clang --target=aarch64-pc-windows-msvc -ffreestanding -O2 -S %s -o - | FileCheck %s
// RUN: lanes-clang --target=aarch64-w64-mingw32 -ffreestanding -O2 -S %s -o - | FileCheck %s
// RUN: %{plugin} --target=aarch64-pc-windows-msvc -ffreestanding -O2 -S %s -o - | FileCheck %s
// RUN: not lanes-clang %{arm} -fsyntax-only %s 2>&1 | FileCheck %s --check-prefix=LINUX
// LINUX: 'arm64_neon.h' file not found

#include <arm64_neon.h>

// CHECK: ld1 { v0.16b, v1.16b, v2.16b, v3.16b }, [x0]
uint8x16x4_t load(const uint8_t *p) { return vld1q_u8_x4(p); }
