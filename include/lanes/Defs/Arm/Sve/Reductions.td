// Operations across lanes: over a whole vector, or over neighbouring pairs.

class Reduction<string stem, list<Term> elements, string intrinsic, string summary>
    : SveFamily<"sv" # stem # "[_{T}]", elements, summary> {
  let Returns = T;
  let Takes = (args Governing:$pg, Sv<T>:$op);
  let Lowering = (SveCall<intrinsic> $pg, $op);
}

let Returns = If<IsFloat, T, Doubleword> in
def : Reduction<"addv", Numbers, "{Sign}addv", "Add the active lanes.">;

def : Reduction<"adda", Floats, "", "Add the active lanes to a scalar, strictly in order."> {
  let Requires = SveOnly;
  let Takes = (args Governing:$pg, T:$initial, Sv<T>:$op);
  let Lowering = (SveCall<"fadda"> $pg, $initial, $op);
}

let Outer = [Each<Op, [Phrase<"and", "&">, Phrase<"or", "|">]>] in
def : Reduction<"{Op}v", Ints, "{Op}v", "Combine the active lanes with {Op.Means}.">;

// Pairs of op1 give the even lanes, and pairs of op2 the odd ones.
class Pairwise<string stem, list<Term> elements, string intrinsic, string summary>
    : SveFamily<"sv" # stem # "p[_{T}]{Form}", elements, summary, [EachUnzeroed]> {
  let Requires = Sve2OrSme;
  let Takes = (args Governing:$pg, Result:$op1, Result:$op2);
  let Lowering = (SveCall<intrinsic # "p"> $pg, $op1, $op2);
}

def : Pairwise<"add", Numbers, "{Fp}add", "Add each pair of lanes.">;

let Outer = [Each<Op, [Phrase<"max", "maximum">, Phrase<"min", "minimum">]>] in {
  def : Reduction<"{Op}v", Numbers, "{Sign}{Op}v", "Take the {Op.Means} of the active lanes.">;
  def : Reduction<"{Op}nmv", Floats, "f{Op}nmv",
                  "Take the {Op.Means} of the active lanes; a quiet NaN loses to a number.">;
  def : Pairwise<"{Op}", Numbers, "{Sign}{Op}", "Take the {Op.Means} of each pair of lanes.">;
  def : Pairwise<"{Op}nm", Floats, "f{Op}nm",
                 "Take the {Op.Means} of each pair of lanes; a quiet NaN loses to a number.">;
}

def : SveFamily<"svadalp[_{T}]{Form}", WideInts, "Add each pair of narrow lanes to op1.",
                [EachPredication]> {
  let Requires = Sve2OrSme;
  let Takes = (args Governing:$pg, Result:$op1, Sv<Narrow<T>>:$op2);
  let Lowering = (SveCall<"{Sign}adalp"> $pg, (mergedInto $pg, $op1), $op2);
}

let Outer = [Each<Op, [Phrase<"lasta", "the lane after the last active one">,
                       Phrase<"lastb", "the last active lane">]>] in {
  def : Reduction<"{Op}", SveData, "{Op}", "Take {Op.Means}.">;

  def : SveFamily<"svc{Op}[{Last}_{T}]", SveData,
                  "Take {Op.Means}, or the fallback if none is active.", [EachLast]> {
    let Returns = SvOrScalar<T>;
    let Takes = (args Governing:$pg, Result:$fallback, Sv<T>:$data);
    let Lowering = (If<(is Last, ScalarLast), SveCall<"c{Op}.n">, SveCall<"c{Op}">>
                        $pg, $fallback, $data);
  }
}
