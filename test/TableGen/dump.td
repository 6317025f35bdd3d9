// --dump shows the table, the range checks and the lowerings.
// RUN: lanes-tblgen --dump %s | FileCheck %s --match-full-lines

include "lanes/Lanes.td"

def : Library<"demo"> { let Scalars = "{Self.Acle}"; }

// CHECK:       library demo: 4 intrinsics
// CHECK:       int8x8_t narrow_s16(int16x8_t a, int n)
// CHECK-NEXT:    summary: Shift right by up to 8 bits and saturate.
// CHECK-NEXT:    overloaded as: narrow
// CHECK-NEXT:    requires: '+simd'
// CHECK-NEXT:    immediate n: 1 to 8
// CHECK-NEXT:    lowering:
// CHECK-NEXT:      %0 = call "aarch64.neon.sqshrn", int8x8_t, a, n
// CHECK-NEXT:      result %0
// CHECK:       uint16x4_t narrow_u32(uint32x4_t a, int n)
// CHECK:         requires: '+rdm' and '+simd'
// CHECK-NEXT:    immediate n: 1 to 16
// CHECK:           %0 = call "aarch64.neon.uqshrn", uint16x4_t, a, n
def : Family<"narrow[_{T}]", "Shift right by up to {U.Bits} bits and saturate."> {
  let For = [Each<T, [s16, Only<u32, Feature<"rdm">>]>, Let<U, Narrow<T>>];
  let Requires = Feature<"neon", "simd">;
  let Returns = Vec<U, D>;
  let Takes = (args Vec<T, Q>:$a, RightShift<U>:$n);
  let Lowering = (Call<"aarch64.neon.{T.Sign}qshrn"> $a, $n);
}

// CHECK:       void sets(int a, int b, int c, const char *d)
// CHECK:         immediate a: 0, 90 or 4 to 6 (with '+sve' or '+sme')
// CHECK-NEXT:    immediate b: -8 to 8 in steps of 4
// CHECK-NEXT:    immediate c: any bits of 0x13
// CHECK-NEXT:    immediate d: "near" or "far"
def : Family<"sets", "Take each kind of immediate."> {
  let Returns = Void;
  let Takes = (args
    Imm<Int, (oneOf 0, 90, (onlyIf AnyOf<[Feature<"sve">, Feature<"sme">]>, (between 4, 6)))>:$a,
    Imm<Int, (multiplesOf 4, -8, 8)>:$b, Imm<Int, (anyBitsOf 0x13)>:$c,
    Imm<StringLiteral, (oneOf "near", "far")>:$d);
  let Lowering = (seq);
}

// Fragments are inlined, known numbers are folded and names are shared.
// CHECK:       int32_t fourth(int32_t x)
// CHECK:         lowering if '+sve':
// CHECK-NEXT:      left to the linker
// CHECK-NEXT:    lowering:
// CHECK-NEXT:      %0 = mul x, x
// CHECK-NEXT:      %1 = mul %0, %0
// CHECK-NEXT:      %2 = add %1, 31
// CHECK-NEXT:      result %2
def square : Fragment<(args $y), (mul $y, $y)>;
def : Family<"fourth", "Raise to the fourth power."> {
  let For = [Each<T, [s32, f32]>, Where<(isNot T, Floats)>];
  let Returns = T;
  let Takes = (args T:$x);
  let Variants = [On<Feature<"sve">, (library)>];
  let Lowering = (seq (square $x):$once,
                      (add (square $once), (select (is T, s32), (sub (bitsIn T), 1), $unread)));
}
