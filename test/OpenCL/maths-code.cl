// The code of the maths on amdgcn, and the options that steer it.

// DEFINE: %{asm} = lanes-clang --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -S %s -o -
// RUN: %{asm} | FileCheck %s --check-prefixes=CHECK,PLAIN
// RUN: %{asm} -cl-fp32-correctly-rounded-divide-sqrt | FileCheck %s --check-prefix=ROUNDED
// RUN: %{asm} -cl-denorms-are-zero | FileCheck %s --check-prefix=FLUSH
// RUN: %{asm} -cl-fast-relaxed-math | FileCheck %s --check-prefixes=CHECK,RELAXED

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// PLAIN-LABEL: {{^}}root:
// PLAIN-NOT: v_fma
// PLAIN: s_setpc
// ROUNDED-LABEL: {{^}}root:
// ROUNDED: v_sqrt_f32
// ROUNDED: v_fma
// ROUNDED-LABEL: {{^}}shared_root:
float root(float x) { return sqrt(x); }

// A reciprocal of the shared root would err by more than 2 ulps.
// PLAIN-LABEL: {{^}}shared_root:
// PLAIN: v_rsq_f32
float2 shared_root(float x) { return (float2)(rsqrt(x), sqrt(x)); }

// FLUSH-LABEL: {{^}}inverse_root:
// FLUSH-NOT: v_cndmask
// FLUSH: s_setpc
// PLAIN-LABEL: {{^}}inverse_root:
// PLAIN: v_cndmask
float inverse_root(float x) { return rsqrt(x); }

// PLAIN-LABEL: {{^}}power:
// PLAIN: v_frexp_mant_f32
// RELAXED-LABEL: {{^}}power:
// RELAXED-NOT: v_frexp
// RELAXED: v_log_f32
float power(float x, float y) { return pow(x, y); }

// RUN: %{asm} -O0 -emit-llvm | FileCheck %s --check-prefix=EXACT --implicit-check-not=__ocml_log2
// RUN: %{asm} -O0 -emit-llvm -cl-fast-relaxed-math | FileCheck %s --check-prefix=ROUGH --implicit-check-not=__ocml_pow
// EXACT: call {{.*}} @__ocml_powr_f64
// EXACT: call {{.*}} @__ocml_pown_f64
// ROUGH-COUNT-2: call {{.*}} @__ocml_exp2_f64
double double_powers(double x, double y, int n) { return powr(x, y) * pown(y, n); }

// PLAIN-LABEL: {{^}}exponent:
// PLAIN: v_cndmask
// RELAXED-LABEL: {{^}}exponent:
// RELAXED-NOT: v_cndmask
// RELAXED: s_setpc
double exponent(double x) { return logb(x); }

// The exponent is known only after inlining.
static float raised(float x, float y) { return pow(x, y); }
// CHECK-LABEL: {{^}}square:
// CHECK-NOT: v_
// CHECK: v_mul_f32_e32 v0, v0, v0
// CHECK-NEXT: s_setpc
float square(float x) { return raised(x, 2); }

// CHECK-LABEL: {{^}}cube:
// CHECK-NOT: v_exp
// CHECK: s_setpc
double2 cube(double2 x) { return pown(x, 3); }

// Only a huge angle pays for doubles.
// CHECK-LABEL: {{^}}sine:
// CHECK-NOT: f64
// CHECK: s_cbranch
// CHECK: v_trig_preop_f64
float sine(float x) { return sin(x); }

// CHECK-LABEL: {{^}}half_sine:
// CHECK-NOT: f64
// CHECK: s_setpc
half half_sine(half x) { return sin(x); }

// Constant arguments take the same types through a lowering as variables do.
// CHECK-LABEL: {{^}}of_constants:
// CHECK: v_mov_b32_e32 v0, 0xc1200000
float of_constants(global float *out) {
  return sign(-2.f) * pown(2.f, 3) + modf(INFINITY, out) - pow(2.f, 1.f);
}
