// Flags that reach past the front end behave as in stock Clang.
// RUN: lanes-clang %{arm} -O2 -S -o - -mllvm -aarch64-neon-syntax=apple %s | FileCheck %s --check-prefix=APPLE
// APPLE: add.4s
// RUN: not lanes-clang %{arm} -c -o %t.o -mllvm -no-such-option %s 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: Unknown command line argument '-no-such-option'

// RUN: lanes-clang %{arm} -O2 -c -o %t.o -ftime-report %s 2>&1 | FileCheck %s --check-prefix=TIMES
// TIMES: Pass execution timing report
// RUN: lanes-clang %{arm} -c -o %t.o -ftime-trace=%t.json %s && FileCheck %s --check-prefix=TRACE < %t.json
// TRACE: "name":"Total Frontend"

// RUN: lanes-clang %{arm} -c -o %t.o -fno-integrated-cc1 %s && llvm-objdump -d %t.o | FileCheck %s --check-prefix=OBJECT
// OBJECT: add v0.4s

// RUN: lanes-clang %{arm} --analyze -o %t.plist %s 2>&1 | FileCheck %s --check-prefix=ANALYZER
// ANALYZER: warning: Division by zero

// RUN: not lanes-clang %{arm} -S -o - %s > /dev/full
// RUN: not lanes-clang --version > /dev/full
#include <arm_neon.h>

int32x4_t twice(int32x4_t v) { return vaddq_s32(v, v); }
int broken(void) { int zero = 0; return 1 / zero; }
