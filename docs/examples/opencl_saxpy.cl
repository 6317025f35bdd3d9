// Two kernels that become a code object with one command:
//
//   lanes-clang --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 opencl_saxpy.cl -o saxpy.hsaco

kernel void saxpy(float a, global const float *x, global float *y, uint count) {
  size_t i = get_global_id(0);
  if (i < count)
    y[i] = fma(a, x[i], y[i]);
}

kernel void wave(float step, global float *y, uint count) {
  size_t i = get_global_id(0);
  if (i < count)
    y[i] = sin(step * i);
}
