// arm_acle.h and empty assembly give what they give on Arm.
// RUN: clang-22 %{arm} -march=armv9-a -O1 %s && %{qemu} a.out > expected && wc -l expected | grep ^200
// RUN: %{lanes} %{for}=armv9-a -Wall -Werror -std=c99 %s && ./a.out | diff expected -
// RUN: %{lanes} %{for}=armv9-a -Wall -Werror -xc++ -O2 %s && ./a.out | diff expected -
// RUN: %{cc} -march=armv9-a -M %s | grep 'clang/22/include/arm_acle.h'
#include <arm_acle.h>
#include <arm_neon.h>
#include <arm_sve.h>
#include <stdio.h>

#define SHOW(Value) printf("%llx ", (unsigned long long)(Value))
#define SIZES(Name, ...) SHOW(Name(__VA_ARGS__)), SHOW(Name##l(__VA_ARGS__)), SHOW(Name##ll(__VA_ARGS__))
#define CRCS(Name) SHOW(Name##b(Step, X)), SHOW(Name##h(Step, X)), SHOW(Name##w(X >> 9, X)), SHOW(Name##d(~Step, X))

int main(void) {
  for (int Step = 0; Step < 200; ++Step) {
    uint64_t X = (int64_t)(Step * 0x9e3779b97f4a7c15u) >> Step % 64;
    CRCS(__crc32), CRCS(__crc32c), SHOW(__revsh(X));
    SIZES(__clz, X), SIZES(__cls, X), SIZES(__rbit, X), SIZES(__rev, X), SIZES(__rev16, X);
    SIZES(__ror, X, Step);
    __yield(), __dmb(15), __pld(&X);

    float32x4_t Floats = vdupq_n_f32(Step);
    svuint64_t Words = svdup_u64(X);
    __asm__("" : "+w"(Floats));
    __asm__ volatile("" : "+r"(X), "+w"(Words), "+w"(Floats) : "w"(1.5) : "memory");
    SHOW(Floats[3]), SHOW(Words[1]), SHOW(X), puts("");
  }
}
