// Highway pastes intrinsic names together and includes arm_neon.h under `#pragma clang attribute`.
#include "highway_ops.inc"
static_assert(HWY_TARGET == HWY_NEON, "NEON path not selected");
int main() { hwy::HWY_NAMESPACE::all(); return report("highway_neon"); }
