#include <limits.h>
#include <stdint.h>
#pragma GCC poison INT_MAX forbidden __builtin_clz
int forbidden = __builtin_clz(INT_MAX);
#define UINT8_MAX 7
int typo(int x) { return __builtin_popcont(x); }
#ifdef __aarch64__
int own_typo(int x) { return __builtin_arm_rbitt(x); }
#elif defined __x86_64__
int own_typo(void) { return __builtin_ia32_rdtsk(); }
#endif
int __builtin_abs;
uint32_t unknown(uint33_t x) { return missing + 1 }
