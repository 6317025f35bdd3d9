// Under -no-canonical-prefixes our headers are found by the path that ran the compiler.
// RUN: rm -rf %t && mkdir -p %t/bin && cd %t && ln -s %{build} kit
// RUN: kit/bin/lanes-clang %{arm} -no-canonical-prefixes -M %s | FileCheck %s
// RUN: kit/bin/lanes-clang %{arm} -no-canonical-prefixes -fno-integrated-cc1 -M %s | FileCheck %s
// CHECK: {{ }}kit/lib/lanes/include/arm_neon.h

// RUN: kit/bin/lanes-clang %{arm} -no-canonical-prefixes -canonical-prefixes -M %s | FileCheck %s --check-prefix=REAL
// A lone link has no headers beside it, and still gets ours.
// RUN: ln -s %{build}/bin/lanes-clang bin/cc
// RUN: bin/cc %{arm} -no-canonical-prefixes -M %s | FileCheck %s --check-prefix=REAL
// REAL: {{ }}/{{.*}}/lib/lanes/include/arm_neon.h
#include <arm_neon.h>
