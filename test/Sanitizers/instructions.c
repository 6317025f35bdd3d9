// An interleaving store, a gather and a load under a counter each call the run-time library.
// DEFINE: %{check} = -march=armv9-a+sve2p1 -O1 -S -o - %s | FileCheck %s
// RUN: %{cc} -fsanitize=address %{check} -DLOAD=__asan_report_load_n -DSTORE=__asan_report_store_n
// RUN: %{cc} -fsanitize=kernel-address %{check} \
// RUN:   -DLOAD=__asan_loadN_noabort -DSTORE=__asan_storeN_noabort
// RUN: %{cc} -fsanitize=hwaddress %{check} -DLOAD=__hwasan_loadN -DSTORE=__hwasan_storeN
// RUN: %{cc} -fsanitize=thread %{check} -DLOAD=__tsan_read_range -DSTORE=__tsan_write_range
// RUN: %{cc} -fsanitize=memory -fsanitize-memory-track-origins -march=armv9-a+sve2p1 -O2 -c %s

// Other sanitizers change nothing here.
// RUN: %{cc} -fsanitize=leak -march=armv9-a+sve2p1 -O1 -S -o ours.s %s
// RUN: clang-22 %{arm} -march=armv9-a+sve2p1 -O1 -S -o - %s | diff - ours.s
#include <arm_neon.h>
#include <arm_sve.h>

// CHECK-LABEL: interleave:
// CHECK: #48
// CHECK: bl [[STORE]]{{$}}
void interleave(uint8_t *To, uint8x16x3_t Pixels) { vst3q_u8(To, Pixels); }

// CHECK-LABEL: gather:
// CHECK: bl [[LOAD]]{{$}}
svfloat32_t gather(svbool_t Active, const float *Table, svuint32_t Places) {
  return svld1_gather_index(Active, Table, Places);
}

// CHECK-LABEL: pair:
// CHECK-COUNT-2: bl [[LOAD]]{{$}}
svint8x2_t pair(svcount_t Active, const int8_t *From) { return svld1_x2(Active, From); }
