// Sanitizers see the memory that an intrinsic touches. This reads the IR or
// runs in trap mode; the folder Sanitizers runs the checks.
// DEFINE: %{ir} = %{cc} -S -emit-llvm %s -o -
// RUN: %{ir} -fsanitize=address | FileCheck %s -DLOAD=__asan_report_load -DSTORE=__asan_report_store
// RUN: %{ir} -fsanitize=thread | FileCheck %s -DLOAD=read_range -DSTORE=write_range
// RUN: for kind in address hwaddress memory thread dataflow; do \
// RUN:   %{cc} -O1 -fsanitize=$kind -c %{kernel} && %{lowered} kernel.o || exit 1; done
// RUN: %{cc} -fsanitize=undefined,integer,local-bounds -fsanitize-trap=all -c %{kernel}
// RUN: %{link-and-run} kernel.o
// RUN: %{cc} -xc++ -O2 -fsanitize=undefined -fno-sanitize=vptr -fsanitize-trap=all -c %{kernel}
// RUN: %{link-and-run} kernel.o
#include <arm_neon.h>

// CHECK-LABEL: define {{.*}} @copy
// CHECK: call {{.*}}[[LOAD]]
// CHECK: call {{.*}}[[STORE]]
void copy(int32_t *to, const int32_t *from) { vst1q_s32(to, vld1q_s32(from)); }
