// Makes a library choose its Arm kernels in a native build. The system's headers
// come first, since they need to know the real processor.
#ifdef __cplusplus
#include <algorithm>
#include <atomic>
#include <complex>
#include <functional>
#include <memory>
#include <vector>
#endif
#include <fenv.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#undef __x86_64__
#undef __x86_64
#undef __amd64__
#undef __amd64
#undef __MMX__
#undef __SSE__
#undef __SSE2__
#define __aarch64__ 1

// Eigen prefetches with assembly.
__asm__(".macro prfm operands:vararg\n.endm");
