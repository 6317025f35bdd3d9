// A pack's intrinsics are checked as the built-in ones are.

// RUN: rm -rf %t && mkdir %t && lanes-tblgen %S/Inputs/every.td -o %t/every.lanes
// DEFINE: %{cc} = lanes-clang %{arm} -I %t -fplugin-arg-lanes-pack=%t/every.lanes -S -o /dev/null
// RUN: not %{cc} %s -DIMMEDIATE 2>&1 | FileCheck %s --check-prefix=IMMEDIATE
// RUN: not %{cc} %s 2>&1 | FileCheck %s --check-prefix=FEATURE
// RUN: %{cc} %s -march=armv8-a+crc

#include "every.h"

#ifdef IMMEDIATE
// IMMEDIATE: checks.c:[[@LINE+1]]:{{.*}} error: argument 2 ('lane') of 'pick' must be 0 or 2, not 1
short lane(const short *P) { return pick(P, 1); }
#endif

// FEATURE: checks.c:[[@LINE+1]]:{{.*}} error: 'checksum' needs '+crc'
unsigned sum(unsigned A) { return checksum(A, A); }
