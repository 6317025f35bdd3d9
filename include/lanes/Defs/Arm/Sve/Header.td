// The text of arm_sve.h.

def : ArmHeader<"arm_sve.h", "__ARM_SVE_H", [
  Lines<[{
#include <lanes/arm_types.h>
#ifndef __cplusplus
#include <stdbool.h>
#endif
typedef __SVBool_t svbool_t;
typedef __SVCount_t svcount_t;
typedef __SVBfloat16_t svbfloat16_t;
typedef __SVMfloat8_t svmfloat8_t;
}]>,
  Lines<"typedef __SVInt{T.Bits}_t sv{T.Acle};", [Each<T, SignedInts>]>,
  Lines<"typedef __SVUint{T.Bits}_t sv{T.Acle};", [Each<T, UnsignedInts>]>,
  Lines<"typedef __SVFloat{T.Bits}_t sv{T.Acle};", [Each<T, Floats>]>,
  Lines<"typedef __clang_{V.Spelling} {V.Spelling};",
        [Each<T, SveStorage>, Each<N, [x2, x3, x4]>, Let<V, Tuple<Sv<T>, N>>]>,
  Lines<"typedef __clang_svboolx{N}_t svboolx{N}_t;", [Each<N, [x2, x4]>]>,

  Lines<"enum svpattern { SV_POW2,">,
  Lines<"  SV_VL{N},",
        [Each<N, !foreach(n, [1, 2, 3, 4, 5, 6, 7, 8, 16, 32, 64, 128, 256], Count<n>)>]>,
  Lines<"  SV_MUL4 = 29, SV_MUL3, SV_ALL };">,
  Lines<[{
enum svprfop {
  SV_PLDL1KEEP, SV_PLDL1STRM, SV_PLDL2KEEP, SV_PLDL2STRM, SV_PLDL3KEEP, SV_PLDL3STRM,
  SV_PSTL1KEEP = 8, SV_PSTL1STRM, SV_PSTL2KEEP, SV_PSTL2STRM, SV_PSTL3KEEP, SV_PSTL3STRM
};
}]>,
  Marker]>;
