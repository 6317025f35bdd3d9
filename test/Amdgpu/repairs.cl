// Calls on which stock Clang's back end fails.
// RUN: lanes-clang %{amdgpu} -mcpu=gfx950 -S %s -o - | FileCheck %s

// CHECK-LABEL: {{^}}from_a_vector_register:
// CHECK:       v_readfirstlane_b32 [[VALUE:s[0-9]+]], v0
// CHECK:       s_setreg_b32 hwreg(HW_REG_MODE, 0, 1), [[VALUE]]
void from_a_vector_register(uint value) { __builtin_amdgcn_s_setreg(1, value); }

typedef __bf16 brains __attribute__((ext_vector_type(2)));

// CHECK-LABEL: {{^}}dot_product:
// CHECK:       v_dot2c_f32_bf16
float dot_product(brains a, brains b, float c) { return __builtin_amdgcn_fdot2c_f32_bf16(a, b, c, false); }
