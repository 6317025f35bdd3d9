// A mistake in a definition is an error at its line, and nothing is written.
// DEFINE: %{case} =
// DEFINE: %{try} = rm -rf %t && mkdir %t && \
// DEFINE:   not lanes-tblgen -D%{case} %s -o %t/out.lanes 2>&1 | \
// DEFINE:   FileCheck %s --check-prefix=%{case} && test -z "$(ls %t)"

include "lanes/Lanes.td"

def : Library<"demo"> { let ClosedFragments = true; }

class Sum<string name = "sum"> : Family<name, "Add."> {
  let Returns = s32;
  let Takes = (args s32:$a, s32:$b);
  let Lowering = (add $a, $b);
}

// REDEFINE: %{case} = AXIS
// RUN: %{try}
#ifdef AXIS
// AXIS: mistakes.td:[[@LINE+1]]:1: error: no loop in 'For' gives the axis 'T' a value
def : Sum<"sum_{T}">;
#endif

// REDEFINE: %{case} = FIELD
// RUN: %{try}
#ifdef FIELD
// FIELD: mistakes.td:[[@LINE+1]]:1: error: s8 has no field 'Colour' (with T = s8)
def : Sum<"sum_{T.Colour}"> { let For = [Each<T, [s8]>]; }
#endif

// REDEFINE: %{case} = IDENTIFIER
// RUN: %{try}
#ifdef IDENTIFIER
// IDENTIFIER: mistakes.td:[[@LINE+1]]:1: error: 'su m' is not an identifier
def : Sum<"su m">;
#endif

// REDEFINE: %{case} = BRACKET
// RUN: %{try}
#ifdef BRACKET
// BRACKET: mistakes.td:[[@LINE+1]]:1: error: the name lacks a closing bracket
def : Sum<"sum[_s32">;
#endif

// REDEFINE: %{case} = NAME
// RUN: %{try}
#ifdef NAME
// NAME: mistakes.td:[[@LINE+1]]:1: error: nothing is called $c
def : Sum { let Lowering = (add $a, $c); }
#endif

// REDEFINE: %{case} = ARITY
// RUN: %{try}
#ifdef ARITY
// ARITY: mistakes.td:[[@LINE+1]]:1: error: in 'add': too few operands
def : Sum { let Lowering = (add $a); }
#endif

// REDEFINE: %{case} = OPERAND
// RUN: %{try}
#ifdef OPERAND
// OPERAND: mistakes.td:[[@LINE+1]]:1: error: in 'add': expected i32, not float
def : Sum { let Takes = (args s32:$a, f32:$b); }
#endif

// REDEFINE: %{case} = RESULT
// RUN: %{try}
#ifdef RESULT
// RESULT: mistakes.td:[[@LINE+1]]:1: error: expected a result of type i64, not i32
def : Sum { let Returns = s64; }
#endif

// REDEFINE: %{case} = INTRINSIC
// RUN: %{try}
#ifdef INTRINSIC
// INTRINSIC: mistakes.td:[[@LINE+1]]:1: error: in 'call': LLVM has no intrinsic 'llvm.smax.typo'
def : Sum { let Lowering = (Call<"smax.typo"> $a, $b); }
#endif

// REDEFINE: %{case} = SIGNATURE
// RUN: %{try}
#ifdef SIGNATURE
// SIGNATURE: mistakes.td:[[@LINE+1]]:1: error: in 'call': llvm.fma cannot have the type i32 (i32, i32)
def : Sum { let Lowering = (Call<"fma"> $a, $b); }
#endif

// REDEFINE: %{case} = ELEMENT
// RUN: %{try}
#ifdef ELEMENT
// ELEMENT: mistakes.td:[[@LINE+1]]:1: error: there is no element 's4'
def : Sum { let Returns = Narrow<s8>; }
#endif

// REDEFINE: %{case} = RANGE
// RUN: %{try}
#ifdef RANGE
// RANGE: mistakes.td:[[@LINE+1]]:1: error: there is no range from 3 to 1
def : Sum { let Takes = (args s32:$a, Imm<s32, (between 3, 1)>:$b); }
#endif

// REDEFINE: %{case} = WIDTH
// RUN: %{try}
#ifdef WIDTH
// WIDTH: mistakes.td:[[@LINE+1]]:1: error: an immediate allows values that do not fit its type
def : Sum { let Takes = (args s32:$a, Imm<u8, (below 300)>:$b); }
#endif

