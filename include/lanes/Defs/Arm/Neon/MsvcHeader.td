// Microsoft's name for arm_neon.h.

def : HeaderFile<"arm64_neon.h", [Lines<[{
#if defined(_WIN32) && (defined(__aarch64__) || defined(__arm64ec__))
#include <arm_neon.h>
#else
#include_next <arm64_neon.h>
#endif
}]>]>;
