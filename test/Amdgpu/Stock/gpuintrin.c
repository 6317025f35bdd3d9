// Clang's own <gpuintrin.h> gives stock's code, directly and from a precompiled header.
// DEFINE: %{flags} = --target=amdgcn-amd-amdhsa -mcpu=gfx1030 -nogpulib -ffreestanding -O2
// RUN: clang-22 %{flags} -include gpuintrin.h -S %s -o %t.stock
// RUN: lanes-clang %{flags} -include gpuintrin.h -S %s -o %t.ours && diff %t.stock %t.ours
// RUN: echo '#include <gpuintrin.h>' > %t.h && lanes-clang %{flags} -x c-header %t.h -o %t.pch
// RUN: lanes-clang %{flags} -include-pch %t.pch -S %s -o %t.ours && diff %t.stock %t.ours

__gpu_kernel void sum(uint32_t *out) {
  uint32_t index = __gpu_block_id(0) * __gpu_num_threads(0) + __gpu_thread_id(0);
  uint64_t lanes = __gpu_ballot(__gpu_lane_mask(), index < __gpu_num_blocks(1));
  __gpu_sync_threads();
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "agent");
  out[index] = __gpu_lane_sum_u32(lanes, out[index]) + __gpu_is_ptr_local(out);
}
