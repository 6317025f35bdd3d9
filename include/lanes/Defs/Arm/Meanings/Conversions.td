// Rounding to whole numbers, and conversions between floats and integers.

// Before SSE4.1, LLVM would call the C library for each lane. Adding a number whose last bit is a
// unit rounds to nearest, and `adjust` takes that and $x, both without their sign if `symmetric`.
class Rounding<string intrinsic, Term adjust, bit symmetric = false> : Promoting1<Of1<
    (when (and (x86Has "sse2"), (not (x86Has "sse4.1"))),
          (seq (absolute $x):$size, (powerOfTwo $x, (fractionBits $x)):$whole,
               (sub (add $size, $whole), $whole):$nearest,
               (when symmetric, (adjust $nearest, $size), (adjust (withSignOf $nearest, $x), $x)):$rounded,
               (select (lt $size, $whole), (withSignOf $rounded, $x), $x)),
          (Lanewise<intrinsic> $x))>>;

def notAbove : Of2<(select (gt $x, $y), (sub $x, 1), $x)>;
def roundToEven : Rounding<"roundeven", Of2<(seq $x)>>;
def roundInMode : Rounding<"rint", Of2<(seq $x)>>;
def roundDown : Rounding<"floor", notAbove>;
def roundUp : Rounding<"ceil", Of2<(select (lt $x, $y), (add $x, 1), $x)>>;
def roundToZero : Rounding<"trunc", notAbove, true>;
def roundAway : Rounding<"round", Of2<(select (eq (sub $y, $x), (constant $x, "0.5")), (add $x, 1), $x)>, true>;

// x86 gives the smallest integer for whatever does not fit.
def x86Converts : Of2<(and (x86HasFor "sse2", $y, 32), (and (isSigned $x), (eq (bitsOf $x), 32)))>;
class X86ToInteger<Term instruction> : Of1<
    (seq (signedLike $x):$to,
         (xor (instruction $to, (select (isNaN $x), 0, $x)), (mask $to, (ge $x, (powerOfTwo $x, 31)))))>;

// Floats as lanes of the integer $element, towards zero and saturated. A NaN gives zero.
def toInteger : Fragment<(args $element, $floats),
    (seq (promote $floats):$x, (withElement $x, $element):$to,
         (when (x86Converts $to, $x), (X86ToInteger<cvttps2dq> $x),
               (select (ge $x, (powerOfTwo $x, (sub (bitsOf $to), (select (isSigned $to), 1, 0)))), (largest $to),
                       (select (gt $x, (convert $x, (smallest $to))), (convert $to, $x),
                               (select (isNaN $x), 0, (smallest $to))))))>;
class ToIntegerBy<Term rounding> : Of2<(toInteger $x, (rounding (promote $y)))>;
def toNearestInteger
    : Of2<(when (x86Converts $x, $y), (X86ToInteger<cvtps2dq> $y), (ToIntegerBy<roundToEven> $x, $y))>;

// With $z fraction bits.
def toFixedPoint : Of3<(seq (promote $y):$float, (toInteger $x, (mul $float, (powerOfTwo $float, $z))))>;
// A half may be subnormal, so it is scaled in a format that holds the integer exactly.
def fromFixedPoint : Of3<
    (seq (convertLanes (when (eq (bitsOf $x), 16), (when (eq (bitsOf $y), 16), f32, f64), $x), $y):$float,
         (demoteTo $x, (mul $float, (powerOfTwo $float, (neg $z)))))>;

// The whole number $x if a signed integer of $y bits holds it, or else the smallest that one does.
def fitWholeNumber : Of2<
    (seq (powerOfTwo $x, (sub $y, 1)):$limit, (select (lt (absolute $x), $limit), $x, (neg $limit)))>;
