// An immediate outside its set of values is an error that states the set.
// RUN: lanes-clang %{amdgpu} -mcpu=gfx942 -fsyntax-only -Xclang -verify %s
// RUN: %{plugin} %{amdgpu} -mcpu=gfx942 -fsyntax-only -Xclang -verify %s

void control(uint x) {
  __builtin_amdgcn_s_sleep(127);
  __builtin_amdgcn_s_sleep(65537); // expected-error {{argument 1 ('units') of '__builtin_amdgcn_s_sleep' must be 0 to 127, not 65537}}
  __builtin_amdgcn_s_setprio(3);
  __builtin_amdgcn_s_setprio(9);       // expected-error {{must be 0 to 3, not 9}}
  __builtin_amdgcn_s_setprio(0x10001); // expected-error {{must be 0 to 3, not 65537}} expected-warning {{changes value}}
  __builtin_amdgcn_s_setreg(70000, x); // expected-error {{must be 0 to 65535, not 70000}}
  __builtin_amdgcn_sched_barrier(1 << 20); // expected-error {{must be 0 to 2047 or -2048 to -1, not 1048576}}
  __builtin_amdgcn_sched_barrier(~8);
  __builtin_amdgcn_sched_group_barrier(~(8U | 0x400), 1, 0);
  __builtin_amdgcn_sched_barrier(~0x800); // expected-error {{not -2049}}
  __builtin_amdgcn_iglp_opt(9);            // expected-error {{must be 0 to 3, not 9}}
}

void lanes(global int *v, global ulong *mask, int strategy) {
  v[0] = __builtin_amdgcn_ds_swizzle(v[0], 0xffff);
  v[1] = __builtin_amdgcn_mov_dpp(v[1], 0x101, 15, 15, true);
  v[2] = __builtin_amdgcn_mov_dpp(v[2], 0x1ff, 15, 15, true); // expected-error {{('control')}}
  v[3] = __builtin_amdgcn_mov_dpp(v[3], 0x101, 16, 15, true); // expected-error {{('row_mask') of '__builtin_amdgcn_mov_dpp' must be 0 to 15}}
  v[3] = __builtin_amdgcn_mov_dpp(v[3], 0x101, ~1, ~0U, true);
  *mask = __builtin_amdgcn_uicmp(v[0], v[1], 99);             // expected-error {{must be 32 to 41, not 99}}
  v[4] = __builtin_amdgcn_wave_reduce_add_u32(v[4], strategy); // expected-error {{must be a constant integer: 0 to 2}}
}

void matrices(global float4 *c, float a) {
  *c = __builtin_amdgcn_mfma_f32_4x4x1f32(a, a, *c, 4, 15, 7);
  *c = __builtin_amdgcn_mfma_f32_4x4x1f32(a, a, *c, 8, 0, 0); // expected-error {{('cbsz')}}
}

void memory(global void *from, local void *to, __amdgpu_buffer_rsrc_t buffer, constant char *scope) {
  __builtin_amdgcn_global_load_lds(from, to, 0, 0, 0); // expected-error {{must be 1, 2 or 4, not 0}}
  __builtin_amdgcn_raw_buffer_store_b32(0, buffer, 0, 0, 1 << 31);
  __builtin_amdgcn_raw_buffer_store_b32(0, buffer, 0, 0, 128); // expected-error {{must be any bits of 0x8000001b, not 128}}
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "planet");        // expected-error {{not "planet"}}
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, scope);           // expected-error {{must be a string literal}}
  __builtin_amdgcn_fence(__ATOMIC_RELAXED, "agent");         // expected-error {{must be 2 to 5, not 0}}
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "agent", "local", "disk"); // expected-error {{argument 4 ('spaces')}}
}
