// Steps of a photograph's development, on images.

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE |
                             CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

typedef enum { LINEAR, GAMMA, LOGARITHMIC, TABLE } Curve;

typedef struct {
  float4 rows[3];
  float gamma, grey, saturation, twist;
  Curve curve;
} Settings;

inline float4 transform(float4 pixel, constant float4 *rows) {
  return (float4)(dot(rows[0], pixel), dot(rows[1], pixel), dot(rows[2], pixel),
                  pixel.w);
}

inline float look_up(read_only image2d_t table, float x) {
  int place = clamp((int)(x * 0x10000), 0, 0xffff);
  return read_imagef(table, nearest, (int2)(place & 0xff, place >> 8)).x;
}

float4 to_polar(float4 pixel) {
  float4 root = pixel > 0.009f ? cbrt(pixel) : 7.8f * pixel + 0.14f;
  float a = 500 * (root.x - root.y), b = 200 * (root.y - root.z);
  float hue = atan2(b, a) / (2 * M_PI_F);
  return (float4)(root.y, hypot(a, b), hue < 0 ? hue + 1 : hue, pixel.w);
}

kernel void develop(read_only image2d_t in, write_only image2d_t out,
                    read_only image2d_t table, constant Settings *settings,
                    int width, int height) {
  const int x = get_global_id(0), y = get_global_id(1);
  if (x >= width || y >= height)
    return;
  float4 pixel =
      transform(read_imagef(in, nearest, (int2)(x, y)), settings->rows);
  switch (settings->curve) {
  case GAMMA:
    pixel.xyz = pow(fmax(pixel.xyz, 0), (float3)(settings->gamma));
    break;
  case LOGARITHMIC:
    pixel = log2(fmax(pixel / settings->grey, 0x1p-16f)) * settings->gamma;
    break;
  case TABLE:
    pixel.x = look_up(table, pixel.x);
    pixel.y = look_up(table, pixel.y);
    pixel.z = isfinite(pixel.z) ? native_powr(pixel.z, settings->gamma) : 0;
    break;
  default:
    break;
  }
  float4 polar = to_polar(pixel);
  float angle = fmod(polar.z + settings->twist, 1) * 2 * M_PI_F;
  pixel.yz = polar.y * settings->saturation * (float2)(cos(angle), sin(angle));
  write_imagef(out, (int2)(x, y), pixel);
}

kernel void smooth(read_only image2d_t in, write_only image2d_t out,
                   local float4 *tile, int width, int height, int radius,
                   float sharpness) {
  const int2 at = (int2)(get_global_id(0), get_global_id(1));
  const int2 group = (int2)(get_local_size(0), get_local_size(1));
  const int2 inner = (int2)(get_local_id(0), get_local_id(1));
  const int pitch = group.x + 2 * radius, area = pitch * (group.y + 2 * radius);
  for (int i = mad24(inner.y, group.x, inner.x); i < area;
       i += group.x * group.y)
    tile[i] = read_imagef(in, nearest,
                          at - inner - radius + (int2)(i % pitch, i / pitch));
  barrier(CLK_LOCAL_MEM_FENCE);
  if (at.x >= width || at.y >= height)
    return;
  local float4 *centre = tile + (inner.y + radius) * pitch + inner.x + radius;
  float4 sum = 0;
  float total = 0;
  for (int j = -radius; j <= radius; ++j)
    for (int i = -radius; i <= radius; ++i) {
      float4 other = centre[j * pitch + i], change = other - *centre;
      float weight = exp(-dot(change, change) * sharpness) / (1 + abs(i * j));
      sum += weight * other;
      total += weight;
    }
  write_imagef(out, at, total > 0 ? sum / total : *centre);
}

// A mosaic has one colour at each place, by a pattern of 2 x 8.
static int colour_at(int row, int column, uint pattern) {
  return pattern >> (((row & 7) * 2 + (column & 1)) * 2) & 3;
}

kernel void demosaic(read_only image2d_t in, global float4 *out,
                     global uint *clipped, uint pattern, int width) {
  const int x = get_global_id(0), y = get_global_id(1);
  float sums[4] = {0}, counts[4] = {0};
  for (int j = -1; j <= 1; ++j)
    for (int i = -1; i <= 1; ++i) {
      int colour = colour_at(y + j, x + i, pattern);
      sums[colour] += read_imageui(in, nearest, (int2)(x + i, y + j)).x;
      counts[colour] += 1;
    }
  float4 pixel = vload4(0, sums) / fmax(vload4(0, counts), 1);
  if (any(pixel > 65000))
    atomic_inc(clipped);
  out[mad24(y, width, x)] = sqrt(pixel);
}
