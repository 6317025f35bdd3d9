// Each writes or reads the first Count of eight ints, in a way that TSan and HWASan alone miss.
#include <arm_neon.h>
#include <arm_sve.h>
#include <lanes/spmd.h>
#include <string.h>

typedef int Ints __attribute__((ext_vector_type(8)));
static const Ints Places = {0, 1, 2, 3, 4, 5, 6, 7};

__attribute__((noinline)) static int touch(const char *Way, int *At, int Count) {
  svbool_t Active = svwhilelt_b32(0, Count);
  if (!strcmp(Way, "store"))
    svst1(Active, At, svindex_s32(0, 1));
  if (!strcmp(Way, "gather"))
    return svaddv(Active, svld1_gather_index(Active, At, svindex_s32(0, 1)));
  if (!strcmp(Way, "neon"))
    vst3_lane_s32(At + Count - 3, (int32x2x3_t){0}, 1);
  if (!strcmp(Way, "spmd-store"))
    lanes_store(At, Places, Places < Count);
  if (!strcmp(Way, "spmd-scatter"))
    lanes_scatter(At, 7 - Places, Places, 7 - Places < Count);
  return 0;
}
