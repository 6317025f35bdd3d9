// The maths that takes more than a few instructions. Only amdhsa has a lowering of it.

// The compiler defines this where ROCm, or nothing, supplies the calls.
def WithOcml : AllOf<[OnHsa, NoneOf<[Defined<"__LANES_NO_OCML__">]>]>;

class Long<string name, string summary, dag takes, dag lowering, Term when = WithOcml,
           list<Term> elements = Reals> : Elementwise<name, summary, elements, takes, (library)> {
  let Variants = [On<when, lowering>];
}
class LongPair<string name, string summary, Term second, dag takes, dag pair>
    : TwoResults<name, summary, second, (library), takes> {
  let Variants = [On<WithOcml,
                     (seq pair:$pair, (store (extract $pair, 1), $out), (extract $pair, 0))>];
}

defvar One = (args V:$x);
defvar Two = (args V:$x, V:$y);
defvar Counted = (args V:$x, IntLanes:$n);

class Ocml1<string name, string summary> : Long<name, summary, One, (ocml name, $x)>;
// OCML gives some zeros the wrong sign.
class SignKeeping<string name, string summary>
    : Long<name, summary, One, (withSignOf (ocmlAnywhere name, $x), $x)>;
class Ocml2<string name, string summary> : Long<name, summary, Two, (ocml name, $x, $y)>;

// Trigonometry.

