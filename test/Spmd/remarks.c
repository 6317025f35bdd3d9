// Each access says what it became, and why.
// DEFINE: %{remarks} = lanes-clang -ffreestanding -O2 -Rpass=lanes -Rpass-missed=lanes -c %s -o %t
// RUN: %{remarks} %{arm} -Xclang -verify=expected,neon
// RUN: %{remarks} --target=x86_64-linux-gnu -march=x86-64-v4 -Xclang -verify=expected,avx

#include <lanes/spmd.h>

typedef float Floats __attribute__((ext_vector_type(8)));
typedef int Ints __attribute__((ext_vector_type(8)));
typedef long Longs __attribute__((ext_vector_type(8)));
static const Ints lane = {0, 1, 2, 3, 4, 5, 6, 7}, all = -1;

static Floats inlined(float *p, Ints index) {
  // expected-remark@+1 {{gather became a plain load: its indices are consecutive}}
  return lanes_gather(p, index, all, (Floats)0);
}

void regular(float *p, int i, Floats *out) {
  Floats v = *out;
  Ints mask = v > 0;
  // expected-remark@+1 {{gather became a load and a broadcast: the lanes that may be on have the same index}}
  v += lanes_gather(p, (Ints)i, mask, v);
  v += inlined(p, i + lane);
  // expected-remark@+1 {{gather became wide loads and a shuffle: its indices have a stride of 2}}
  v += lanes_gather(p, 2 * lane, all, v);
  // expected-remark@+1 {{scatter became a masked store: its indices are consecutive}}
  lanes_scatter(p, i + lane, v, mask);
  // expected-remark@+1 {{store became nothing: every lane is off}}
  lanes_store(p, v, ~all);
  // neon-remark@+2 {{store became a load, a select and a store}}
  // avx-remark@+1 {{store became a masked store}}
  lanes_store_blend(p + 99, v, mask);
}

void neighbours(float *p, Floats *v) {
  // expected-remark@+1 2 {{gather became a plain load and a shuffle, one for 2 neighbours: its indices have a stride of 2}}
  *v = lanes_gather(p, 2 * lane, all, *v) * lanes_gather(p + 1, 2 * lane, all, *v);
}

void irregular(float *p, int i, Longs *index, Floats *v) {
  // neon-remark@+2 {{gather became a load for each lane: its indices follow no known pattern}}
  // avx-remark@+1 {{gather became the target's gather, with 32-bit offsets: its indices follow no known pattern}}
  *v = lanes_gather(p, *index & 0xffff, all, *v);
  // neon-remark@+2 {{scatter became a store for each lane: its indices are not a constant distance apart}}
  // avx-remark@+1 {{scatter became the target's scatter, with 32-bit offsets: its indices are not}}
  lanes_scatter(p, lane * i, *v, all);
  // expected-remark@+1 {{its indices are too far apart}}
  *v = lanes_gather(p, lane * 50, all, *v);
}
