// Control-flow integrity lets a call through a pointer to an intrinsic pass,
// unless the type is wrong.
// DEFINE: %{cfi} = -flto -fvisibility=hidden -fsanitize=cfi-icall -fuse-ld=lld
// RUN: %{cc} %{cfi} -O2 %{kernel} -o full && %{lowered} full && %{qemu} ./full
// RUN: %{cc} %{cfi} -flto=thin -xc++ %{kernel} -o thin && %{qemu} ./thin
// RUN: %{cc} -fsanitize=kcfi -c %{kernel} && %{link-and-run} kernel.o
// RUN: %{cc} -mbranch-protection=standard -c %{kernel} && %{link-and-run} kernel.o
// RUN: %{cc} %{cfi} %s -o wrong && ulimit -c 0 && not --crash %{qemu} ./wrong
#include <arm_neon.h>

uint32x2_t (*volatile wrong)(int) = (uint32x2_t (*)(int))vdup_n_s32;
int main(void) { return vget_lane_u32(wrong(0), 0); }
