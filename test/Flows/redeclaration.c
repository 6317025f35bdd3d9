// A program may declare an intrinsic again, and it stays the intrinsic.
// RUN: %{cc} -Wall -Werror -c %s -o main.o && %{link-and-run} main.o
// RUN: %{cc} -Wall -Werror -xc++ -O2 -c %s -o main.o && %{link-and-run} main.o
// RUN: not %{cc} -DCONFLICT -c %s 2>&1 | FileCheck %s
#include <arm_neon.h>
#include <arm_sve.h>

int32x2_t vadd_s32(int32x2_t, int32x2_t);
extern int32x2_t vsub_s32(int32x2_t a, int32x2_t b);
inline int32x2_t vabs_s32(int32x2_t);
static int32x2_t vneg_s32(int32x2_t);
static inline __attribute__((always_inline)) int32x2_t vmul_s32(int32x2_t, int32x2_t), (vmvn_s32)(int32x2_t);
__attribute__((target("+sve"))) uint64_t svcntb(void);

static int32x2_t six(void) { return vdup_n_s32(6); }
int32x2_t vdup_n_s32(int32_t);
static __inline__ int32x2_t vdup_n_s32(int32_t);
static int32x2_t (*const negate)(int32x2_t) = vneg_s32;

#ifdef CONFLICT
// CHECK: error: conflicting types for 'vmax_s32'
int vmax_s32(int);
// CHECK: error: conflicting types for 'vorr_s32'
static int vorr_s32(int);
// CHECK: error: redefinition of the intrinsic 'vand_s32'
static int32x2_t vand_s32(int32x2_t a, int32x2_t b) { return a & b; }
#endif

int main(void) {
  int32x2_t vmin_s32(int32x2_t, int32x2_t);
  int32x2_t seven = vsub_s32(vadd_s32(six(), six()), vmin_s32(six(), vdup_n_s32(5)));
  return vget_lane_s32(vabs_s32(negate(vmul_s32(six(), seven))), 0) != 42;
}
