// Estimates of reciprocals, and the steps that refine them.
//
// The architecture reads a few leading bits of the fraction, takes the middle of the interval that
// they name, and rounds the exact function of that to eight bits of fraction.

// The middle of the numbers that share $y bits of fraction with $x.
def middleOfInterval : Of2<
    (seq (asBits $x):$bits, (singleBit $bits, (sub (fractionBits $x), (add $y, 1))):$half,
         (bitcast $x, (or (and $bits, (neg $half)), $half)))>;
// $x, halved $y times.
def roundToEightBits : Of2<
    (seq (asBits $x):$bits, (singleBit $bits, (sub (fractionBits $x), 9)):$half,
         (bitcast $x, (and (add $bits, (sub $half, (shl (constant $bits, $y), (fractionBits $x)))),
                           (neg (shl $half, 1)))))>;

// x86's own estimates differ between processors, but are within 1.5 * 2^-12. One Newton step brings
// any such within 2^-21, and no exact result is that near to a tie.
def x86Step : Of3<
    (when (x86Has "fma"), (Lanewise<"fma"> (neg $y), $z, (constant $y, $x)), (sub $x, (mul $y, $z)))>;

// Of numbers that are normal, as their results are.
def plainReciprocal : Of1<
    (seq (middleOfInterval $x, 8):$middle,
         (roundToEightBits (when (x86HasFor "sse2", $x, 32),
                                 (seq (rcpps $x, $middle):$near, (mul $near, (x86Step 2, $middle, $near))),
                                 (div 1, $middle)), 0))>;
def plainReciprocalRoot : Of1<
    (seq (middleOfInterval $x, 7):$middle,
         (when (x86HasFor "sse2", $x, 32),
               (seq (rsqrtps $x, $middle):$near,
                    (roundToEightBits (mul $near, (x86Step 3, (mul $middle, $near), $near)), 1)),
               (roundToEightBits (div 1, (squareRoot $middle)), 0)))>;

// Whether the exponent of $x is in the first or the last quarter of its range.
def isExtreme : Of1<(lt (sub (shl (asSignedBits $x), 1), (singleBit (signedLike $x), (sub (bitsOf $x), 2))), 0)>;
// The middle of an infinity's interval is a NaN.
def isPositiveAndNormal : Of1<(ge (middleOfInterval $x, 7), (powerOfTwo $x, (sub 1, (exponentBias $x))))>;

// Others are scaled first. Zeros, infinities and NaNs have their exact results.
def reciprocalEstimate : Promoting1<Of1<
    (seq (absolute $x):$size,
         (when (rarely (isExtreme $x)),
               (seq (select (lt $size, 1), (powerOfTwo $x, 64), (powerOfTwo $x, -64)):$scale,
                    (select (and (gt $size, 0), (isFinite $x)),
                            (mul (plainReciprocal (mul $x, $scale)), $scale), (div 1, $x))),
               (plainReciprocal $x)))>>;
def reciprocalRootEstimate : Promoting1<Of1<
    (when (rarely (not (isPositiveAndNormal $x))),
          (seq (select (lt $x, 1), (powerOfTwo $x, 32), 1):$scale,
               (select (and (gt $x, 0), (isFinite $x)),
                       (mul (plainReciprocalRoot (mul (mul $x, $scale), $scale)), $scale),
                       (div 1, (squareRoot $x)))),
          (plainReciprocalRoot $x))>>;

// Of unsigned fractions of 32 bits. One below `least` gives all ones.
class FractionEstimate<Term estimate, int least> : Of1<
    (seq (div (convertLanes f32, (asSigned (shr $x, 23))), 512):$fraction,
         (convertLanes s32, (mul (estimate $fraction), 256)):$leading,
         (select (lt $x, least), (allOnes $x), (shl $leading, 23)))>;
def fractionReciprocalEstimate : FractionEstimate<plainReciprocal, 0x80000000>;
def fractionReciprocalRootEstimate : FractionEstimate<plainReciprocalRoot, 0x40000000>;

// The sign, and the exponent with its bits inverted. That of a subnormal number counts as 1.
def reciprocalExponent : Of1<
    (seq (asBits (infinity $x)):$field,
         (max (and (asBits $x), $field), (singleBit $field, (fractionBits $x))):$exponent,
         (select (isNaN $x), (quietNaN $x), (withSignOf (bitcast $x, (xor $exponent, $field)), $x)))>;

// 2 - x * y and (3 - x * y) / 2, rounded once. Zero times infinity counts as zero.
def reciprocalStep : Of2<
    (seq (fused (constant $x, 2), (neg $x), $y):$step,
         (when (rarely (isNaN $step)), (select (isNewNaN $step, $x, $y), 2, $step), $step))>;
// Where 3 - x * y overflows, its half may not. Halving the larger factor is then exact. Only
// zero and what is not finite fail to differ from their halves.
def reciprocalRootStep : Of2<
    (seq (constant $x, "0.5"):$half, (constant $x, "1.5"):$base,
         (fused (constant $x, 3), (neg $x), $y):$twice, (mul $twice, $half):$step,
         (when (rarely (not (or (lt $step, $twice), (gt $step, $twice)))),
               (seq (gt (absolute $x), (absolute $y)):$isFirst,
                    (select (isNewNaN $step, $x, $y), $base,
                            (fused $base, (neg (mul (select $isFirst, $x, $y), $half)),
                                   (select $isFirst, $y, $x)))),
               $step))>;
