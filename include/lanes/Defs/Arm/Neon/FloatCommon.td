// The floating-point families of both arm_neon.h and arm_fp16.h. The including file says which
// FloatElements it serves, in which FloatShapes, and the FloatVectors of those families whose
// single- and double-precision scalars are left to C's operators.

def : Binary<"vadd{S}_{T}", FloatElements, FloatVectors, add, "Add.">;
def : Binary<"vsub{S}_{T}", FloatElements, FloatVectors, sub, "Subtract.">;
def : Binary<"vmul{S}_{T}", FloatElements, FloatVectors, mul, "Multiply.">;
def : Binary<"vdiv{S}_{T}", FloatElements, FloatVectors, div, "Divide.">;
def : Unary<"vneg{S}_{T}", FloatElements, FloatVectors, neg, "Negate.">;
def : Unary<"vabs{S}_{T}", FloatElements, FloatVectors, Call<"fabs">, "Take the magnitude.">;
def : Unary<"vsqrt{S}_{T}", FloatElements, FloatVectors, Call<"sqrt">, "Take the square root.">;
def : Binary<"vabd{S}_{T}", FloatElements, FloatShapes,
             If<(is W, Single), Call<"aarch64.sisd.fabd">, Insn<"fabd">>, "Compute |a - b|.">;
def : Binary<"vmulx{S}_{T}", FloatElements, FloatShapes, Insn<"fmulx">,
             "Multiply, where zero times infinity is two.">;

class Fused<Term type> : Fragment<(args $sum, $x, $y), (Call<"fma", type> $x, $y, $sum)>;
def : Ternary<"vfma{S}_{T}", FloatElements, FloatVectors, Fused<V>,
              "Compute a + b * c, rounding once.">;
def : Ternary<"vfms{S}_{T}", FloatElements, FloatVectors, Of3<(Fused<V> $x, (neg $y), $z)>,
              "Compute a - b * c, rounding once.">;

foreach op = ["max", "min"] in {
  def : Binary<"v" # op # "{S}_{T}", FloatElements, FloatVectors, Insn<"f" # op>,
               "Take the " # op # "imum, or a NaN if either is one.">;
  def : Binary<"v" # op # "nm{S}_{T}", FloatElements, FloatVectors, Insn<"f" # op # "nm">,
               "Take the " # op # "imum, preferring a number to a quiet NaN.">;
}

//===--- Reciprocals ---===//

def : Unary<"vrecpe{S}_{T}", FloatElements, FloatShapes, Insn<"frecpe">, "Estimate 1 / a.">;
def : Unary<"vrsqrte{S}_{T}", FloatElements, FloatShapes, Insn<"frsqrte">,
            "Estimate 1 / sqrt(a).">;
def : Binary<"vrecps{S}_{T}", FloatElements, FloatShapes, Insn<"frecps">,
             "Compute 2 - a * b, a Newton step towards a reciprocal.">;
def : Binary<"vrsqrts{S}_{T}", FloatElements, FloatShapes, Insn<"frsqrts">,
             "Compute (3 - a * b) / 2, a Newton step towards a reciprocal square root.">;

defvar FloatScalar = [Provided<(is Single, (args FloatShapes)), [Single]>];
def : Unary<"vrecpx{S}_{T}", FloatElements, FloatScalar, Insn<"frecpx">,
            "Invert the exponent and clear the fraction.">;

//===--- Rounding ---===//

class Round<string mark, string llvm, string how, list<Term> shapes = FloatVectors>
    : Unary<"vrnd" # mark # "{S}_{T}", FloatElements, shapes, Call<llvm>,
            "Round to a whole number " # how # ".">;
def : Round<"", "trunc", "towards zero">;
def : Round<"a", "round", "that is nearest, with ties away from zero">;
def : Round<"n", "roundeven", "that is nearest, with ties to even",
            FloatVectors # [ForElements<[f32], [Single]>]>;
def : Round<"m", "floor", "downwards">;
def : Round<"p", "ceil", "upwards">;
def : Round<"i", "nearbyint", "in the current mode">;
def : Round<"x", "rint", "in the current mode, signalling if that is inexact">;

