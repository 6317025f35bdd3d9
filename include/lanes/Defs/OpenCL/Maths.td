// The mathematical functions that take a few instructions, on any target.

class Described<string name, string summary> : Word<name> { string Summary = summary; }

// Lets the rest of a lowering use the hardware's approximations.
def roughly : Native<"opencl.roughly">;

// The specification leaves the accuracy of native_ open and asks 11 bits of half_. The hardware's
// trigonometry does not give those over half_'s whole range, so that is long maths.
multiclass Rough<string name, string summary, dag takes, dag lowering, bit servesHalf = true,
                 list<On> variants = []> {
  let Variants = [On<KeepsCalls, (library)>] # variants in {
    def : Elementwise<"native_" # name, summary # ", as the hardware gives it", [f32], takes,
                      (seq (roughly), lowering)>;
    if servesHalf then
      def : Elementwise<"half_" # name, summary # ", to 11 bits", [f32], takes, (seq lowering)>;
  }
}

foreach base = Bases in {
  defvar exp = "exp" # base.Suffix;
  defvar power = base.RoughPower;
  defvar log = "log" # base.Suffix;
  defm : Rough<exp, base.Name # " to the power x", (args V:$x), (Same<exp> $x), true,
               [On<Amdgcn, (power $x)>]>;
  defm : Rough<log, "The logarithm to base " # base.Name, (args V:$x), (Same<log> $x), true,
               [On<Amdgcn, (seq (roughly), (Same<log> $x))>]>;
}

def root : Fragment<(args $x), (within 1, (InWork<"sqrt"> $x))>;
def inverseRoot : Fragment<(args $x), (within 1, (div 1, (root $x)))>;

defm : Rough<"sqrt", "Square root", (args V:$x), (root $x)>;
defm : Rough<"rsqrt", "1 / sqrt(x)", (args V:$x), (inverseRoot $x)>;
defm : Rough<"recip", "1 / x", (args V:$x), (within 3, (div 1, $x))>;
defm : Rough<"divide", "x / y", (args V:$x, V:$y), (within 3, (div $x, $y))>;
defm : Rough<"cos", "Cosine", (args V:$x), (Same<"cos"> $x), false>;
defm : Rough<"sin", "Sine", (args V:$x), (Same<"sin"> $x), false>;
defm : Rough<"tan", "Tangent", (args V:$x), (div (Same<"sin"> $x), (Same<"cos"> $x)), false>;
defm : Rough<"powr", "x to the power y, for x >= 0", (args V:$x, V:$y),
             (Same<"exp2"> (mul $y, (Same<"log2"> $x))), false, [On<Amdgcn, (roughPower $x, $y)>]>;

// The compiler takes the 3 ulps back under -cl-fp32-correctly-rounded-divide-sqrt.
def : Unary<"sqrt", "Square root", Reals,
            (select (is T, f32), (within 3, (Same<"sqrt"> $x)), (Same<"sqrt"> $x))>;
// A root and then a reciprocal would pass the limit of a half, and on amdgcn that of a float.
def hardwareRsqrt : Instruction<"rsq">;
def floatRsqrt : Fragment<(args $x), (seq (exactly),
    (select (flushesFloats), (zero Truths), (lt $x, (real "0x1p-126"))):$isTiny,
    (hardwareRsqrt (Same<"ldexp"> $x, (select $isTiny, (constant IntLanes, 24), 0))):$scaled,
    (Same<"ldexp"> $scaled, (select $isTiny, (constant IntLanes, 12), 0)))>;
let Variants = [On<KeepsCalls, (library)>,
                On<If<(is T, f16), AllOf<[Amdgcn, Feature<"16-bit-insts">]>, Amdgcn>,
                   (select (is T, f16), (hardwareRsqrt $x),
                           (select (is T, f32), (floatRsqrt $x), (inverseRoot $x)))>] in
def : Unary<"rsqrt", "1 / sqrt(x)", Reals, (fromWork (inverseRoot (toWork $x)))>;
def : Unary<"fabs", "Magnitude", Reals, (magnitude $x)>;
def : Unary<"ceil", "Rounds up to an integer", Reals, (Same<"ceil"> $x)>;
def : Unary<"floor", "Rounds down to an integer", Reals, (Same<"floor"> $x)>;
def : Unary<"trunc", "Rounds toward zero to an integer", Reals, (Same<"trunc"> $x)>;
def : Unary<"rint", "Rounds to the nearest integer, ties to even", Reals, (Same<"rint"> $x)>;
def : Unary<"round", "Rounds to the nearest integer, ties outward", Reals, (Same<"round"> $x)>;
def : Binary<"copysign", "x with the sign of y", Reals, (withSignOf $x, $y)>;
def : Binary<"fdim", "x - y if that is positive, else zero", Reals,
             (select (le $x, $y), 0, (sub $x, $y))>;
