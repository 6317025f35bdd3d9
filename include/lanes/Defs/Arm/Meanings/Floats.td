// Floating-point arithmetic in the default mode: to nearest, with subnormal numbers.

//===--- The format of $x ---===//

def isBrain : Of1<(hasElement $x, bf16)>;
def fractionBits : Of1<
    (select (eq (bitsOf $x), 64), 52, (select (eq (bitsOf $x), 32), 23, (select (isBrain $x), 7, 10)))>;
def exponentBias : Of1<(sub (shl 1, (sub (sub (bitsOf $x), (fractionBits $x)), 2)), 1)>;
// Two to the power of $y, which must be normal. $y is a number or has integer lanes of this size.
def powerOfTwo : Of2<
    (bitcast $x, (shl (splat (unsignedLike $x), (add $y, (exponentBias $x))), (fractionBits $x)))>;
def infinity : Of1<(constant $x, "inf")>;
def quietNaN : Of1<(constant $x, "nan")>;

def absolute : Lanewise<"fabs">;
def withSignOf : Lanewise<"copysign">;
def isNaN : Of1<(ne $x, $x)>;
def eitherIsNaN : Of2<(or (isNaN $x), (isNaN $y))>;
def isFinite : Of1<(lt (absolute $x), (infinity $x))>;
// LLVM folds only the roots that are finite.
def squareRoot : Of1<
    (when (isKnown $x),
          (seq (and (ge $x, 0), (isFinite $x)):$isPlain,
               (select $isPlain, (Lanewise<"sqrt"> (select $isPlain, $x, 1)),
                       (select (gt $x, 0), $x, (quietNaN $x)))),
          (Lanewise<"sqrt"> $x))>;
def isQuietNaN : Of1<(eq (and (asBits $x), (asBits (quietNaN $x))), (asBits (quietNaN $x)))>;
def isSignallingNaN : Of1<(and (isNaN $x), (not (isQuietNaN $x)))>;

//===--- Changing precision ---===//

// Rounding to odd truncates, and sets the last bit if that lost anything. A later rounding to at
// least two bits fewer is then as good as the only one.
def makeOdd : Fragment<(args $nearest, $isInexact, $isTooLarge),
    (seq (asBits $nearest):$bits,
         (bitcast $nearest, (select $isInexact, (or (add $bits, (mask $bits, $isTooLarge)), 1), $bits)))>;
def narrowToOdd : Of1<
    (seq (narrow $x):$nearest, (absolute (widen $nearest)):$got, (absolute $x):$wanted,
         (gt $got, $wanted):$isTooLarge,
         (makeOdd $nearest, (or $isTooLarge, (lt $got, $wanted)), $isTooLarge))>;

// What $sum, the rounded $x + $y, lacks. It is a NaN if anything overflows.
def errorOfSum : Fragment<(args $sum, $x, $y),
    (seq (sub $sum, $x):$fromY, (add (sub $x, (sub $sum, $fromY)), (sub $y, $fromY)))>;
def oddSum : Fragment<(args $sum, $error),
    (makeOdd $sum, (gt (absolute $error), 0), (lt (xor (asSignedBits $sum), (asSignedBits $error)), 0))>;
def sumToOdd : Of2<(seq (add $x, $y):$sum, (oddSum $sum, (errorOfSum $sum, $x, $y)))>;

// By bits, since few targets convert brain floats, and older run-time libraries cannot.
def fromBrain : Of1<(bitcast (withElement $x, f32), (shl (widen (asBits $x)), 16))>;
def toBrain : Of1<
    (seq (asBits $x):$bits, (add $bits, (add (and (shr $bits, 16), 1), 0x7fff)):$rounded,
         (bitcast (withElement $x, bf16), (highPart (select (isNaN $x), (or $bits, 0x400000), $rounded))))>;

// Any float as lanes of any other $element, with one rounding.
def convertFloat : Fragment<(args $element, $x),
    (seq (when (isBrain $x), (fromBrain $x),
               (when (eq (bitsOf $x), 16), (widen $x),
                     (when (eq (bitsOf $x), (mul (bitsOf $element), 4)), (narrowToOdd $x), $x))):$near,
         (when (isBrain $element), (toBrain $near), (convertLanes $element, $near)))>;

// `op` on single precision in place of 16 bits. It must be exact there, or be one of the four
// basic operations or a square root, for which rounding twice does no harm.
def promote : Of1<(when (eq (bitsOf $x), 16), (convertFloat f32, $x), $x)>;
def demoteTo : Of2<(when (eq (bitsOf $x), 16), (convertFloat $x, $y), $y)>;
class Promoting1<Term op> : Of1<(demoteTo $x, (op (promote $x)))>;
class Promoting2<Term op> : Of2<(demoteTo $x, (op (promote $x), (promote $y)))>;

//===--- Products ---===//

// $x + $y * $z, rounded once. Where the host has no such instruction, the product is exact in a
// wider format.
def fused : Of3<
    (when (or (eq (bitsOf $x), 16),
              (and (x86HasFor "sse2", $x, 32), (not (x86Has "fma")))),
          (seq (when (hasElement $x, f16), f32, f64):$wide,
               (convertFloat $x, (sumToOdd (convertFloat $wide, $x),
                                           (mul (convertFloat $wide, $y), (convertFloat $wide, $z))))),
          (Lanewise<"fma"> $y, $z, $x))>;

// Each product of halves is exact, so a pair of them is rounded once.
def halfDotProduct : Of3<(add $x, (Neighbours<add> (mul (widen $y), (widen $z))))>;
// Both halves of a row's products are added to each other, and then to the sum.
class FloatMatrixProduct<Term dot> : Of3<(add $x, (MatrixProduct<dot> (neg (zero $x)), $y, $z))>;
def unfused : Of3<(add $x, (mul $y, $z))>;

