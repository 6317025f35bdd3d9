// A call that waits for its immediate is checked too.
// RUN: for level in -O0 -O2; do %{cc} -fplugin-arg-lanes-late-immediates -fsanitize=address $level \
// RUN:   -S -o - %s | FileCheck %s --implicit-check-not allow.sanitize || exit 1; done
// CHECK: bl __asan_report_store_n
#include <arm_neon.h>

void put(uint64_t *To, uint64x2x3_t Fields, int Lane) { vst3q_lane_u64(To, Fields, Lane); }
