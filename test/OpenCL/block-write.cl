// No block is written to a read-only image, although stock's opencl-c.h has that prototype.

// RUN: not lanes-clang --target=spir64 -cl-std=CL2.0 -fsyntax-only %s 2>&1 | FileCheck %s

// CHECK: [[@LINE+1]]:41: error: no matching function
void k(read_only image2d_t in, int n) { intel_sub_group_block_write_ui2(in, (int2)n, (uint2)n); }
