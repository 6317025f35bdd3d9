// A pack's meanings come before the built-in ones. Each of these is wrong only at an edge, and
// the comparison catches it.
// RUN: rm -rf %t && mkdir %t && lanes-tblgen %s -o %t/wrong.lanes
// DEFINE: %{compare} = python3 %S/compare.py --build %{build} --cache %t neon sve --show 0 \
// DEFINE:   --only '^(vqadd_s32|vmaxq_f32|vsubq_u8|svld1_u32|svsqrt_f32_m)$'
// RUN: %{compare} | grep PASS
// RUN: not %{compare} --flags=-fplugin-arg-lanes-pack=%t/wrong.lanes | FileCheck %s
// CHECK:      arm_neon.h: 3 intrinsics; agree: 1;
// CHECK-NEXT: FAIL result: 2 names
// CHECK-NEXT: vmaxq_f32 vqadd_s32
// CHECK:      arm_sve.h: 2 intrinsics; agree: 0;
// CHECK-NEXT: FAIL result: 2 names
// CHECK-NEXT: svld1_u32 svsqrt_f32_m

include "lanes/Meanings.td"

def : Library<"wrong">;

// It stops one short of the lowest value.
def : Meaning<"aarch64.neon.sqadd"> {
  let Returns = Vec<s32, D>;
  let Takes = (args Result:$a, Result:$b);
  let Lowering = (max (Call<"sadd.sat"> $a, $b), -2147483647);
}

// It drops a NaN.
def : Meaning<"aarch64.neon.fmax"> {
  let Returns = Vec<f32, Q>;
  let Takes = (args Result:$a, Result:$b);
  let Lowering = (Call<"maximumnum"> $a, $b);
}

// It has the right lanes, but reads the inactive ones too.
def : IntrinsicMeaning<"svld1_u32"> {
  let Returns = Sv<u32>;
  let Takes = (args SvPred<u32>:$pg, Ptr<Const<u32>>:$base);
  let Lowering = (select $pg, (load Result, $base, 4), (zero Result));
}

// It forgets the inactive lanes.
def : Meaning<"aarch64.sve.fsqrt"> {
  let Returns = Sv<f32>;
  let Takes = (args Result:$inactive, SvPred<f32>:$pg, Result:$a);
  let Lowering = (Call<"sqrt"> $a);
}
