kernel void scale(global float *y, global const float *x, float a) {
  size_t at = get_global_id(0);
  y[at] = fma(a, x[at], y[at]);
}
