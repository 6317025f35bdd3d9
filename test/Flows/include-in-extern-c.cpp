// The headers may be included inside extern "C", overloads and all.
// RUN: %{cxx} -Wall -Wextra -Werror -I %S/Inputs -c %s -o main.o && %{link-and-run} main.o
extern "C" {
#include <arm_neon.h>
#include <arm_fp16.h>
#include <arm_sme.h>
#include <arm_neon_sve_bridge.h>
}
#include "kernel.c"

__attribute__((target("+sve"))) svfloat32_t overloads(svfloat32_t x, svint32_t y) {
  svbool_t all = svptrue_b32();
  return ::svadd_x(all, x, svcvt_f32_x(all, ::svadd_x(all, y, 1)));
}
