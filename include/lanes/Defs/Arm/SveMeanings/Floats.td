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

def : PredicatedBinary<"fscale", Floats, scaled, Signed<V>>;

// A subnormal number's exponent falls with each leading zero of its fraction.
def exponentOf : Of1<
    (seq (asSignedBits (absolute $x)):$bits, (shr $bits, (fractionBits $x)):$field,
         (sub (sub (bitsOf $x), (fractionBits $x)), (leadingZeros $bits)):$belowNormal,
         (select (not (gt (absolute $x), 0)), (smallest $bits),
         (select (isFinite $x), (sub (select (eq $field, 0), $belowNormal, $field), (exponentBias $x)),
                 (largest $bits))))>;
let Returns = Signed<V> in def : PredicatedUnary<"flogb", Floats, exponentOf>;
