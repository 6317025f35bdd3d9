// Only a preprocessor that has the feature macros sees the kernel.
#ifdef __ARM_FEATURE_SVE
#include <arm_sve.h>
#include <stdio.h>
int main(void) { printf("lanes: %d\n", (int)svcntw()); }
#endif
