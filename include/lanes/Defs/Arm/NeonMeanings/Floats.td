// Floating-point arithmetic and conversions.

def : Binary<"fabd", Floats, Vectors, floatDistance>;
def : Binary<"", Floats, [Single], floatDistance> { let Pattern = "llvm.aarch64.sisd.fabd"; }
def : Binary<"fmulx", Floats, AnyShape, extendedProduct>;
def : Binary<"fp8.fscale", Floats, SeveralLanes, scaled, Signed<V>>;

class Reduction<string name, Term op> : Unary<name # "v", Floats, SeveralLanes, Across<op>> {
  let Returns = T;
}
def : Binary<"faddp", Floats, SeveralLanes, Pairwise<add>>;
def : Reduction<"fadd", add>;

multiclass Extreme<string name, Term op> {
  def : Binary<name, Floats, AnyShape, op>;
  def : Binary<name # "p", Floats, SeveralLanes, Pairwise<op>>;
  def : Reduction<name, op>;
}
defm : Extreme<"fmin", floatMin>;
defm : Extreme<"fmax", floatMax>;
defm : Extreme<"fminnm", numberMin>;
defm : Extreme<"fmaxnm", numberMax>;
def : Binary<"famin", Floats, Vectors, Of2<(floatMin (absolute $x), (absolute $y))>>;
def : Binary<"famax", Floats, Vectors, Of2<(floatMax (absolute $x), (absolute $y))>>;

// A scalar half gives its mask in 32 bits.
let Returns = If<(is W, Single), Promoted<Unsigned<V>>, Unsigned<V>> in
foreach test = [ge, gt] in
  def : Binary<"fac" # test.Name, Floats, AnyShape, Of2<(mask Result, (test (absolute $x), (absolute $y)))>>;

//===--- Generic intrinsics that another target would compute differently, or slowly ---===//

// AArch64 always fuses what it may.
foreach name = ["fma", "fmuladd"] in
  def : Ternary<"", Floats, AnyShape, Of3<(fused $z, $x, $y)>> { let Pattern = "llvm." # name; }

class GenericUnary<string name, Term op> : Unary<"", Floats, AnyShape, op> {
  let Pattern = "llvm." # name;
}
def : GenericUnary<"sqrt", squareRoot>;
def : GenericUnary<"roundeven", roundToEven>;
def : GenericUnary<"round", roundAway>;
def : GenericUnary<"floor", roundDown>;
def : GenericUnary<"ceil", roundUp>;
def : GenericUnary<"trunc", roundToZero>;
def : GenericUnary<"rint", roundInMode>;
def : GenericUnary<"nearbyint", roundInMode>;

//===--- Estimates ---===//

def : Unary<"frecpe", Floats, AnyShape, reciprocalEstimate>;
def : Unary<"frsqrte", Floats, AnyShape, reciprocalRootEstimate>;
def : Binary<"frecps", Floats, AnyShape, reciprocalStep>;
def : Binary<"frsqrts", Floats, AnyShape, reciprocalRootStep>;
def : Unary<"frecpx", Floats, [Single], reciprocalExponent>;
def : Unary<"urecpe", [u32], Vectors, fractionReciprocalEstimate>;
def : Unary<"ursqrte", [u32], Vectors, fractionReciprocalRootEstimate>;

//===--- Complex numbers ---===//

foreach turns = [1, 3] in
  def : Binary<"vcadd.rot" # !mul(turns, 90), Floats, SeveralLanes, Of2<(add $x, (quarterTurns $y, turns))>>;
foreach turns = 0...3 in
  def : Ternary<"vcmla.rot" # !mul(turns, 90), Floats, SeveralLanes, Of3<(complexFused $x, $y, $z, turns)>>;

//===--- Products of narrow floats ---===//

// A product of halves is exact in single precision.
class HalfProducts<string name, Term op, Term part>
    : Ternary<name, [f32], Vectors, Of3<(op $x, (mul (widen (part $y)), (widen (part $z))))>, Vec<f16, W>>;
def : HalfProducts<"fmlal", add, lowerHalf>;
def : HalfProducts<"fmlal2", add, upperHalf>;
def : HalfProducts<"fmlsl", sub, lowerHalf>;
def : HalfProducts<"fmlsl2", sub, upperHalf>;

// These are lowered to assembly, which takes the sums last.
def Halves : Vec<f16, W>;
class AccumulateHalves<string mnemonic, string second, Term sum, list<Term> shapes, Term op>
    : AsmMeaning<mnemonic # " $0.{V.Lanes}{T.Size}, $1.{Halves.Lanes}h, $2." # second> {
  let For = ForShapes<[sum], shapes, []>.Loops;
  let Returns = V;
  let Takes = (args Halves:$a, Halves:$b, V:$r);
  let Lowering = (op $r, $a, $b);
}
def : AccumulateHalves<"fdot", "{Halves.Lanes}h", f32, Vectors, halfDotProduct>;
def : AccumulateHalves<"fmmla", "8h", f32, [Q], FloatMatrixProduct<halfDotProduct>>;
def : AccumulateHalves<"fmmla", "8h", f16, [Q], FloatMatrixProduct<unfused>>;
def : AccumulateHalves<"fdot", "2h[$3]", f32, Vectors, halfDotProduct> {
  let For = ForShapes<[f32], Vectors, [Each<Form, Vectors>]>.Loops;
  let Takes = (args Halves:$a, Vec<f16, Form>:$v, LaneOf<Vec<f32, Form>>:$lane, V:$r);
  let Lowering = (halfDotProduct $r, $a, (viewAs f16, (splat Unsigned<V>, (extract (viewAs u32, $v), $lane))));
}

