// Pieces from which meanings are made. Each depends on its operands alone, and serves scalars and
// vectors of any length unless it moves lanes.

// Operations that are written in place, of $x, $y and $z.
class Of1<dag body> : Fragment<(args $x), body>;
class Of2<dag body> : Fragment<(args $x, $y), body>;
class Of3<dag body> : Fragment<(args $x, $y, $z), body>;

// An LLVM intrinsic whose result has the type of its first operand.
class Lanewise<string intrinsic>
    : Fragment<(args $x, Rest:$others), (call intrinsic, $x, $x, $others)>;

def binaryLog : Of1<(call "cttz", s32, $x, 0)>; // Of a known power of two.

//===--- Types ---===//

def sizeOf : Of1<(mul (lanesOf $x), (bitsOf $x))>;
def wider : Of1<(withBits $x, (mul (bitsOf $x), 2))>;
def narrower : Of1<(withBits $x, (div (bitsOf $x), 2))>;
def unsignedLike : Of1<(withBits (withElement $x, u8), (bitsOf $x))>;
def signedLike : Of1<(withBits (withElement $x, s8), (bitsOf $x))>;
def floatLike : Of1<(withBits (withElement $x, f32), (bitsOf $x))>;

// The same bits: as unsigned lanes, as signed lanes, and as lanes of another size.
def asBits : Of1<(bitcast (unsignedLike $x), $x)>;
def asSignedBits : Of1<(bitcast (signedLike $x), $x)>;
def viewAs : Fragment<(args $element, $x),
    (bitcast (withLanes $element, (div (sizeOf $x), (bitsOf $element))), $x)>;

//===--- Widening and saturating ---===//

def convertLanes : Fragment<(args $element, $x), (convert (withElement $x, $element), $x)>;
def widen : Of1<(convert (wider $x), $x)>;
def narrow : Of1<(convert (narrower $x), $x)>;

// Constants of the integer type of $x.
def allOnes : Of1<(constant $x, -1)>;
def singleBit : Fragment<(args $x, $place), (shl (constant $x, 1), $place)>;
def topBit : Of1<(singleBit $x, (sub (bitsOf $x), 1))>;
def smallest : Of1<(when (isSigned $x), (topBit $x), (zero $x))>;
def largest : Of1<(not (smallest $x))>;

// The nearest value of an element that is no wider than those of $x.
def saturate : Fragment<(args $element, $x),
    (seq (withElement $x, $element):$to,
         (when (isSigned $x), (max $x, (convert $x, (smallest $to))), $x):$raised,
         (convert $to, (when (and (isSigned $x), (eq (bitsOf $x), (bitsOf $to))), $raised,
                             (min $raised, (convert $x, (largest $to))))))>;

//===--- Moving lanes ---===//

def places : Of1<(indices (lanesOf $x))>;
def lanesFrom : Fragment<(args $x, $first, $count), (shuffle $x, (add (indices $count), $first))>;
def lowerHalf : Of1<(lanesFrom $x, 0, (div (lanesOf $x), 2))>;
def upperHalf : Of1<(seq (div (lanesOf $x), 2):$half, (lanesFrom $x, $half, $half))>;
def join : Of2<(shuffle $x, $y, (indices (mul (lanesOf $x), 2)))>;
// The lanes of $x over and over, or the first of them, to fill $count.
def cycle : Fragment<(args $x, $count), (shuffle $x, (rem (indices $count), (lanesOf $x)))>;

def everyNth : Fragment<(args $x, $step, $first),
    (shuffle $x, (add (mul (indices (div (lanesOf $x), $step)), $step), $first))>;
def evenLanes : Of1<(everyNth $x, 2, 0)>;
def oddLanes : Of1<(everyNth $x, 2, 1)>;
def interleave : Of2<
    (seq (indices (mul (lanesOf $x), 2)):$i,
         (shuffle $x, $y, (add (shr $i, 1), (mul (and $i, 1), (lanesOf $x)))))>;

// The even and the odd integer lanes, each widened where its pair lies.
def widenEven : Of1<(shr (shl (viewAs (wider $x), $x), (bitsOf $x)), (bitsOf $x))>;
def widenOdd : Of1<(shr (viewAs (wider $x), $x), (bitsOf $x))>;

// In each run of $run lanes, group $index of $group lanes fills the run.
def broadcastInRuns : Fragment<(args $x, $run, $group, $index),
    (seq (places $x):$i,
         (shuffle $x, (add (and $i, (neg $run)), (add (mul $index, $group), (rem $i, $group)))))>;
// The same in each segment of 128 bits.
def broadcastInSegments : Fragment<(args $x, $group, $index),
    (broadcastInRuns $x, (div 128, (bitsOf $x)), $group, $index)>;

// The lanes of $table that $picks name at run time. Each pick must be in range.
def permute : Fragment<(args $table, $picks),
    (repeat (lanesOf $picks):$lane, (zero (withElement $picks, $table)):$found,
            (insert $found, (extract $table, (extract $picks, $lane)), $lane))>;

//===--- Pairwise and across lanes ---===//

class Neighbours<Term op> : Of1<(op (evenLanes $x), (oddLanes $x))>;
// The pairs of $x, then those of $y.
class Pairwise<Term op> : Of2<(Neighbours<op> (join $x, $y))>;
// Each run of $y lanes becomes one: neighbours first, then their results.
class InRuns<Term op> : Of2<(repeat (binaryLog $y):$level, (same $x):$rest, (Neighbours<op> $rest))>;
// The same for all lanes. Within one register, swapping lanes is cheaper than packing them.
class Across<Term op> : Of1<
    (seq (InRuns<op> $x, (max (div (sizeOf $x), 128), 1)):$segment,
         (extract (repeat (binaryLog (lanesOf $segment)):$level, (same $segment):$rest,
                          (op $rest, (shuffle $rest, (xor (places $rest), (shl 1, $level))))), 0))>;

// A lane that has no value must not decide a branch, so it is frozen.
def anyLane : Of1<(ne (bitcast (withBits u8, (lanesOf $x)), (freeze $x)), 0)>;
// The same, as the test of a `when` whose first side is seldom taken.
def rarely : Of1<
    (seq (anyLane $x):$any, (when (isKnown $any), $any, (Lanewise<"expect"> $any, (zero Bool))))>;

//===--- Under a predicate ---===//

// Inactive lanes keep the first operand, become zero, or have no value.
class Merged<Term op> : Fragment<(args $pg, $x, Rest:$others), (merge $pg, (op $x, $others), $x)>;
class Zeroed<Term op>
    : Fragment<(args $pg, Rest:$operands), (seq (op $operands):$all, (select $pg, $all, 0))>;
class Unspecified<Term op>
    : Fragment<(args $pg, Rest:$operands), (seq (op $operands):$all, (merge $pg, $all, (undef $all)))>;
