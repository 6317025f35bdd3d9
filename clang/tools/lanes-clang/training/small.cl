// Stands for the smallest kernels.
kernel void negate(global int *values, uint count) {
  if (get_global_id(0) < count)
    values[get_global_id(0)] *= -3;
}