// REDEFINE: %{case} = LANE
// RUN: %{try}
#ifdef LANE
// LANE: mistakes.td:[[@LINE+1]]:1: error: in 'extract': <4 x i32> has no member 4
def : Sum {
  let Takes = (args Vec<s32, x4>:$a, Imm<s32, (between 0, 4)>:$b);
  let Lowering = (extract $a, $b);
}
#endif

// REDEFINE: %{case} = DUPLICATE
// RUN: %{try}
#ifdef DUPLICATE
// DUPLICATE: mistakes.td:[[@LINE+1]]:1: error: 'sum' is already defined with these parameters
def : Sum { let For = [Each<T, [s8, s16]>]; }
#endif

// REDEFINE: %{case} = EMPTY
// RUN: %{try}
#ifdef EMPTY
// EMPTY: mistakes.td:[[@LINE+1]]:1: error: the family has no members
def : Sum { let For = [Where<(eq 1, 2)>]; }
#endif

// REDEFINE: %{case} = SUMMARY
// RUN: %{try}
#ifdef SUMMARY
// SUMMARY: mistakes.td:[[@LINE+1]]:1: error: the summary is empty
def : Sum { let Summary = ""; }
#endif

// REDEFINE: %{case} = UNSET
// RUN: %{try}
#ifdef UNSET
// UNSET: mistakes.td:[[@LINE+1]]:1: error: 'Returns' is not set
def : Sum { let Returns = ?; }
#endif

// REDEFINE: %{case} = ENDLESS
// RUN: %{try}
#ifdef ENDLESS
// ENDLESS: mistakes.td:[[@LINE+1]]:1: error: terms nest more than 256 deep
def : Sum {
  let For = [Let<Op, Fragment<(args $x), (Op $x)>>];
  let Lowering = (Op $a);
}
#endif

// REDEFINE: %{case} = HOOK
// RUN: %{try}
#ifdef HOOK
// HOOK: mistakes.td:[[@LINE+1]]:1: error: there is no operation 'any'
def : Sum { let Lowering = (Native<"any"> $a); }
#endif

// REDEFINE: %{case} = FEATURE
// RUN: %{try}
#ifdef FEATURE
// FEATURE: mistakes.td:[[@LINE+1]]:{{[0-9]+}}: error: LLVM has no feature 'dotprd' for aarch64 or amdgcn or x86_64; did you mean 'dotprod'?
def : Sum { let Requires = Feature<"dotprd">; }
#endif

// REDEFINE: %{case} = FOREIGN
// RUN: %{try}
#ifdef FOREIGN
// FOREIGN: mistakes.td:[[@LINE+1]]:{{[0-9]+}}: error: LLVM has no feature 'avx2' for aarch64
def : Sum { let Requires = AllOf<[Arch<"aarch64">, Feature<"avx2">]>; }
#endif

// REDEFINE: %{case} = PROCESSOR
// RUN: %{try}
#ifdef PROCESSOR
// PROCESSOR: mistakes.td:[[@LINE+1]]:{{[0-9]+}}: error: LLVM has no processor 'gfx9420'
def : Sum { let Variants = [On<Cpu<"gfx9420">, (add $b, $a)>]; }
#endif

// REDEFINE: %{case} = ALIAS
// RUN: %{try}
#ifdef ALIAS
// ALIAS: mistakes.td:[[@LINE+1]]:{{[0-9]+}}: error: LLVM calls the architecture 'arm64' 'aarch64'
def : Sum { let Declared = Arch<"arm64">; }
#endif

// REDEFINE: %{case} = REACH
// RUN: %{try}
#ifdef REACH
// REACH: mistakes.td:[[@LINE+1]]:{{[0-9]+}}: error: in 'asm': it reads or writes {{.*}}, not "all"
def : Sum { let Lowering = (Asm<"", "=r,0", reads = "all"> $a); }
#endif

// REDEFINE: %{case} = POINTERLESS
// RUN: %{try}
#ifdef POINTERLESS
// POINTERLESS: mistakes.td:[[@LINE+1]]:{{[0-9]+}}: error: in 'asm': no operand is a pointer
def : Sum { let Lowering = (Asm<"", "=r,0", reads = "operands"> $a); }
#endif

// REDEFINE: %{case} = CLOSED
// RUN: %{try}
#ifdef CLOSED
// CLOSED: mistakes.td:[[@LINE+1]]:{{[0-9]+}}: error: a fragment uses $b, which it is not given
def : Sum { let Lowering = (Fragment<(args $x), (add $x, $b)> $a); }
#endif
