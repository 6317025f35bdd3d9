kernel void brighten(global float *y, float gamma) {
  size_t at = get_global_id(0);
  y[at] = pow(y[at], gamma);
}
