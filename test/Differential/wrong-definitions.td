// The comparison can fail: this pack stands in for arm_fp16.h, with one mistake of each kind.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: lanes-tblgen %s -o wrong.lanes --headers .
// DEFINE: %{compare} = not python3 %S/compare.py fp16 --build %{build} \
// DEFINE:   --flags="-I. -fplugin-arg-lanes-pack=wrong.lanes"
// RUN: %{compare} --exceptions /dev/null --only '^v(abs|add|sub|mul|div|neg|wrong)h_|^vcvth_n_s32' \
// RUN:   | FileCheck %s

// CHECK:      FAIL missing: 1 names
// CHECK-NEXT:   vabsh_f16
// CHECK:      FAIL extra: 1 names
// CHECK-NEXT:   vwrongh_f16
// CHECK:      FAIL prototype: 1 names
// CHECK-NEXT:   vsubh_f16
// CHECK:      FAIL macro: 1 names
// CHECK-NEXT:   vdivh_f16
// CHECK:      FAIL immediate: 1 names
// CHECK:        vcvth_n_s32_f16: argument 2 should reject 0, 17, 18
// CHECK:      FAIL feature: 1 names
// CHECK:        vmulh_f16: should reject
// CHECK:      FAIL code: 1 names
// CHECK:        fadd h0, h0, h1 | fsub h0, h0, h1
// CHECK:      FAIL longer: 1 names
// CHECK-NEXT:   vnegh_f16
// CHECK:      FAIL result: 2 names
// CHECK-NEXT:   vaddh_f16 vnegh_f16

// An exception excuses a difference, but not longer code and not past 1%. A stale one fails.
// RUN: printf '%%s because\n' 'missing vabsh_f16' 'code v(add|neg)h_f16' 'code vmulh_f16' > list
// RUN: %{compare} --exceptions list --checks names,assembly --only '^v(abs|add|neg|mul)h_f16' \
// RUN:   | FileCheck %s --check-prefix LISTED --implicit-check-not FAIL

// LISTED: excused differences: 2
// LISTED: FAIL longer: 1 names
// LISTED: FAIL arm_fp16.h differs
// LISTED: FAIL list:3: stale exception
// LISTED: FAIL 1 intrinsics differ in code, which is over 1%

include "lanes/Lanes.td"

def : Library<"wrong"> {
  let Header = "arm_fp16.h";
  let Scalars = "{Self.Acle}";
  let MacroIfTakes = ["f16"];
}

def : HeaderFile<"arm_fp16.h", [Lines<"#include <lanes/arm_types.h>">, Marker]>;

class Half<string name, dag lowering> : Family<name, "Not quite what its name says."> {
  let Requires = Feature<"fullfp16", "fp16">;
  let Returns = f16;
  let Takes = (args f16:$a, f16:$b);
  let Lowering = lowering;
}

def : Half<"vaddh_f16", (sub $a, $b)>;
def : Half<"vwrongh_f16", (add $a, $b)>;
def : Half<"vsubh_f16", (sub $a, $a)> { let Takes = (args f16:$a); }
def : Half<"vmulh_f16", (mul $a, $b)> { let Requires = Always; }
def : Half<"vdivh_f16", (div $a, $b)> { let Attributes = ["function"]; }
def : Half<"vnegh_f16", (sub (mul $a, $a), $a)> { let Takes = (args f16:$a); }
def : Half<"vcvth_n_s32_f16", (Call<"aarch64.neon.vcvtfp2fxs"> $a, $n)> {
  let Returns = s32;
  let Takes = (args f16:$a, Imm<Int, (between 0, 32)>:$n);
}
