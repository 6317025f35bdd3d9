// SSE to SSE4.2 carried out by NEON intrinsics, many with computed immediates.
#include <simde/x86/sse4.2.h>
#include "sum.h"
#ifndef SIMDE_ARM_NEON_A64V8_NATIVE
#error NEON path not selected
#endif
#define EAT(e) do { __typeof__(e) r = (e); mix(&r, sizeof r); } while (0)
#define I(op) EAT(simde_mm_##op(a, b))
#define K(op, k) EAT(simde_mm_##op(a, k))
#define F(op) EAT(simde_mm_##op##_ps(x, y)); EAT(simde_mm_##op##_pd(p, q))
#define W(op) I(op##_epi8); I(op##_epi16); I(op##_epi32)
#define S(op) I(op##_epi8); I(op##_epi16); I(op##_epu8); I(op##_epu16)
int main(void) {
  for (int round = 0; round < 50; round++) {
    simde__m128i a, b;
    float f[8];
    fill(&a, sizeof a), fill(&b, sizeof b), fillf(f, 8);
    simde__m128 x = simde_mm_loadu_ps(f), y = simde_mm_loadu_ps(f + 4);
    simde__m128d p = simde_mm_cvtps_pd(x), q = simde_mm_cvtps_pd(y);
    W(add); W(sub); W(cmpeq); W(cmpgt); W(unpacklo); W(unpackhi); W(sign); W(min); W(max); S(adds); S(subs);
    I(avg_epu8); I(avg_epu16); I(madd_epi16); I(maddubs_epi16); I(mulhi_epi16); I(mulhi_epu16); I(mulhrs_epi16);
    I(mul_epu32); I(mul_epi32); I(mullo_epi32); I(sad_epu8); I(shuffle_epi8); I(packs_epi16); I(packs_epi32);
    I(packus_epi16); I(packus_epi32); I(hadd_epi16); I(hadds_epi16); I(hsub_epi32); I(cmpgt_epi64); I(testz_si128);
    K(slli_epi16, 3); K(srli_epi32, 7); K(srai_epi16, 5); K(srli_epi64, 33); K(slli_si128, 5); K(srli_si128, 11);
    K(shuffle_epi32, 0x1b); K(shufflelo_epi16, 0x4e); K(extract_epi8, 9); K(extract_epi16, 3); K(extract_epi64, 1);
    EAT(simde_mm_alignr_epi8(a, b, 7)); EAT(simde_mm_blend_epi16(a, b, 0xa5)); EAT(simde_mm_blendv_epi8(a, b, a));
    EAT(simde_mm_movemask_epi8(a)); EAT(simde_mm_cvtepi8_epi32(a)); EAT(simde_mm_crc32_u32(round, rnd_state));
    F(add); F(mul); F(div); F(min); F(max); F(cmplt); F(hadd); F(addsub); F(unpackhi);
    EAT(simde_mm_sqrt_ps(x)); EAT(simde_mm_rcp_ps(x)); EAT(simde_mm_rsqrt_ps(x)); EAT(simde_mm_floor_ps(x));
    EAT(simde_mm_cvtps_epi32(x)); EAT(simde_mm_dp_ps(x, y, 0xf1));
  }
  return report("simde_x86");
}
