// Arithmetic on several vectors, and the single-vector arithmetic that came with it.

defvar MultiBFloat = [Only<bf16, HasB16B16>];

def : MultiBinary<"add", Ints, "sve.add", "Add"> {
  let Inner = [Where<(is Pairing, SinglePartner)>];
}
def : MultiBinary<"qdmulh", SignedInts, "sve.sqdmulh",
                  "Take the high half of the doubled, saturated product", group = "vgx">;
def : MultiBinary<"rshl", Ints, "sve.{Sign}rshl", "Shift left, or right with rounding">;
def : MultiBinary<"mul", !foreach(t, Floats, Only<t, Feature<"sme2p2">>) # [Only<bf16, HasBFScale>],
                  "sve.fmul", "Multiply">;

let Outer = [Each<Op, [Phrase<"max", "larger">, Phrase<"min", "smaller">]>] in {
  def : MultiBinary<"{Op}", Numbers # MultiBFloat, "sve.{Sign}{Op}", "Take the {Op.Means} lanes">;
  def : MultiBinary<"{Op}nm", Floats # MultiBFloat, "sve.f{Op}nm",
                    "Take the {Op.Means} lanes, preferring numbers to quiet NaNs">;
  def : MultiBinary<"a{Op}", Floats, "sme.fa{Op}", "Take the {Op.Means} absolute values"> {
    let Inner = [Where<(is Pairing, OwnPartner)>];
    let Requires = WhileStreaming<[HasSme2, Feature<"faminmax">]>;
  }
}

def : MultiBinary<"scale", !foreach(t, Floats, Only<t, HasFp8>), "sme.fp8.scale",
                  "Multiply by powers of two", Signed<T>>;
def : MultiBinary<"scale", [Only<bf16, HasBFScale>], "sve.fscale", "Multiply by powers of two",
                  s16>;
def : PredicatedBinary<"scale", [bf16], "fscale", "Multiply by two to the power of op2.",
                       second = s16> {
  let Requires = EitherMode<[HasSve, HasBFScale], [HasSme2, HasBFScale]>;
}

let Requires = Always in
def : VectorTernary<"clamp", !foreach(t, Ints, Only<t, Sve2p1OrSme>) #
                             !foreach(t, Floats, Only<t, Sve2p1OrSme2>),
                    "{Sign}clamp", "Keep op1 between op2 and op3.">;

def : MultiFamily<"svclamp[_single_{T}_x{N}]", Numbers # MultiBFloat,
                  "Keep {N} vectors between two bounds.",
                  [Let<Sign, If<(is T, bf16), Word<"bf">, Sign>>]> {
  let Takes = (args Result:$zd, Sv<T>:$low, Sv<T>:$high);
  let Lowering = (SveCall<"{Sign}clamp.single.x{N}"> (spread $zd), $low, $high);
}

// Rounding to whole numbers.

let Outer = [Each<Op, [Phrase<"a", "to the nearest, with ties away from zero">,
                       Phrase<"n", "to the nearest, with ties to even">,
                       Phrase<"m", "downward">, Phrase<"p", "upward">]>] in
def : MultiUnary<"rint{Op}", [f32], "frint{Op}", "Round {N} vectors {Op.Means}.">;

def : PredicatedUnary<"rint{N}{Op}", [f32, f64], "frint{N}{Op}",
                      "Round {Op.Means} to a value that fits a {N}-bit integer."> {
  let Outer = [Each<N, [x32, x64]>,
               Each<Op, [Phrase<"x", "in the current mode">, Phrase<"z", "toward zero">]>];
  let Requires = Sve2p2OrSme2p2;
}

// Products of 16-bit lanes, summed in 32 bits.

def RecentIfScalar : If<(is Last, ScalarLast), Word<"recent">, Word<"">>;
let Requires = Sve2p1OrSme2 in {
  def : SveFamily<"svdot[{Last}_{T}_{U}]", [s32, u32, f32],
                  "Add the dot products of pairs of lanes.", [Let<U, Narrow<T>>, EachLast]> {
    let Attributes = ["{RecentIfScalar}"];
    let Takes = (args Result:$zda, Sv<U>:$zn, SvOrScalar<U>:$zm);
    let Lowering = (SveCall<"{Sign}dot.x2"> $zda, $zn, (splat Sv<U>, $zm));
  }

  def : SveFamily<"svdot_lane[_{T}_{U}]", [s32, u32, f32],
                  "Add the dot products with one pair of lanes.", [Let<U, Narrow<T>>]> {
    let Takes = (args Result:$zda, Sv<U>:$zn, Sv<U>:$zm, SvLane<T>:$imm_index);
    let Lowering = (SveCall<"{Sign}dot.lane.x2"> $zda, $zn, $zm, $imm_index);
  }

  let Outer = [EachSide] in {
    def : VectorTernary<"bfmlsl{Side}", [f32], "bfmlsl{Side}",
                        "Subtract the products of the {Side.Means} bfloat16 lanes.", bf16>;
    def : TernaryLane<"bfmlsl{Side}", [f32], "bfmlsl{Side}",
                      "Subtract the {Side.Means} bfloat16 lanes times one lane.", bf16>;
  }
}

def : SveFamily<"svmmla[_{T}_f16]", [f32], "Add the product of a 2x4 and a 4x2 matrix."> {
  let Requires = OutsideStreaming<[HasSve, Feature<"sve-f16f32mm">]>;
  let Takes = (args Result:$zda, Sv<f16>:$zn, Sv<f16>:$zm);
  let Lowering = (SveCall<"fmmla"> $zda, $zn, $zm);
}
