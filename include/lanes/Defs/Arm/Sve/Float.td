// Operations that only floats have.

def : Arithmetic<"maxnm", Floats # SveBFloat, "fmaxnm",
                 "Take the larger; a quiet NaN loses to a number.">;
def : Arithmetic<"minnm", Floats # SveBFloat, "fminnm",
                 "Take the smaller; a quiet NaN loses to a number.">;
def : Arithmetic<"mulx", Floats, "fmulx", "Multiply, with zero times infinity giving two.">;
def : PredicatedBinary<"scale", Floats, "fscale", "Multiply by two to the power of op2.",
                       second = Signed<T>>;
def : PredicatedUnary<"sqrt", Floats, "fsqrt", "Take the square root.">;

let Outer = [Each<Op, [Phrase<"a", "to the nearest, with ties away from zero">,
                       Phrase<"n", "to the nearest, with ties to even">,
                       Phrase<"m", "downward">, Phrase<"p", "upward">,
                       Phrase<"z", "toward zero">, Phrase<"i", "in the current mode">,
                       Phrase<"x", "in the current mode, signalling if inexact">]>] in
def : PredicatedUnary<"rint{Op}", Floats, "frint{Op}", "Round to a whole number, {Op.Means}.">;

let Outer = [Each<Op, [Phrase<"recp", "reciprocal">,
                       Phrase<"rsqrt", "reciprocal square root">]>] in {
  def : Unary<"{Op}e", Floats, "f{Op}e.x", "Estimate the {Op.Means}.">;
  def : VectorBinary<"{Op}s", Floats, "f{Op}s.x", "Take a Newton step toward the {Op.Means}.">;
}
def : PredicatedUnary<"recpx", Floats, "frecpx", "Invert the exponent and clear the fraction.">;

let Requires = Sve2OrSme in
def : PredicatedUnary<"logb", Floats, "flogb", "Take the exponent, as an integer.", Signed<T>>;

let Requires = Sve2OrSme2With<Feature<"faminmax">> in {
  def : Arithmetic<"amax", Floats, "famax", "Take the larger absolute value.">;
  def : Arithmetic<"amin", Floats, "famin", "Take the smaller absolute value.">;
}

let Requires = BFloatArithmetic in
def : VectorTernary<"clamp", [bf16], "fclamp", "Keep op1 between op2 and op3.">;

// Steps of the exponential and trigonometric functions.

def : Unary<"expa", Floats, "fexpa.x", "Build a power of two from a table index and an exponent."> {
  let Requires = EitherMode<[HasSve], [HasSme2, Feature<"ssve-fexpa">]>;
  let Takes = (args Sv<Unsigned<T>>:$op);
}

let Requires = SveOnly in {
  def : VectorBinary<"tsmul", Floats, "ftsmul.x",
                     "Square op1 and give it the sign of the quadrant op2.", Unsigned<T>>;
  def : VectorBinary<"tssel", Floats, "ftssel.x",
                     "Pick the last factor of a sine series for the quadrant op2.", Unsigned<T>>;
  def : SveFamily<"svtmad[_{T}]", Floats, "Multiply, and add a coefficient of a sine series."> {
    let Takes = (args Result:$op1, Result:$op2, SvImm<(below 8)>:$imm3);
    let Lowering = (SveCall<"ftmad.x"> $op1, $op2, $imm3);
  }
}
