// Highway's scalable SVE2 back end. The checksum depends on the vector length.
#include "highway_ops.inc"
static_assert(HWY_TARGET == HWY_SVE2, "SVE2 path not selected");
int main() { hwy::HWY_NAMESPACE::all(); return report("highway_sve"); }