// Whether $result is a NaN that neither $x nor $y brought: zero times infinity made it.
def isNewNaN : Fragment<(args $result, $x, $y), (and (isNaN $result), (not (eitherIsNaN $x, $y)))>;

def extendedProduct : Of2<
    (seq (mul $x, $y):$product,
         (select (isNewNaN $product, $x, $y),
                 (withSignOf (constant $x, 2), (bitcast $x, (xor (asBits $x), (asBits $y)))), $product))>;

// The part of the power $y that is applied first, where the whole is not normal. Going down, it
// leaves room for every bit, so that only the last product rounds a result that matters.
def firstPartOfPower : Of2<
    (seq (exponentBias $x):$bias,
         (select (gt $y, $bias), (constant $y, $bias),
                 (select (le $y, (neg $bias)), (constant $y, (sub (add (fractionBits $x), 2), $bias)),
                         0)))>;
def timesPowerOfTwo : Of2<
    (seq (exponentBias $x):$bias, (firstPartOfPower $x, $y):$first,
         (firstPartOfPower $x, (sub $y, $first)):$second,
         (min (max (sub (sub $y, $first), $second), (sub 1, $bias)), $bias):$last,
         (mul (mul (mul $x, (powerOfTwo $x, $first)), (powerOfTwo $x, $second)),
              (powerOfTwo $x, $last)))>;
def scaled : Of2<
    (seq (promote $x):$float, (demoteTo $x, (timesPowerOfTwo $float, (convert (signedLike $float), $y))))>;

// Brain floats flush subnormal numbers, and round to odd but overflow to infinity.
def flushed : Of1<
    (seq (asBits $x):$bits,
         (bitcast $x, (select (eq (and $bits, (asBits (infinity $x))), 0), (and $bits, (topBit $bits)), $bits)))>;
def brainSum : Of2<
    (seq (add $x, $y):$sum, (errorOfSum $sum, $x, $y):$error,
         (flushed (when (rarely (isNaN $error)),
                        (seq (sumToOdd (widen $x), (widen $y)):$wide,
                             (select (lt (absolute $wide), (powerOfTwo $wide, 128)), (narrowToOdd $wide), $sum)),
                        (oddSum $sum, $error))))>;
def brainProduct : Of2<(flushed (mul (flushed $x), (flushed $y)))>;
def evenBrains : Of1<(viewAs f32, (shl (viewAs u32, $x), 16))>;
def oddBrains : Of1<(viewAs f32, (and (viewAs u32, $x), 0xffff0000))>;
def brainDotProduct : Fragment<(args $sums, $a, $b),
    (brainSum (flushed $sums), (brainSum (brainProduct (evenBrains $a), (evenBrains $b)),
                                         (brainProduct (oddBrains $a), (oddBrains $b))))>;

//===--- Extremes ---===//

// Of numbers, where -0 is less than +0. x86 gives its second operand for equal zeros and for a NaN.
// So the minimum asks both ways, which also keeps any NaN. The maximum keeps a NaN of $x, and mends
// the sign by a mask that costs nothing where $y is a constant.
def x86Min : Of2<
    (bitcast $x, (or (asBits (select (lt $x, $y), $x, $y)), (asBits (select (lt $y, $x), $y, $x))))>;
def x86Max : Of2<
    (seq (or (asBits $y), (largest (signedLike $y))):$mask,
         (bitcast $x, (and (asBits (select (gt $y, $x), $y, $x)), $mask)))>;

// On any host; 32-bit Arm's back end fails on llvm.minimum of doubles. `ofZeros` joins the signs.
class Extreme<Term beats, Term ofZeros> : Of2<
    (select (eq $x, $y), (bitcast $x, (ofZeros (asBits $x), (asBits $y))),
            (select (or (beats $x, $y), (isNaN $x)), $x, $y))>;

// A NaN wins.
def floatMin : Promoting2<Of2<(when (x86Has "sse2"), (x86Min $x, $y), (Extreme<lt, or> $x, $y))>>;
def floatMax : Promoting2<Of2<
    (when (x86Has "sse2"),
          (bitcast $x, (or (asBits (x86Max $x, $y)), (mask (unsignedLike $x), (isNaN $y)))),
          (Extreme<gt, and> $x, $y))>>;

// A quiet NaN loses to a number, but a signalling one does not. Only x86 branches, as other back
// ends quieten a half that crosses from one block to another.
class PreferringNumbers<Term op, Term x86> : Of2<
    (when (when (x86Has "sse2"), (rarely (eitherIsNaN $x, $y)), (not (x86Has "sse2"))),
          (select (or (isSignallingNaN $x), (isSignallingNaN $y)), (quietNaN $x),
                  (op (select (isNaN $x), $y, $x), (select (isNaN $y), $x, $y))),
          (Promoting2<x86> $x, $y))>;
def numberMin : PreferringNumbers<floatMin, x86Min>;
def numberMax : PreferringNumbers<floatMax, x86Max>;

def floatDistance : Of2<(absolute (sub $x, $y))>;

//===--- Complex numbers, in pairs of lanes ---===//

// $x times i to the power of $y. It serves integers too.
def quarterTurns : Of2<
    (seq (places $x):$i, (shuffle $x, (xor $i, (and $y, 1))):$swapped,
         (select (eq (and (sub (add $y, 1), (and $i, 1)), 2), 0), $swapped, (neg $swapped)))>;

// Adds $b, turned, times the real part of $a, or its imaginary part for an odd number of turns.
def complexFused : Fragment<(args $sums, $a, $b, $turns),
    (fused $sums, (broadcastInRuns $a, 2, 1, (and $turns, 1)), (quarterTurns $b, $turns))>;
