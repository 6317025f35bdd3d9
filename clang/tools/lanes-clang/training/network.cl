// Layers of a neural network, with halves, packed weights and sub-groups.

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define BLOCK 32

typedef struct {
  half scale;
  uchar nibbles[BLOCK / 2];
} Packed;

typedef struct {
  int size[4];
  ulong stride[4];
} Shape;

static global float *row_of(global char *base, const Shape *shape, int row) {
  int inner = row % shape->size[1], outer = row / shape->size[1];
  return (global float *)(base + inner * shape->stride[1] +
                          outer * shape->stride[2]);
}

inline float packed_dot(global const Packed *block, global const float *input) {
  float8 sum = 0;
#pragma unroll
  for (int i = 0; i < 2; ++i) {
    uchar8 bytes = vload8(i, block->nibbles);
    sum = mad(convert_float8(bytes & (uchar)15) - 8, vload8(i, input), sum);
    sum = mad(convert_float8(bytes >> (uchar)4) - 8, vload8(i + 2, input), sum);
  }
  return dot(sum.lo + sum.hi, (float4)(1)) * vload_half(0, &block->scale);
}

kernel void packed_product(global const Packed *weights,
                           global const float *input, global float *output,
                           int blocks, int rows) {
  int first = (get_group_id(0) * get_num_sub_groups() + get_sub_group_id()) * 2;
  float sums[2] = {0};
  for (int i = get_sub_group_local_id(); i < blocks;
       i += get_max_sub_group_size())
    for (int row = 0; row < 2; ++row)
      sums[row] +=
          packed_dot(weights + (first + row) * blocks + i, input + i * BLOCK);
  for (int row = 0; row < 2; ++row) {
    float total = sub_group_reduce_add(sums[row]);
    if (get_sub_group_local_id() == 0 && first + row < rows)
      output[first + row] = total;
  }
}

kernel void softmax(global char *data, Shape shape, float scale) {
  global float *row = row_of(data, &shape, get_group_id(0));
  int step = get_local_size(0);
  float peak = -INFINITY, sum = 0;
  for (int i = get_local_id(0); i < shape.size[0]; i += step)
    peak = fmax(peak, row[i] * scale);
  peak = work_group_reduce_max(peak);
  for (int i = get_local_id(0); i < shape.size[0]; i += step)
    sum += row[i] = exp(row[i] * scale - peak);
  sum = work_group_reduce_add(sum);
  for (int i = get_local_id(0); i < shape.size[0]; i += step)
    row[i] /= sum;
}

kernel void rotate_and_gate(global half4 *values, global const int *positions,
                            float base, float variance) {
  size_t i = get_global_id(0) + get_global_size(0) * get_global_id(1);
  float angle = positions[get_global_id(1)] *
                pow(base, -(float)get_global_id(0) / get_global_size(0));
  float cosine, sine = sincos(angle, &cosine);
  float4 x = convert_float4(values[i]) * rsqrt(variance + 1e-5f);
  x = x * cosine + (float4)(-x.y, x.x, -x.w, x.z) * sine;
  values[i] = convert_half4(0.5f * x * (1 + tanh(x + 0.04f * x * x * x)));
}

// A seeded mask, from rounds of the kind that hashes have.
__attribute__((reqd_work_group_size(64, 1, 1))) kernel void
drop_out(global uint4 *masks, ulong seed) {
  uint4 state = (uint4)(get_global_id(0), seed, seed >> 32, 0x9e3779b9);
#pragma unroll
  for (uint round = 0; round < 12; ++round) {
    state.xz += state.yw;
    state.yw = rotate(state.yw, (uint2)(round + 5, 29 - round)) ^ state.zx;
    state.x = bitselect(state.x, mul_hi(state.z, 0xd2511f53u), state.w);
  }
  masks[get_global_id(0)] = select((uint4)(0), state, state < 0x40000000);
}