// The last two operands mend the sign of a zero that OCML has $given.
multiclass Circular<string name, string noun, Fragment compute, dag hyperbolic, dag ofHalfTurns> {
  def : Long<name, "The " # noun, One, (compute $x, (reduceAngle $x, (is T, f16)))>;
  def : Long<"half_" # name, "The " # noun # ", to 11 bits", One, (compute $x, (reduceAngle $x, 1)),
             WithOcml, [f32]>;
  def : Long<name # "h", "The hyperbolic " # noun, One,
             (seq (ocmlAnywhere name # "h", $x):$given, hyperbolic)>;
  def : Long<name # "pi", "The " # noun # " of pi times x", One,
             (seq (ocml name # "pi", $x):$given, ofHalfTurns)>;
  def : Ocml1<"a" # name, "The arc " # noun>;
  def : Ocml1<"a" # name # "pi", "The arc " # noun # ", divided by pi">;
}
defvar OddOfHalves = (select (is T, f16), (withSignOf $given, $x), $given);
defm : Circular<"sin", "sine", sine, OddOfHalves,
                (select (eq $given, 0), (withSignOf (zero V), $x), $given)>;
defm : Circular<"cos", "cosine", cosine, (same $given), (add $given, 0)>;
defm : Circular<"tan", "tangent", tangent, OddOfHalves, (same $given)>;
def : LongPair<"sincos", "Sine; stores the cosine", V, One, (seq
    (reduceAngle $x, (is T, f16)):$parts,
    (build Struct<[V, V]>, (sine $x, $parts), (cosine $x, $parts)))>;
// Below 2^-7 the result rounds to x.
def asinhOfHalf : Fragment<(args $x), (seq (exactly),
    (workSize (toWork $x)):$size,
    (add $size, (Instruction<"sqrt"> (madWork $size, $size, (real "1")))):$power,
    (select (lt $size, (real "0x1p-7")), $x,
            (withSignOf (fromWork (mul (hardwareLog2 $power), (real "0.6931471805599453"))), $x)))>;
def : Long<"asinh", "The inverse hyperbolic sine", One,
           (select (is T, f16), (asinhOfHalf $x), (ocml "asinh", $x))>;
def : Long<"acosh", "The inverse hyperbolic cosine", One, (ocmlAnywhere "acosh", $x)>;
def : Long<"atanh", "The inverse hyperbolic tangent", One, (ocmlAnywhere "atanh", $x)>;

// OCML's versions for halves pass 2 ulps.
class Angle<string name, string summary>
    : Long<name, summary, Two, (fromWork (ocml name, (toWork $x), (toWork $y)))>;
def : Angle<"atan2", "The arc tangent of x / y">;
def : Angle<"atan2pi", "The arc tangent of x / y, divided by pi">;

// Exponentials and logarithms. LLVM expands those of floats, so they need no library. A half has so
// few bits that one product in float changes its base.

class OfBase<string name, string summary, Base base, Fragment rough>
    : Long<name, summary, One,
           (select (is T, f64), (ocml name, $x),
                   (select (and (is T, f16), !ne(base.Name, "2")), (fromWork (rough (toWork $x))),
                           (Same<name> $x))),
           If<(is T, f64), WithOcml, OnHsa>>;
foreach base = Bases in {
  def : OfBase<"exp" # base.Suffix, base.Name # " to the power x", base, base.RoughPower>;
  def : OfBase<"log" # base.Suffix, "The logarithm to base " # base.Name, base, base.RoughLog>;
}
def : SignKeeping<"expm1", "exp(x) - 1">;
def : SignKeeping<"log1p", "log(1 + x)">;

// Powers. The rough ones are within an ulp for halves, and serve floats under relaxed maths.

def roughSignedPower : Fragment<(args $x, $y, $keepsSign), (InWork<"copysign">
    (hardwareExp2 (absorbingProduct $y, (hardwareLog2 (workSize $x)))),
    (select $keepsSign, $x, 1))>;
def isFiniteNegative : IsClass<0b0000011000>;
def roughPow : Fragment<(args $x, $y), (seq
    (mul $y, (real "0.5")):$halved,
    (roughSignedPower $x, $y, (eq (sub $halved, (InWork<"floor"> $halved)), (real "0.5"))):$power,
    (select (is T, f16),
            (select (and (isFiniteNegative $x), (ne (InWork<"trunc"> $y), $y)),
                    (real "nan"), $power),
            $power))>;

// Of halves and floats. `rough` sees $x and $y.
class Power<string name, dag rough> : Fragment<(args $x, $y), (seq
    (isRelaxed):$isRelaxed, (exactly),
    (select (is T, f16), (fromWork rough),
            (select $isRelaxed, rough, (ocmlIf name, (not $isRelaxed), $x, $y))))>;

// The small constant exponents that programs use.
def shortcuts : Fragment<(args $x, $y, $general), (seq
    (mul $x, $x):$square,
    (select (surely (eq $y, 1)), $x,
    (select (surely (eq $y, 2)), $square,
    (select (surely (eq $y, 3)), (mul $square, $x),
    (select (surely (eq $y, -1)), (div 1, $x), $general)))))>;

// Fast maths takes a power of doubles through the logarithm. `rough` sees |x| to the y as $size.
class DoublePower<string name, dag rough> : Fragment<(args $x, $y), (seq
    (and (isRelaxed), (isFiniteOnly)):$isFast, (exactly),
    (mul (convert V, $y), (ocmlIf "log2", $isFast, (magnitude $x))):$log,
    // OCML then has no logarithm of zero.
    (select (eq $x, 0), $x, (ocmlIf "exp2", $isFast, $log)):$size,
    (select $isFast, rough, (ocmlIf name, (not $isFast), $x, $y)))>;
def doublePown : DoublePower<"pown",
    (select (eq $y, 0), (constant V, 1), (withSignOf $size, (select (isOdd $y), $x, 1)))>;

def : Long<"pow", "x to the power y", Two, (shortcuts $x, $y, (select (is T, f64),
    (ocml "pow", $x, $y), (Power<"pow", (roughPow (toWork $x), (toWork $y))> $x, $y)))>;
def : Long<"pown", "x to the power n", Counted, (shortcuts $x, $n, (select (is T, f64),
    (doublePown $x, $n),
    (Power<"pown", (roughSignedPower (toWork $x), (toWork $y), (isOdd $y))> $x, $n)))>;
def : Long<"powr", "x to the power y, for x >= 0", Two, (select (is T, f64),
    (DoublePower<"powr", (same $size)> $x, $y),
    (Power<"powr", (roughPower (toWork $x), (toWork $y))> $x, $y))>;
def : Long<"half_powr", "x to the power y, for x >= 0, to 11 bits", Two,
           (seq (exactly), (roughPower $x, $y)), WithOcml, [f32]>;
def roughRoot : Fragment<(args $x, $n), (seq (exactly),
    (select (or (eq $n, 0), (and (lt $x, 0), (not (isOdd $n)))), (real "nan"),
            (roughSignedPower $x, (hardwareRecip (toWork $n)), (isOdd $n))))>;
def : Long<"rootn", "The nth root of x", Counted,
           (select (is T, f16), (fromWork (roughRoot (toWork $x), $n)), (ocml "rootn", $x, $n))>;
// Under -cl-finite-math-only OCML makes a NaN of a double zero.
def : Long<"cbrt", "Cube root", One,
    (seq (ocml "cbrt", $x):$given, (select (is T, f64), (select (eq $x, 0), $x, $given), $given))>;
// hypot(x, 0) is exactly |x|, which the hardware's root of a float does not promise.
def : Long<"hypot", "sqrt(x * x + y * y) without overflow", Two, (seq
    (ocml "hypot", $x, $y):$given,
    (select (is T, f32),
            (seq (exactly), (add (magnitude $x), (magnitude $y)):$sum,
                 (select (eq $sum, (max (magnitude $x), (magnitude $y))), $sum, $given)),
            $given))>;

// Special functions.

def : Ocml1<"erf", "The error function">;
def : Ocml1<"erfc", "1 - erf(x)">;

// OCML's gamma of a negative float errs by 40 ulps, and is zero below -31. This takes Stirling's
// series at |x| + 5 in doubles, steps back down, and reflects a negative x.
def gammaOfFloat : Fragment<(args $x), (seq
    (lt $x, 0):$isNegative,
    (select $isNegative, (neg $x), $x):$positive,
    (convert Doubles, (select (gt $positive, 64), 64, $positive)):$z,
    (add $z, 5):$w,
    (div 1, $w):$step,
    !foldl((inDouble "7.840392217200666e-4"),
           ["-2.2947209362139917e-4", "-2.6813271604938273e-3", "3.472222222222222e-3",
            "8.333333333333333e-2", "1"], sum, term,
           (fusedDoubles sum, $step, (inDouble term))):$series,
    // log2 of sqrt(2 pi) * w^(w - 1/2) / e^w
    (fusedDoubles (sub $w, (inDouble "0.5")), (ocml "log2", $w),
        (fusedDoubles $w, (inDouble "-1.4426950408889634"), (inDouble "1.3257480647361594"))):$log,
    (mul (ocml "exp2", $log), $series):$gammaOfW,
    !foldl((same $z), !range(1, 5), product, i, (mul product, (add $z, i))):$steps,
    (ocml "sinpi", $x):$sine,
    (div (select $isNegative, (mul $steps, (inDouble "3.141592653589793")), $gammaOfW),
         (select $isNegative, (mul (mul $z, (convert Doubles, $sine)), $gammaOfW), $steps)):$gamma,
    (select (and $isNegative, (eq $sine, 0)), (real "nan"), (fromWork $gamma)))>;
// A result that underflows is negative where floor(x) is odd.
def signedGamma : Fragment<(args $x), (seq
    (ocml "tgamma", $x):$gamma,
    (mul $x, (constant V, "0.5")):$halved,
    (select (eq $gamma, 0), (withSignOf (zero V), (sub $halved, (Same<"rint"> $halved))), $gamma))>;
def : Long<"tgamma", "The gamma function", One,
           (seq (exactly), (select (is T, f32), (gammaOfFloat $x), (signedGamma $x)))>;
def : Ocml1<"lgamma", "The logarithm of the gamma function's magnitude">;
def : LongPair<"lgamma_r", "As lgamma; stores the sign of the gamma function", IntLanes, One,
               (ocmlPair "lgamma_r", IntLanes, $x)>;

// Exact functions.

def : Ocml2<"fmod", "The remainder of x / y, truncated">;
def : Ocml2<"remainder", "The remainder of x / y, rounded to nearest">;
def : LongPair<"remquo", "As remainder; stores the low bits of the quotient", IntLanes, Two,
               (ocmlPair "remquo", IntLanes, $x, $y)>;
def : Long<"nextafter", "The neighbour of x in the direction of y", Two, (seq (exactly),
    (bitcast BitPattern, $x):$bits,
    (select (eq (lt $x, $y), (gt $x, 0)), (add $bits, 1), (sub $bits, 1)):$stepped,
    (withSignOf (bitcast V, (constant BitPattern, 1)), $y):$least,
    (select (or (isNan $x), (isNan $y)), (add $x, $y),
            (select (eq $x, $y), $y, (select (eq $x, 0), $least, (bitcast V, $stepped)))))>;
