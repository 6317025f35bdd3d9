// The procedure call standard names the vector types without any header.
// RUN: lanes-clang %{arm} -Werror -S -emit-llvm %s -o - | FileCheck %s

// CHECK: define {{.*}}<4 x i16> @same(<4 x i16>
__Uint16x4_t same(__Uint16x4_t v) { return v; }
