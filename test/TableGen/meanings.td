// A meaning is checked as a lowering is, and against the instruction that it stands for.
// RUN: lanes-tblgen --dump %s | FileCheck %s
// DEFINE: %{refuses} = not lanes-tblgen %s -o %t.lanes

include "lanes/Meanings.td"

def : Library<"demo"> { let Triples = ["aarch64-linux-gnu", "x86_64-linux-gnu"]; }

class Sum<string name, dag lowering, Term type = Vec<s16, Q>> : Meaning<name> {
  let Returns = type;
  let Takes = (args type:$a, type:$b);
  let Lowering = lowering;
}

// CHECK:      library demo: 0 intrinsics
// CHECK:      int16x8_t llvm.aarch64.neon.sqadd(int16x8_t a, int16x8_t b)
// CHECK:        %0 = isSigned a
// CHECK-NEXT:   %1 = when %0, 2, 1
// CHECK-NEXT:   %2 = add a, b
// CHECK-NEXT:   %3 = yield %2
// CHECK-NEXT:   %4 = yield a
// CHECK-NEXT:   result %1
def : Sum<"aarch64.neon.sqadd", (when (isSigned $a), (add $a, $b), $a)>;

// RUN: %{refuses} -DNAME 2>&1 | FileCheck %s --check-prefix=NAME
#ifdef NAME
// NAME: meanings.td:[[@LINE+1]]:1: error: LLVM has no intrinsic 'llvm.aarch64.neon.sqad'
def : Sum<"aarch64.neon.sqad", (add $a, $b)>;
#endif

// RUN: %{refuses} -DSIGNATURE 2>&1 | FileCheck %s --check-prefix=SIGNATURE
#ifdef SIGNATURE
// SIGNATURE: meanings.td:[[@LINE+1]]:1: error: llvm.aarch64.neon.sqabs cannot have the type
def : Sum<"aarch64.neon.sqabs", (add $a, $b)>;
#endif

// RUN: %{refuses} -DTWICE 2>&1 | FileCheck %s --check-prefix=TWICE
#ifdef TWICE
// TWICE: meanings.td:[[@LINE+1]]:1: error: there is already a meaning for <8 x i16> (<8 x i16>, <8 x i16>)
def : Sum<"aarch64.neon.sqadd", (add $a, $b), Vec<u16, Q>>;
#endif

// RUN: %{refuses} -DVARIANT 2>&1 | FileCheck %s --check-prefix=VARIANT
#ifdef VARIANT
// VARIANT: meanings.td:[[@LINE+1]]:1: error: in 'call': llvm.x86.avx2.pmul.hr.sw cannot have the type
def : Sum<"aarch64.neon.sqrdmulh",
          (when (hostHas "x86", "avx2"), (call "x86.avx2.pmul.hr.sw", $a, $a, $b), $a)>;
#endif

// RUN: %{refuses} -DLENGTH 2>&1 | FileCheck %s --check-prefix=LENGTH
#ifdef LENGTH
// LENGTH: meanings.td:[[@LINE+1]]:1: error: expected a result of type <16 x i16>, not <8 x i16>
def : Sum<"aarch64.sve.sqadd.x", (shuffle $a, (indices (lanesIn Result))), Sv<s16>>;
#endif

// RUN: %{refuses} -DSIDES 2>&1 | FileCheck %s --check-prefix=SIDES
#ifdef SIDES
// SIDES: meanings.td:[[@LINE+1]]:1: error: expected <8 x i16>, not <8 x i32>
def : Sum<"aarch64.neon.sqsub", (when (anyLane (eq $a, $b)), $a, (widen $b))>;
#endif

// RUN: %{refuses} -DENDLESS 2>&1 | FileCheck %s --check-prefix=ENDLESS
#ifdef ENDLESS
// ENDLESS: meanings.td:[[@LINE+1]]:1: error: in 'repeat': it takes more than 250000 steps
def : Sum<"aarch64.neon.sqsub", (repeat 0x7fffffffffff:$i, (same $a):$x, $x)>;
#endif
