#include <arm_sve.h>

svint32_t add(svint32_t a, svint32_t b) { return svqadd_s32(a, b); }
