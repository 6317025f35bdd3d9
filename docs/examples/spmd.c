// The squared length of each point, and a colour for it from a table.
//   lanes-clang -O2 -Rpass=lanes -Rpass-missed=lanes spmd.c && ./a.out

#include <lanes/spmd.h>
#include <stdio.h>

typedef float Floats __attribute__((ext_vector_type(4)));
typedef int Ints __attribute__((ext_vector_type(4)));

void shade(const float *xyz, const int *palette, int *colours, int count) {
  for (int i = 0; i < count; i += 4) {
    Ints point = i + (Ints){0, 1, 2, 3}, on = point < count;
    Floats x = lanes_gather(xyz, 3 * point, on, (Floats)0);
    Floats y = lanes_gather(xyz, 3 * point + 1, on, (Floats)0);
    Floats z = lanes_gather(xyz, 3 * point + 2, on, (Floats)0);
    Ints length = __builtin_convertvector(x * x + y * y + z * z, Ints);
    Ints colour = lanes_gather(palette, length, length < 4, (Ints)-1);
    lanes_scatter(colours, point, colour, on);
  }
}

int main(void) {
  float xyz[] = {0, 0, 0, 1, 0, 0, 1, 1, 0, 5, 5, 5, 1, 1, 1};
  int palette[] = {10, 20, 30, 40}, colours[5];
  shade(xyz, palette, colours, 5);
  for (int i = 0; i < 5; ++i)
    printf("%d%c", colours[i], i < 4 ? ' ' : '\n');
}