//===--- Comparisons ---===//

foreach r = Relations in {
  def : Comparison<r.Name, FloatElements, FloatShapes, Test<r.Holds>, "a " # r.Sign # " b">;
  def : ZeroComparison<r.Name, FloatElements, FloatShapes, r.Holds, r.Sign>;
}

// A scalar half gives its mask in 32 bits.
class Magnitudes<string llvm, dag operands>
    : Of2<(convert Result, (Insn<llvm, If<(is W, Single), Promoted<Result>, Result>> operands))>;
foreach r = [["cage", "facge", ">="], ["cagt", "facgt", ">"]] in
  def : Comparison<r[0], FloatElements, FloatShapes, Magnitudes<r[1], (args $x, $y)>,
                   "|a| " # r[2] # " |b|">;
foreach r = [["cale", "facge", "<="], ["calt", "facgt", "<"]] in
  def : Comparison<r[0], FloatElements, FloatShapes, Magnitudes<r[1], (args $y, $x)>,
                   "|a| " # r[2] # " |b|">;

//===--- To and from integers ---===//

// U is the integer. A scalar half meets integers of any size from its own up.
defvar SameSize = [Signed<T>, Unsigned<T>];
def IsScalarHalf : Eval<(and IsScalar, (is T, f16))>;
defvar Counterparts = SameSize # [Provided<(same IsScalarHalf), [s32, s64, u32, u64]>];
defvar OtherSize = [Provided<(and IsScalar, (is T, f32)), [s64, u64]>,
                    Provided<(and IsScalar, (is T, f64)), [s32, u32]>];

class ToInteger<string mark, string rounding, string how>
    : Neon<"vcvt" # mark # "{S}_{U}_{T}", FloatElements, FloatShapes,
           "Convert to an integer, rounding " # how # ", with saturation.",
           [Each<U, Counterparts # OtherSize>]> {
  let Returns = Vec<U, W>;
  let Takes = (args V:$a);
  let Lowering = (Insn<"fcvt" # rounding # "{U.Sign}"> $a);
}
def : ToInteger<"", "z", "towards zero">;
def : ToInteger<"a", "a", "to nearest with ties away from zero">;
def : ToInteger<"n", "n", "to nearest with ties to even">;
def : ToInteger<"m", "m", "down">;
def : ToInteger<"p", "p", "up">;

class Conversion<string pattern, string summary>
    : Neon<pattern, FloatElements, FloatShapes, summary, [Each<U, Counterparts>]>;

def : Conversion<"vcvt{S}_{T}_{U}", "Convert from an integer."> {
  let Takes = (args Vec<U, W>:$a);
  let Lowering = (convert V, $a);
}

def FixedPoint : If<(is W, Single), Promoted<U>, Vec<U, W>>;
// For a half and a wider integer, LLVM picks the instruction that has only 16 bits of it.
def IsWiderThanHalf : Eval<(gt (bitsIn U), (bitsIn T))>;
def GeneralRegister : If<(eq (bitsIn U), 64), Word<"x">, Word<"w">>;

def : Conversion<"vcvt{S}_n_{T}_{U}", "Convert from fixed point with n fraction bits."> {
  let Takes = (args Vec<U, W>:$a, RightShift<T>:$n);
  let Lowering = (select IsWiderThanHalf,
                         (Asm<"{U.Sign}cvtf ${0:h}, ${1:{GeneralRegister}}, $2", "=w,r,i"> $a, $n),
                         (Insn<"vcvtfx{U.Sign}2fp"> (convert FixedPoint, $a), $n));
}

def : Conversion<"vcvt{S}_n_{U}_{T}", "Convert to fixed point with n fraction bits."> {
  let Returns = Vec<U, W>;
  let Takes = (args V:$a, RightShift<T>:$n);
  let Lowering = (select IsWiderThanHalf,
                         (Asm<"fcvtz{U.Sign} ${0:{GeneralRegister}}, ${1:h}, $2", "=r,w,i"> $a, $n),
                         (convert Result, (Insn<"vcvtfp2fx{U.Sign}", FixedPoint> $a, $n)));
}
