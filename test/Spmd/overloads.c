// Each element, lane count and index type finds its overload, and is lowered.
// DEFINE: %{lower} = lanes-clang -Werror -S -emit-llvm -o %t
// RUN: %{lower} %{arm} %s
// RUN: %{lower} --target=x86_64-linux-gnu -xc++ %s
// RUN: %{lower} --target=x86_64-linux-gnu -cl-std=CL1.2 -xcl %s

#include <lanes/spmd.h>

#ifdef __cplusplus
#define VECTOR(T, lanes) T __attribute__((vector_size(lanes * sizeof(T))))
#else
#define VECTOR(T, lanes) T __attribute__((ext_vector_type(lanes)))
#endif

#define CALLS(T, I, lanes)                                                     \
  {                                                                            \
    typedef VECTOR(T, lanes) Vector;                                           \
    typedef VECTOR(I, lanes) Index;                                            \
    Vector v = *(Vector *)p;                                                   \
    Index index = *(Index *)p;                                                 \
    v = lanes_gather((const T *)p, index, index > (I)0, v);                    \
    lanes_scatter((T *)p, index, v, v > (T)0);                                 \
    lanes_store((T *)p, lanes_load((T *)p, v > (T)0, v), index > (I)0);        \
  }

#ifdef __OPENCL_C_VERSION__
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define LONG_COUNTS(T)
typedef char Byte;
typedef half Half;
#else
#define LONG_COUNTS(T) CALLS(T, unsigned, 32) CALLS(T, long long, 64)
typedef signed char Byte;
typedef _Float16 Half;
#endif

#define TEST(name, T)                                                          \
  void name(void *p) {                                                         \
    CALLS(T, int, 2) CALLS(T, unsigned long, 3) CALLS(T, unsigned, 4)          \
    CALLS(T, long, 8) CALLS(T, int, 16) LONG_COUNTS(T)                         \
  }

TEST(s8, Byte) TEST(s16, short) TEST(s32, int) TEST(s64, long)
TEST(u8, unsigned char) TEST(u16, unsigned short) TEST(u32, unsigned) TEST(u64, unsigned long)
TEST(f16, Half) TEST(f32, float) TEST(f64, double)
