#include <stddef.h>
int sum(const int *values, size_t count) {
  int total = 0, unused;
  while (count--)
    total += *values++;
  return total;
}
