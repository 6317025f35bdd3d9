kernel void wave(global float *y, float step) {
  size_t at = get_global_id(0);
  y[at] = sin(step * at);
}
