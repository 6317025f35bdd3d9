// Mathematical functions. Those without a lowering come from a library.

class Described<string name, string summary> : Word<name> { string Summary = summary; }

foreach function = [
    Described<"acos", "Arc cosine">, Described<"asin", "Arc sine">,
    Described<"atan", "Arc tangent">, Described<"cos", "Cosine">, Described<"sin", "Sine">,
    Described<"tan", "Tangent">] in {
  defvar inverse = !eq(!substr(function.Name, 0, 1), "a");
  def : Unary<function.Name, function.Summary, Reals>;
  def : Unary<function.Name # "h", function.Summary # ", hyperbolic", Reals>;
  def : Unary<function.Name # "pi",
              function.Summary # !if(inverse, ", divided by pi", " of pi times x"), Reals>;
}
def : Unary<"cbrt", "Cube root", Reals>;
def : Unary<"erf", "The error function", Reals>;
def : Unary<"erfc", "1 - erf(x)", Reals>;
def : Unary<"expm1", "exp(x) - 1", Reals>;
def : Unary<"log1p", "log(1 + x)", Reals>;
def : Unary<"tgamma", "The gamma function", Reals>;
def : Unary<"lgamma", "The logarithm of the gamma function's magnitude", Reals>;
def : Binary<"atan2", "Arc tangent of x / y", Reals>;
def : Binary<"atan2pi", "Arc tangent of x / y, divided by pi", Reals>;
def : Binary<"fmod", "The remainder of x / y, truncated", Reals>;
def : Binary<"remainder", "The remainder of x / y, rounded to nearest", Reals>;
def : Binary<"hypot", "sqrt(x * x + y * y) without overflow", Reals>;
def : Binary<"nextafter", "The neighbour of x in the direction of y", Reals>;
def : Binary<"pow", "x to the power y", Reals>;
def : Binary<"powr", "x to the power y, for x >= 0", Reals>;
def : Elementwise<"pown", "x to the power n", Reals, (args V:$x, IntLanes:$n), (library)>;
def : Elementwise<"rootn", "The nth root of x", Reals, (args V:$x, IntLanes:$n), (library)>;

// Lets the rest of a lowering use the hardware's approximations.
def roughly : Native<"opencl.roughly">;

// The specification leaves the accuracy of native_ open and asks 11 bits of half_. The hardware's
// trigonometry does not give those over half_'s whole range.
multiclass Rough<string name, string summary, dag takes, dag lowering, bit servesHalf = true> {
  def : Elementwise<"native_" # name, summary # ", as the hardware gives it", [f32], takes,
                    (seq (roughly), lowering)>;
  def : Elementwise<"half_" # name, summary # ", to 11 bits", [f32], takes,
                    !if(servesHalf, (seq lowering), (library))>;
}

foreach base = ["", "2", "10"] in {
  defvar number = !if(!empty(base), "e", base);
  foreach function = [Described<"exp" # base, number # " to the power x">,
                      Described<"log" # base, "The logarithm to base " # number>] in {
    def : Unary<function.Name, function.Summary, Reals>;
    defm : Rough<function.Name, function.Summary, (args V:$x), (Same<function.Name> $x)>;
  }
}

def root : Fragment<(args $x), (within 1, (Same<"sqrt"> $x))>;
def inverseRoot : Fragment<(args $x), (within 1, (div 1, (root $x)))>;

defm : Rough<"sqrt", "Square root", (args V:$x), (root $x)>;
defm : Rough<"rsqrt", "1 / sqrt(x)", (args V:$x), (inverseRoot $x)>;
defm : Rough<"recip", "1 / x", (args V:$x), (within 3, (div 1, $x))>;
defm : Rough<"divide", "x / y", (args V:$x, V:$y), (within 3, (div $x, $y))>;
defm : Rough<"cos", "Cosine", (args V:$x), (Same<"cos"> $x), false>;
defm : Rough<"sin", "Sine", (args V:$x), (Same<"sin"> $x), false>;
defm : Rough<"tan", "Tangent", (args V:$x), (div (Same<"sin"> $x), (Same<"cos"> $x)), false>;
defm : Rough<"powr", "x to the power y, for x >= 0", (args V:$x, V:$y),
             (Same<"exp2"> (mul $y, (Same<"log2"> $x))), false>;

def : Unary<"sqrt", "Square root", Reals, (Same<"sqrt"> $x)>;
// One step in float keeps a half within its single ulp.
def : Unary<"rsqrt", "1 / sqrt(x)", Reals,
    (select (is T, f16),
            (convert V, (div 1, (Call<"sqrt", Promoted<V>> (convert Promoted<V>, $x)))),
            (inverseRoot $x))>;
def : Unary<"fabs", "Magnitude", Reals, (magnitude $x)>;
def : Unary<"ceil", "Rounds up to an integer", Reals, (Same<"ceil"> $x)>;
def : Unary<"floor", "Rounds down to an integer", Reals, (Same<"floor"> $x)>;
def : Unary<"trunc", "Rounds toward zero to an integer", Reals, (Same<"trunc"> $x)>;
def : Unary<"rint", "Rounds to the nearest integer, ties to even", Reals, (Same<"rint"> $x)>;
def : Unary<"round", "Rounds to the nearest integer, ties outward", Reals, (Same<"round"> $x)>;
def : Binary<"copysign", "x with the sign of y", Reals, (withSignOf $x, $y)>;
def : Binary<"fdim", "x - y if that is positive, else zero", Reals,
             (select (le $x, $y), 0, (sub $x, $y))>;
def : Ternary<"fma", "x * y + z, rounded once", Reals, (Same<"fma"> $x, $y, $z)>;
def : Ternary<"mad", "x * y + z, the fastest way", Reals, (Same<"fmuladd"> $x, $y, $z)>;

multiclass Extremum<Operation pick, Operation beats, string which> {
  let Also = OrScalar in
  def : Elementwise<"f" # pick.Name, "The " # which # " number; a NaN loses", Reals,
                    (args V:$x, U:$y), (pick $x, $y)>;
  def : Binary<pick.Name # "mag", "The number of " # which # " magnitude", Reals,
      (seq (magnitude $x):$a, (magnitude $y):$b,
           (select (beats $a, $b), $x, (select (beats $b, $a), $y, (pick $x, $y))))>;
}
defm : Extremum<max, gt, "greater">;
defm : Extremum<min, lt, "lesser">;

let Also = [Each<U, [Eval<(select (is N, Single), s32, (args IntLanes, s32))>]>] in
def : Elementwise<"ldexp", "x times 2 to the power n", Reals, (args V:$x, U:$n),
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
def : Unary<"logb", "The exponent", Reals, (seq (exactly),
    (select (eq $x, 0), (constant V, "-inf"),
            (select (isFinite $x), (convert V, (exponentOf $x)), (magnitude $x))))>;

// Stores a second result, of type `second`, through $out.
class TwoResults<string name, string summary, Term second, dag lowering = (library),
                 dag takes = (args V:$x)> : Portable<name, summary> {
  let For = [Each<W, WritableSpaces>] # GenTypes<Reals>.Loops;
  let Returns = V;
  let Takes = !con(takes, (args Ptr<second, W>:$out));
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
def : TwoResults<"sincos", "Sine; stores the cosine", V>;
def : TwoResults<"lgamma_r", "As lgamma; stores the sign of the gamma function", IntLanes>;
def : TwoResults<"remquo", "As remainder; stores the low bits of the quotient", IntLanes,
                 (library), (args V:$x, V:$y)>;
