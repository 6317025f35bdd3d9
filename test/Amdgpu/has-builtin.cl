// __has_builtin follows our gates both ways, whether compiling or only preprocessing.
// RUN: lanes-clang %{amdgpu} -mcpu=gfx1100 -DON_GFX1100=1 -fsyntax-only %s
// RUN: lanes-clang %{amdgpu} -mcpu=gfx1100 -DON_GFX1100=1 -E %s -o %t
// RUN: lanes-clang %{amdgpu} -mcpu=gfx1250 -DON_GFX1100=0 -fsyntax-only %s
// RUN: lanes-clang %{amdgpu} -mcpu=gfx1250 -DON_GFX1100=0 -E %s -o %t
// RUN: %{plugin} %{amdgpu} -mcpu=gfx1250 -DON_GFX1100=0 -fsyntax-only %s

#if __has_builtin(__builtin_amdgcn_image_gather4_lz_o_2d_v4f32_f32) != ON_GFX1100
#error a name that Clang lacks
#endif

#if __has_builtin(__builtin_amdgcn_s_waitcnt) != ON_GFX1100
#error a name that Clang claims for every GPU
#endif

#if __has_builtin(__builtin_amdgcn_trig_preopf)
#error a name that no GPU has
#endif

#define HAS(name) __has_builtin(__builtin_amdgcn_##name)
#if HAS(s_cluster_barrier) == ON_GFX1100 || !HAS(s_barrier)
#error a pasted name
#endif

void after_the_question(void) { __builtin_amdgcn_s_barrier(); }
_Static_assert(HAS(s_barrier) && HAS(s_waitcnt) == ON_GFX1100, "in an expression, after a call");
