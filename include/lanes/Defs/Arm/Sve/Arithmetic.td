// Lane-wise arithmetic, on integers alone or on integers and floats.

// An operation whose _x form has an LLVM intrinsic of its own.
class Arithmetic<string stem, list<Term> elements, string intrinsic, string summary,
                 Term second = T>
    : PredicatedBinary<stem, elements, intrinsic, summary, intrinsic # ".u", second>;

def : Arithmetic<"add", Numbers # SveBFloat, "{Fp}add", "Add.">;
def : Arithmetic<"sub", Numbers, "{Fp}sub", "Subtract.">;
def : Arithmetic<"mul", Numbers # SveBFloat, "{Fp}mul", "Multiply.">;
def : Arithmetic<"mulh", Ints, "{Sign}mulh", "Multiply, and keep the high half.">;
def : Arithmetic<"max", Numbers # SveBFloat, "{Sign}max", "Take the larger.">;
def : Arithmetic<"min", Numbers # SveBFloat, "{Sign}min", "Take the smaller.">;
def : Arithmetic<"abd", Numbers, "{Sign}abd", "Take the absolute difference.">;
def : ReversedBinary<"sub", Numbers, "{Fp}sub", "Subtract op1 from op2.">;

// LLVM would make 1 of x / x, though 0 / 0 is 0.
def divisor : Fragment<(args $x), (select IsFloat, $x, (Native<"sveHideDivisor"> $x))>;
def : Arithmetic<"div", IntsFrom32 # Floats, "{Sign}div", "Divide."> {
  let Lowering = (seq (divisor (splat Result, $op2)):$last,
                      (PredicatedCall<"{Sign}div", "{Sign}div.u"> $pg, (mergedInto $pg, $op1), $last));
}
def : ReversedBinary<"div", IntsFrom32 # Floats, "{Sign}div", "Divide op2 by op1.", divisor>;

def : PredicatedUnary<"abs", SignedInts # Floats, "{Fp}abs", "Take the absolute value.">;
def : PredicatedUnary<"neg", SignedInts # Floats, "{Fp}neg", "Negate.">;

def SveAdd : Phrase<"add", "Add">;
def SveSubtract : Phrase<"sub", "Subtract">;
def EachAddOrSubtract : Each<Op, [SveAdd, SveSubtract]>;

let Outer = [EachAddOrSubtract] in
def : Binary<"q{Op}", Ints, "{Sign}q{Op}.x", "{Op.Means} with saturation.">;

let Requires = Sve2OrSme in {
  def : PredicatedBinary<"qadd", Ints, "{Sign}qadd", "Add with saturation.">;
  def : Arithmetic<"qsub", Ints, "{Sign}qsub", "Subtract with saturation.">;
  def : ReversedBinary<"qsub", Ints, "{Sign}qsub", "Subtract op1 from op2 with saturation.">;
  def : PredicatedBinary<"sqadd", UnsignedInts, "usqadd", "Add a signed value with saturation.",
                         second = Signed<T>>;
  def : PredicatedBinary<"uqadd", SignedInts, "suqadd", "Add an unsigned value with saturation.",
                         second = Unsigned<T>>;
  def : PredicatedUnary<"qabs", SignedInts, "sqabs", "Take the absolute value with saturation.">;
  def : PredicatedUnary<"qneg", SignedInts, "sqneg", "Negate with saturation.">;

  def : PredicatedBinary<"hadd", Ints, "{Sign}hadd", "Add and halve.">;
  def : PredicatedBinary<"rhadd", Ints, "{Sign}rhadd", "Add and halve, rounding up.">;
  def : Arithmetic<"hsub", Ints, "{Sign}hsub", "Subtract and halve.">;
  def : ReversedBinary<"hsub", Ints, "{Sign}hsub", "Subtract op1 from op2 and halve.">;

  def : Ternary<"aba", Ints, "{Sign}aba", "Add the absolute difference of op2 and op3 to op1.">;

  let Outer = [Each<Op, [Phrase<"adc", "Add">, Phrase<"sbc", "Subtract">]>, EachSide] in
  def : Ternary<"{Op}l{Side}", [u32, u64], "{Op}l{Side}",
                "{Op.Means} the {Side.Means} lanes of op2, with the carries in op3.">;

  def : PredicatedUnary<"recpe", [u32], "urecpe", "Estimate the reciprocal of a fraction.">;
  def : PredicatedUnary<"rsqrte", [u32], "ursqrte",
                        "Estimate the reciprocal square root of a fraction.">;
}
