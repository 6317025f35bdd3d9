// Images need no library, and a GPU that cannot serve them says so at the call.

// DEFINE: %{gpu} = --target=amdgcn-amd-amdhsa -cl-std=CL2.0 -Xclang -cl-ext=+cl_khr_gl_msaa_sharing %s
// RUN: for gpu in gfx700 gfx803 gfx906 gfx1010 gfx11-generic gfx1201; do for level in 0 2; do \
// RUN:   lanes-clang %{gpu} -mcpu=$gpu -O$level -Werror -o %t.hsaco || exit; done; done
// RUN: lanes-clang %{gpu} -mcpu=gfx1100 -O2 -S -o - | FileCheck %s
// RUN: %{plugin} %{gpu} -mcpu=gfx1100 -O2 -nogpulib -S -o - | FileCheck %s
// RUN: lanes-clang %{gpu} -mcpu=gfx700 -O2 -S -emit-llvm -o - | FileCheck %s --check-prefix=IR
// RUN: not lanes-clang %{gpu} -mcpu=gfx942 -o %t.none 2>&1 | FileCheck %s --check-prefixes=NO-UNIT,NO-LEVELS
// RUN: not lanes-clang %{gpu} -mcpu=gfx1250 -o %t.none 2>&1 | FileCheck %s --check-prefixes=NO-UNIT,NO-LEVELS
// RUN: not lanes-clang %{gpu} -mcpu=gfx90a -o %t.none 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NO-LEVELS --implicit-check-not=error:
// RUN: lanes-clang %{gpu} -nogpulib -S -emit-llvm -o - | FileCheck %s --check-prefix=ANY-GPU

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

constant sampler_t smooth = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;

// CHECK-LABEL: {{^}}halve:
// CHECK: image_sample_lz {{.*}} dmask:0xf dim:SQ_RSRC_IMG_2D
// CHECK: image_store {{.*}} dmask:0xf dim:SQ_RSRC_IMG_2D
// ANY-GPU: call {{.*}} @_Z15get_image_width
// ANY-GPU: call {{.*}} @__translate_sampler_initializer
kernel void halve(read_only image2d_t in, write_only image2d_t out) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  // NO-UNIT: images.cl:[[@LINE+1]]:14: error: 'get_image_width' is not available on gfx
  if (at.x < get_image_width(out))
    write_imagef(out, at, read_imagef(in, smooth, convert_float2(at) * 2 + 1));
}

// The sampler's third word, 1 << 26, has the unit choose the nearest level.
// IR-LABEL: @level(
// IR: image.sample.l.2d{{.*}} <4 x i32> <i32 {{[0-9]+}}, i32 {{[0-9]+}}, i32 67108864, i32 0>
kernel void level(read_only image2d_t in, global float4 *p) {
  sampler_t nearest = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_NEAREST;
  // NO-LEVELS: images.cl:[[@LINE+1]]:8: error: 'read_imagef' is not available on gfx
  *p = read_imagef(in, nearest, p->xy, p->z);
}

// Before gfx8 the unit has no halves.
// IR-LABEL: @halves(
// IR: call <4 x float> @llvm.amdgcn.image.load.3d
// IR: fptrunc <4 x float>
// IR: fpext <4 x half>
// IR: @llvm.amdgcn.struct.buffer.store.format.v4f32
kernel void halves(read_only image3d_t in, write_only image1d_buffer_t out, int4 at) {
  write_imageh(out, at.w, read_imageh(in, at));
}

// ROCm has no multisampled images to compare with.
// IR-LABEL: @samples(
// IR: and i32 {{.*}}, 15
// IR: shl {{.*}} i32 {{-?}}1,
// IR: image.load.2darraymsaa.f32{{.*}}(i32 1, i32 5, i32 6, i32 7, i32 %
kernel void samples(read_only image2d_array_msaa_depth_t in, global float *p) {
  *p = read_imagef(in, (int4)(5, 6, 7, 8), get_image_num_samples(in) - 1);
}
