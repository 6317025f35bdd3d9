#include <arm_sve.h>
#include <stdio.h>
#include <stdlib.h>

int sum(int value);

int main(int count, char **words) {
  int value = atoi(words[1]);
  printf("sum: %d\n", sum(value));
  return sum(value) != value * SCALE * svcntw();
}
