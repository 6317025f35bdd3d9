// Estimates of reciprocals, and the steps that refine them.
//
// The architecture reads a few leading bits of the fraction, takes the middle of the interval that
// they name, and rounds the exact function of that to eight bits of fraction.

// The middle of the numbers that share $y bits of fraction with $x.
def middleOfInterval : Of2<
    (seq (asBits $x):$bits, (singleBit $bits, (sub (fractionBits $x), (add $y, 1))):$half,
         (bitcast $x, (or (and $bits, (neg $half)), $half)))>;
def roundToEightBits : Of1<
    (seq (asBits $x):$bits, (singleBit $bits, (sub (fractionBits $x), 9)):$half,
         (bitcast $x, (and (add $bits, $half), (neg (shl $half, 1)))))>;

// x86's own estimate is close enough to leave two candidates. `power` of the number between them,
// times $x, is below 1 just if the upper one is nearer.
class X86Estimate<Term instruction, Term power> : Of1<
    (seq (middleOfInterval (instruction $x, $x), 8):$between,
         (singleBit (unsignedLike $x), (sub (fractionBits $x), 9)):$half,
         (mask $half, (lt (power $between, $x), 1)):$isUpper,
         (bitcast $x, (add (sub (asBits $between), $half), (and $isUpper, (shl $half, 1)))))>;

// Of numbers that are normal, as their results are.
def plainReciprocal : Of1<
    (seq (middleOfInterval $x, 8):$middle,
         (when (x86HasFor "sse2", $x, 32), (X86Estimate<rcpps, mul> $middle),
               (roundToEightBits (div 1, $middle))))>;
def plainReciprocalRoot : Of1<
    (seq (middleOfInterval $x, 7):$middle,
         (when (x86HasFor "sse2", $x, 32), (X86Estimate<rsqrtps, Of2<(mul (mul $x, $y), $x)>> $middle),
               (roundToEightBits (div 1, (squareRoot $middle)))))>;

// Whether $x is positive, and far from both ends of the range.
def isModerate : Of1<
    (seq (sub (exponentBias $x), 2):$limit, (asBits (powerOfTwo $x, (neg $limit))):$least,
         (lt (sub (asBits $x), $least), (sub (asBits (powerOfTwo $x, $limit)), $least)))>;

// Others are scaled to be so. Zeros, infinities and NaNs have their exact results.
def reciprocalEstimate : Promoting1<Of1<
    (seq (absolute $x):$size,
         (when (rarely (not (isModerate $size))),
               (seq (select (lt $size, 1), (powerOfTwo $x, 64), (powerOfTwo $x, -64)):$scale,
                    (select (and (gt $size, 0), (isFinite $x)),
                            (mul (plainReciprocal (mul $x, $scale)), $scale), (div 1, $x))),
               (plainReciprocal $x)))>>;
def reciprocalRootEstimate : Promoting1<Of1<
    (when (rarely (not (isModerate $x))),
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
// Where 3 - x * y overflows, its half may not. Halving the larger factor is then exact.
def reciprocalRootStep : Of2<
    (seq (constant $x, "0.5"):$half, (constant $x, "1.5"):$base,
         (mul (fused (constant $x, 3), (neg $x), $y), $half):$step,
         (when (rarely (not (isFinite $step))),
               (seq (gt (absolute $x), (absolute $y)):$isFirst,
                    (select (isNewNaN $step, $x, $y), $base,
                            (fused $base, (neg (mul (select $isFirst, $x, $y), $half)),
                                   (select $isFirst, $y, $x)))),
               $step))>;
