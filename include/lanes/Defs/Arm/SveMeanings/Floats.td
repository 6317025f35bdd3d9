// Floating-point arithmetic, lane by lane.

defm : Twins<"fadd", AnyFloats, Promoting2<add>>;
defm : Twins<"fmul", AnyFloats, Promoting2<mul>>;
defm : Reversible<"fsub", AnyFloats, Promoting2<sub>>;
defm : Reversible<"fdiv", Floats, Promoting2<div>>;
defm : Twins<"fabd", Floats, floatDistance>;
defm : Twins<"fmulx", Floats, extendedProduct>;
def : PredicatedUnary<"fabs", Floats, absolute>;
def : PredicatedUnary<"fneg", Floats, neg>;
def : PredicatedUnary<"fsqrt", Floats, Promoting1<squareRoot>>;

defvar FloatExtremes = [Named<"max", floatMax>, Named<"min", floatMin>,
                        Named<"maxnm", numberMax>, Named<"minnm", numberMin>];
foreach extreme = FloatExtremes in defm : Twins<"f" # extreme.Name, AnyFloats, extreme.Does>;
defm : Twins<"famax", Floats, Of2<(floatMax (absolute $x), (absolute $y))>>;
defm : Twins<"famin", Floats, Of2<(floatMin (absolute $x), (absolute $y))>>;
def : Ternary<"fclamp", [bf16], Of3<(numberMin (numberMax $y, $x), $z)>>;

foreach mode = [Named<"a", roundAway>, Named<"n", roundToEven>, Named<"m", roundDown>,
                Named<"p", roundUp>, Named<"z", roundToZero>, Named<"i", roundInMode>,
                Named<"x", roundInMode>] in
  def : PredicatedUnary<"frint" # mode.Name, Floats, mode.Does>;

def : Unary<"frecpe.x", Floats, reciprocalEstimate>;
def : Unary<"frsqrte.x", Floats, reciprocalRootEstimate>;
def : Binary<"frecps.x", Floats, reciprocalStep>;
def : Binary<"frsqrts.x", Floats, reciprocalRootStep>;
def : PredicatedUnary<"frecpx", Floats, reciprocalExponent>;

//===--- Exponents ---===//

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
def : PredicatedBinary<"fscale", Floats, Of2<
    (seq (promote $x):$float, (demoteTo $x, (timesPowerOfTwo $float, (convert (signedLike $float), $y))))>,
    Signed<V>>;

// A subnormal number's exponent falls with each leading zero of its fraction.
def exponentOf : Of1<
    (seq (asSignedBits (absolute $x)):$bits, (shr $bits, (fractionBits $x)):$field,
         (sub (sub (bitsOf $x), (fractionBits $x)), (leadingZeros $bits)):$belowNormal,
         (select (not (gt (absolute $x), 0)), (smallest $bits),
         (select (isFinite $x), (sub (select (eq $field, 0), $belowNormal, $field), (exponentBias $x)),
                 (largest $bits))))>;
let Returns = Signed<V> in def : PredicatedUnary<"flogb", Floats, exponentOf>;
