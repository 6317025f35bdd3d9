// The helpers compose a mode with no feature, and arm_sve.h has them too.
// RUN: lanes-clang %{arm} -include arm_neon.h -O1 -S -emit-llvm %s -o - | FileCheck %s
// RUN: lanes-clang %{arm} -include arm_sve.h -O1 -S -emit-llvm %s -o - | FileCheck %s
// RUN: clang-22 %{arm} -include arm_neon.h -O1 -S -emit-llvm %s -o - | FileCheck %s

// CHECK: ret i64 [[#0x15FE55C049]]
fpm_t set(void) {
  fpm_t mode = __arm_fpm_init();
  mode = __arm_set_fpm_src1_format(mode, __ARM_FPM_E4M3);
  mode = __arm_set_fpm_src2_format(mode, __ARM_FPM_E4M3);
  mode = __arm_set_fpm_dst_format(mode, __ARM_FPM_E4M3);
  mode = __arm_set_fpm_overflow_mul(mode, __ARM_FPM_SATURATE);
  mode = __arm_set_fpm_overflow_cvt(mode, __ARM_FPM_SATURATE);
  mode = __arm_set_fpm_lscale(mode, 0x55);
  mode = __arm_set_fpm_nscale(mode, -2);
  return __arm_set_fpm_lscale2(mode, 0x15);
}

// Only the bits outside every field remain.
// CHECK: ret i64 [[#0x803E00]]
fpm_t clear(void) {
  fpm_t mode = -1;
  mode = __arm_set_fpm_src1_format(mode, __ARM_FPM_E5M2);
  mode = __arm_set_fpm_src2_format(mode, __ARM_FPM_E5M2);
  mode = __arm_set_fpm_dst_format(mode, __ARM_FPM_E5M2);
  mode = __arm_set_fpm_overflow_mul(mode, __ARM_FPM_INFNAN);
  mode = __arm_set_fpm_overflow_cvt(mode, __ARM_FPM_INFNAN);
  mode = __arm_set_fpm_lscale(mode, 0);
  mode = __arm_set_fpm_nscale(mode, 0);
  return __arm_set_fpm_lscale2(mode, 0);
}

// A streaming function may use them.
// CHECK: ret i64 64
__attribute__((target("+sme"))) fpm_t streaming(void) __arm_streaming {
  return __arm_set_fpm_dst_format(__arm_fpm_init(), __ARM_FPM_E4M3);
}
