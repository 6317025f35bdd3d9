// In C++ for OpenCL the builtins are found by every kind of look-up.

// RUN: lanes-clang --target=amdgcn-amd-amdhsa -mcpu=gfx900 -cl-std=clc++2021 -O1 -S -emit-llvm \
// RUN:   %s -o - | FileCheck %s

namespace maths {
using ::floor;
struct fixed {};
int fabs(fixed);
} // namespace maths

template <class T> T twice_rounded(T x) { return rint(x) * 2; }

struct counter {
  int set_bits() const { return popcount(bits); }
  int bits;
};

extern "C" {
// CHECK-LABEL: @qualified(
// CHECK: @llvm.ceil.f32
float qualified(float ceil) { return ::ceil(ceil); }

// CHECK-LABEL: @imported(
// CHECK: @llvm.floor.f64
double imported(double x) { return maths::floor(x); }

// CHECK-LABEL: @beside_a_namespace(
// CHECK: @llvm.fabs.f32
float beside_a_namespace(float x) {
  using namespace maths;
  return fabs(x);
}

// CHECK-LABEL: @instantiated(
// CHECK: @llvm.rint.v4f32
float4 instantiated(float4 x) { return twice_rounded(x); }

// CHECK-LABEL: @member(
// CHECK: @llvm.ctpop.i32
int member(int x) { return counter{x}.set_bits(); }
}
