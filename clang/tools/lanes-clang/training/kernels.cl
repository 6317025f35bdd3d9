// Kernels of the kinds that OpenCL programs hold.

kernel void matrix_product(global const float *a, global const float *b,
                           global float *c, int n) {
  local float left[16][16], right[16][16];
  int x = get_local_id(0), y = get_local_id(1);
  int column = get_global_id(0), row = get_global_id(1);
  float sum = 0;
  for (int tile = 0; tile < n; tile += 16) {
    left[y][x] = a[row * n + tile + x];
    right[y][x] = b[(tile + y) * n + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < 16; ++k)
      sum = mad(left[y][k], right[k][x], sum);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[row * n + column] = sum;
}

kernel void tone_map(global const float *in, global uchar4 *out,
                     global uint *histogram, constant float *weights, int width,
                     int radius) {
  int x = get_global_id(0), y = get_global_id(1);
  if (x >= width)
    return;
  float4 sum = 0;
  for (int j = -radius; j <= radius; ++j)
    for (int i = -radius; i <= radius; ++i) {
      float4 pixel = vload4((y + j) * width + clamp(x + i, 0, width - 1), in);
      if (dot(pixel, pixel) > 1)
        pixel.xyz = normalize(pixel.zyx) / sqrt(fabs(pixel.w) + 1);
      sum += weights[abs(i) + abs(j)] * pixel;
    }
  sum =
      mix(sum, (float4)(pow(sum.x, 0.45f), exp(sum.y), log(sum.z), cos(sum.w)),
          0.5f);
  uchar4 bytes = convert_uchar4_sat(fmax(sum, 0.0f) * 255);
  atomic_inc(&histogram[bytes.x % (uint)radius]);
  out[y * width + x] = bytes;
}