def Brains : Vec<bf16, W>;
def : Ternary<"bfdot", [f32], Vectors, brainDotProduct, Brains>;
def : Ternary<"bfmmla", [f32], [Q], MatrixProduct<brainDotProduct>, Brains>;
def : Ternary<"bfmlalb", [f32], [Q], Of3<(fused $x, (evenBrains $y), (evenBrains $z))>, Brains>;
def : Ternary<"bfmlalt", [f32], [Q], Of3<(fused $x, (oddBrains $y), (oddBrains $z))>, Brains>;

//===--- Between floats ---===//

let Returns = Vec<f32, Q> in
def : Unary<"vcvthf2fp", [u16], [D], Of1<(widen (viewAs f16, $x))>>;
let Returns = Vec<u16, D> in
def : Unary<"vcvtfp2hf", [f32], [Q], Of1<(asBits (narrow $x))>>;
let Returns = Narrow<V> in {
  def : Unary<"fcvtxn", [f64], [Q], narrowToOdd>;
  def : Unary<"", [f64], [Single], narrowToOdd> { let Pattern = "llvm.aarch64.sisd.fcvtxn"; }
}

class ToBrains<string name, Term returns, dag operands, dag lowering> : IntrinsicMeaning<name> {
  let Returns = returns;
  let Takes = operands;
  let Lowering = lowering;
}
def : ToBrains<"vcvth_bf16_f32", bf16, (args f32:$a), (toBrain $a)>;
def : ToBrains<"vcvt_bf16_f32", Vec<bf16, D>, (args Vec<f32, Q>:$a), (toBrain $a)>;
def : ToBrains<"vcvtq_low_bf16_f32", Vec<u16, Q>, (args Vec<f32, Q>:$a),
               (join (asBits (toBrain $a)), (zero Vec<u16, D>))>;
def : ToBrains<"vcvtq_high_bf16_f32", Vec<u16, Q>, (args Vec<u16, Q>:$r, Vec<f32, Q>:$a),
               (join (lowerHalf $r), (asBits (toBrain $a)))>;

//===--- To and from integers ---===//

foreach size = [32, 64] in {
  def : Unary<"frint" # size # "z", [f32, f64], Vectors, Of1<(fitWholeNumber (roundToZero $x), size)>>;
  def : Unary<"frint" # size # "x", [f32, f64], Vectors, Of1<(fitWholeNumber (roundInMode $x), size)>>;
}

// U is the integer. Only scalars change their size.
defvar EachInteger = Each<U, SignedWide # UnsignedWide>;

class ToInteger<string rounding, Term op>
    : Instruction<"fcvt" # rounding # "{U.Sign}", Floats, AnyShape,
                  [EachInteger, Where<(or (is W, Single), (eq (bitsIn U), (bitsIn T)))>]> {
  let Returns = Vec<U, W>;
  let Takes = (args V:$a);
  let Lowering = (op U, $a);
}
def : ToInteger<"z", toInteger>;
def : ToInteger<"n", toNearestInteger>;
def : ToInteger<"a", ToIntegerBy<roundAway>>;
def : ToInteger<"m", ToIntegerBy<roundDown>>;
def : ToInteger<"p", ToIntegerBy<roundUp>>;

multiclass FixedPoint<string to, string from, list<Loop> loops> {
  let For = loops in {
    def : MeaningOfName<to> {
      let Returns = Vec<U, W>;
      let Takes = (args V:$a, RightShift<U>:$n);
      let Lowering = (toFixedPoint U, $a, $n);
    }
    def : MeaningOfName<from> {
      let Returns = V;
      let Takes = (args Vec<U, W>:$a, RightShift<U>:$n);
      let Lowering = (fromFixedPoint T, $a, $n);
    }
  }
}
defm : FixedPoint<"llvm.aarch64.neon.vcvtfp2fx{U.Sign}", "llvm.aarch64.neon.vcvtfx{U.Sign}2fp",
                  ForShapes<Floats, AnyShape, [Each<U, [Signed<T>, Unsigned<T>]>]>.Loops>;
// For a scalar half, LLVM's call does not say how wide the integer is.
defm : FixedPoint<"vcvth_n_{U}_f16", "vcvth_n_f16_{U}", ForShapes<[f16], [Single], [EachInteger]>.Loops>;
