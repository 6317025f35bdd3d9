// The headers that only a native build needs.

// The plugin's configuration reads this before the source, for a native build under -E.
def : HeaderFile<"lanes/plugin_start.h", [
  Lines<"#pragma GCC system_header">, Lines<"#pragma lanes_native">]>;

// The scalar functions of arm_acle.h, which the feature macros promise. On Arm it is Clang's.
def Suffix : Axis;
class Spelt<string suffix, string text> : Term<suffix> { string Text = text; }
defvar Words = [Each<Suffix, [Spelt<"", "uint32_t">, Spelt<"l", "unsigned long">,
                              Spelt<"ll", "uint64_t">]>];

def : HeaderFile<"arm_acle.h", [
  Lines<[{
#ifndef __LANES_NATIVE__
#include_next <arm_acle.h>
#elif !defined __ARM_ACLE_H
#define __ARM_ACLE_H
#include <stdint.h>
#define __LANES_INLINE static __inline__ __attribute__((__unused__, __nodebug__))
__LANES_INLINE uint32_t __lanes_crc(uint32_t __sum, uint64_t __data, int __bits, uint32_t __divisor) {
  for (; __bits; --__bits, __data >>= 1)
    __sum = __sum >> 1 ^ ((__sum ^ __data) & 1 ? __divisor : 0);
  return __sum;
}
__LANES_INLINE int16_t __revsh(int16_t __x) { return (int16_t)__builtin_bswap16((uint16_t)__x); }
#define __dmb(__domain) __atomic_thread_fence(__ATOMIC_SEQ_CST)
#define __dsb(__domain) __atomic_thread_fence(__ATOMIC_SEQ_CST)
#define __isb(__domain) __atomic_signal_fence(__ATOMIC_SEQ_CST)
#define __pld(__address) __builtin_prefetch(__address)
#define __pldx(__writes, __level, __policy, __address) __builtin_prefetch(__address, __writes)
#define __pli(__address) ((void)(__address))
#define __plix(__level, __policy, __address) ((void)(__address))
}]>,
  Lines<"__LANES_INLINE void __{Op}(void) { __atomic_signal_fence(__ATOMIC_SEQ_CST); }",
        [Each<Op, !foreach(hint, ["nop", "yield", "wfe", "wfi", "sev", "sevl"], Spelt<hint, "">)>]>,
  Lines<"__LANES_INLINE uint32_t __crc32{Suffix}{Form}(uint32_t __sum, {Form.Text} __x) "
        "{ return __lanes_crc(__sum, __x, 8 * sizeof __x, {Suffix.Text}); }",
        [Each<Suffix, [Spelt<"", "0xedb88320">, Spelt<"c", "0x82f63b78">]>,
         Each<Form, [Spelt<"b", "uint8_t">, Spelt<"h", "uint16_t">,
                     Spelt<"w", "uint32_t">, Spelt<"d", "uint64_t">]>]>,
  Lines<[{
__LANES_INLINE unsigned __clz{Suffix}({Suffix.Text} __x) { return __builtin_clzg(__x, (int)(8 * sizeof __x)); }
__LANES_INLINE unsigned __cls{Suffix}({Suffix.Text} __x) { return __clz{Suffix}(__x >> (8 * sizeof __x - 1) ? ~__x : __x) - 1; }
__LANES_INLINE {Suffix.Text} __rbit{Suffix}({Suffix.Text} __x) { return __builtin_elementwise_bitreverse(__x); }
__LANES_INLINE {Suffix.Text} __rev{Suffix}({Suffix.Text} __x) { return __builtin_bswap64(__x) >> (64 - 8 * sizeof __x); }
__LANES_INLINE {Suffix.Text} __rev16{Suffix}({Suffix.Text} __x) { return (__x & 0xff00ff00ff00ff) << 8 | (__x >> 8 & 0xff00ff00ff00ff); }
__LANES_INLINE {Suffix.Text} __ror{Suffix}({Suffix.Text} __x, uint32_t __by) { return sizeof __x == 4 ? __builtin_rotateright32(__x, __by) : __builtin_rotateright64(__x, __by); }
}], Words>,
  Lines<"#undef __LANES_INLINE">,
  Lines<"#endif">]>;
