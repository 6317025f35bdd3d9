// The manual's small library needs its own folders and one line elsewhere.
// This builds a copy of the plugin, which takes minutes.

// REQUIRES: full
// RUN: rm -rf %t && mkdir -p %t && cd %{source}
// RUN: cp -r CMakeLists.txt LICENSE.txt clang include lib llvm test utils %t
// RUN: cp -r docs/examples/library/* %t && cd %t
// RUN: sed -i '1a LANES_LIBRARY(fields)' include/lanes/Libraries.def
// RUN: cmake -G Ninja -B build -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ \
// RUN:   -DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG -DLANES_TUNE=OFF > log
// RUN: cmake --build build --target LanesPlugin -j2 > log
// RUN: clang --config=build/share/lanes/lanes.cfg -O1 -S -emit-llvm %s -o - | FileCheck %s
// RUN: not clang --config=build/share/lanes/lanes.cfg -fsyntax-only -DWRONG %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=WRONG
// RUN: rm -rf %t

#include <fields.h>

// CHECK: icmp ult i32 %0, 16
// CHECK: call void @llvm.assume
// CHECK: shl {{.*}}i32 %0, 8
unsigned place(unsigned value) { return field_make(value, 8, 4); }

#ifdef WRONG
// WRONG: [[@LINE+1]]:{{.*}} error: this field ends outside its word
unsigned spills(unsigned value) { return field_make(value, 30, 4); }
// WRONG: [[@LINE+1]]:{{.*}} error: argument 3 ('width') of 'field_make_u32' must be 1 to 32, not 0
unsigned empty(unsigned value) { return field_make_u32(value, 0, 0); }
#endif