def : Ternary<"fma", "x * y + z, rounded once", Reals, (seq (exactly), (Same<"fma"> $x, $y, $z))>;
def : Ternary<"mad", "x * y + z, the fastest way", Reals, (Same<"fmuladd"> $x, $y, $z)>;

multiclass Extremum<Operation pick, Operation beats, string which> {
  let Also = OrScalar in
  def : Elementwise<"f" # pick.Name, "The " # which # " number; a NaN loses", Reals,
                    (args V:$x, VOrScalar:$y), (pick $x, $y)>;
  def : Binary<pick.Name # "mag", "The number of " # which # " magnitude", Reals,
      (seq (magnitude $x):$a, (magnitude $y):$b,
           (select (beats $a, $b), $x, (select (beats $b, $a), $y, (pick $x, $y))))>;
}
defm : Extremum<max, gt, "greater">;
defm : Extremum<min, lt, "lesser">;

def Exponent : Axis;
let Also = [Each<Exponent, [Eval<(select (is N, Single), s32, (args IntLanes, s32))>]>] in
def : Elementwise<"ldexp", "x times 2 to the power n", Reals, (args V:$x, Exponent:$n),
                  (Same<"ldexp"> $x, (splat IntLanes, $n))>;

def : Elementwise<"nan", "A quiet NaN that carries a code", Reals, (args BitPattern:$code),
    (bitcast V, (and (or $code, (bitcast BitPattern, (constant V, "nan"))),
                     (highest (bitsIn T), 1)))>;

// Lane by lane, as LLVM's x86 back end crashes on some vectors.
class FrexpResult<int which, Term type> : Fragment<(args $x), (build type, (forEach (lanesIn V):$i,
    (extract (Call<"frexp", Struct<[T, s32]>> (extract $x, $i)), which)))>;
def mantissaOf : FrexpResult<0, V>;
def scaleOf : FrexpResult<1, IntLanes>; // Means nothing unless $x is finite.
def exponentOf : Fragment<(args $x), (sub (scaleOf $x), 1)>;

let Returns = IntLanes in
def : Unary<"ilogb", "The exponent, as an integer", Reals,
    (select (eq $x, 0), (constant IntLanes, (lowest 32, 1)),
            (select (isFinite $x), (exponentOf $x), (highest 32, 1)))>;
def : Unary<"logb", "The exponent", Reals, (seq (isFiniteOnly):$isFiniteOnly, (exactly),
    (convert V, (exponentOf $x)):$exponent,
    (select $isFiniteOnly, $exponent,
            (select (eq $x, 0), (constant V, "-inf"),
                    (select (isFinite $x), $exponent, (magnitude $x)))))>;

// Stores a second result, of type `second`, through $out.
class TwoResults<string name, string summary, Term second, dag lowering = (library),
                 dag takes = (args V:$x)> : Portable<name, summary> {
  let For = [Each<Space, WritableSpaces>] # GenTypes<Reals>.Loops;
  let Returns = V;
  let Takes = !con(takes, (args Ptr<second, Space>:$out));
  let Lowering = lowering;
}

def belowOne : Fragment<(args), (bitcast V, (sub (bitcast BitPattern, (constant V, 1)), 1))>;

def : TwoResults<"fract", "x - floor(x), below 1; stores floor(x)", V, (seq
    (Same<"floor"> $x):$whole,
    (store $whole, $out),
    (select (or (isInfinite $x), (eq $x, 0)), (withSignOf (zero V), $x),
            (select (isNan $x), $x, (min (sub $x, $whole), (belowOne)))))>;
def : TwoResults<"modf", "The fraction of x; stores its integer part", V, (seq
    (Same<"trunc"> $x):$whole,
    (store $whole, $out),
    (withSignOf (select (isInfinite $x), 0, (sub $x, $whole)), $x))>;
def : TwoResults<"frexp", "The mantissa, from 0.5 to 1; stores the exponent", IntLanes, (seq
    (store (select (isFinite $x), (scaleOf $x), 0), $out),
    (mantissaOf $x))>;
