// Making, combining and testing predicates.

// A family of _b8 to _b64, whose predicates have the lanes of T.
class SizedPredicate<string pattern, string summary, list<Loop> loops = []>
    : SveFamily<pattern, UnsignedInts, summary, loops> {
  let Returns = Governing;
}

// A family that treats every bit of a predicate alike.
class WholePredicate<string pattern, string summary, list<Loop> loops = []>
    : SveFamily<pattern, [u8], summary, loops> {
  let Returns = SvBool;
}

def : WholePredicate<"svpfalse[_b]", "Give a predicate with no lane set."> {
  let Takes = (args);
  let Lowering = (zero Result);
}

def : SizedPredicate<"svptrue{Picked}_b{T.Bits}", "Set the lanes {Picked.Means}.", [EachPicked]> {
  let Takes = (args PatternParameter:$pattern);
  let Lowering = (SveCall<"ptrue"> (pickedLanes $pattern));
}

def : SizedPredicate<"svdup[_n]_b{T.Bits}", "Put a truth value in every lane."> {
  let Takes = (args Bool:$op);
  let Lowering = (splat Result, $op);
}

def asNumbers : Fragment<(args $lanes),
    (forEach QuadwordLanes:$i, (convert T, (nth $lanes, $i)))>;
// LLVM folds constant lanes only in this form of the comparison.
def repeatTruths : Fragment<(args $first),
    (seq (repeatQuadword $first):$numbers,
         (If<(is T, u64), SveCall<"cmpne">, SveCall<"cmpne.wide">>
             (SveCall<"ptrue"> AllLanes), $numbers, (zero Sv<u64>)))>;

def : SizedPredicate<"svdupq[_n]_b{T.Bits}", "Repeat the truth values of 128 bits.",
                     Numbered<Bool, QuadwordLanes>.Loops> {
  let Takes = (args Members:$lanes);
  let Variants = [On<WithoutNeon, (repeatTruths (build Sv<T>, (asNumbers $lanes)))>];
  let Lowering = (repeatTruths (viaNeon (asNumbers $lanes)));
}

def : SveFamily<"svwhile{Op}_b{U.Bits}[_{T}]", IntsFrom32,
                "Set lanes while a counter that starts at op1 is {Op.Means} op2.",
                [Each<U, UnsignedInts>, LetTested<Op>]> {
  let Outer = [Each<Op, [SveLt, SveLe, Only<SveGt, Sve2OrSme>, Only<SveGe, Sve2OrSme>]>];
  let Returns = SvPred<U>;
  let Takes = (args T:$op1, T:$op2);
  let Lowering = (SveCall<"while{Tested}"> $op1, $op2);
}

def : SveFamily<"svwhile{Op}[_{T}]", SveData, "Set lanes while they are free of {Op.Means} hazard.",
                [Each<Op, [Phrase<"rw", "a read-after-write">,
                           Phrase<"wr", "a write-after-read">]>]> {
  let Requires = Sve2OrSme;
  let Returns = Governing;
  let Takes = (args Ptr<Const<T>>:$op1, Ptr<Const<T>>:$op2);
  let Lowering = (SveCall<"while{Op}.{T.Size}"> $op1, $op2);
}

def : WholePredicate<"sv{Op}[_b]_z", "{Op.Means}, in active lanes.", [Each<Op, [
    Phrase<"and", "Compute op1 & op2">, Phrase<"nand", "Compute ~(op1 & op2)">,
    Phrase<"orr", "Compute op1 | op2">, Phrase<"nor", "Compute ~(op1 | op2)">,
    Phrase<"bic", "Compute op1 & ~op2">, Phrase<"orn", "Compute op1 | ~op2">,
    Phrase<"eor", "Compute op1 ^ op2">,
    Phrase<"brkn", "Keep op2 if op1 ends true">,
    Phrase<"brkpa", "If op1 ends true, break after the first true lane of op2">,
    Phrase<"brkpb", "If op1 ends true, break before the first true lane of op2">]>]> {
  let Takes = (args SvBool:$pg, SvBool:$op1, SvBool:$op2);
  let Lowering = (SveCall<"{Op}.z"> $pg, $op1, $op2);
}

let Takes = (args SvBool:$pg, SvBool:$op) in {
  let Lowering = (SveCall<"and.z"> $pg, $op, $op) in
  def : WholePredicate<"svmov[_b]_z", "Copy the active lanes.">;
  let Lowering = (SveCall<"eor.z"> $pg, $op, $pg) in
  def : WholePredicate<"svnot[_b]_z", "Invert the active lanes.">;
  let Lowering = (SveCall<"pfirst"> $pg, $op) in
  def : WholePredicate<"svpfirst[_b]", "Set the first active lane.">;

  let Returns = Bool, Lowering = (SveCall<"ptest.{Op}"> $pg, $op) in
  def : WholePredicate<"svptest_{Op}", "Test whether {Op.Means} active lane is true.",
                       [Each<Op, [Phrase<"any", "any">, Phrase<"first", "the first">,
                                  Phrase<"last", "the last">]>]>;
}

def : WholePredicate<"svsel[_b]", "Take op1 in active lanes and op2 in the others."> {
  let Takes = (args SvBool:$pg, SvBool:$op1, SvBool:$op2);
  let Lowering = (SveCall<"sel"> $pg, $op1, $op2);
}

def : WholePredicate<"svbrk{Op}[_b]{Form}", "Break {Op.Means} the first active lane that is true.",
                     [Each<Op, [Phrase<"a", "after">, Phrase<"b", "before">]>,
                      Each<Form, [Merging, Zeroing]>]> {
  let Takes = (args InactiveParameter:$inactive, SvBool:$pg, SvBool:$op);
  let Lowering = (If<(is Form, Merging), SveCall<"brk{Op}">, SveCall<"brk{Op}.z">>
                      $inactive, $pg, $op);
}

def : SizedPredicate<"svpnext_b{T.Bits}", "Set the next active lane after the last true one."> {
  let Takes = (args Governing:$pg, Governing:$op);
  let Lowering = (SveCall<"pnext"> $pg, $op);
}

// These move the bits between lanes too, so they see the whole predicate.
class PredicatePermutation<string stem, string summary, Term ofBytes = SveCall<stem>>
    : SveFamily<"sv" # stem # "_b{T.Bits}", UnsignedInts, summary, [OfLanesT]> {
  let Returns = SvBool;
  let Lowering = (If<(is T, u8), ofBytes, SveCall<stem # ".b{T.Bits}">> $operands);
}

let Takes = (args Group<"", (args SvBool:$op)>:$operands) in
def : PredicatePermutation<"rev", "Reverse the lanes.", Call<"vector.reverse">>;
let Takes = (args Group<"", (args SvBool:$op1, SvBool:$op2)>:$operands),
    Outer = [EachInterleaving] in
def : PredicatePermutation<"{Op}", "{Op.Means} of two predicates.">;

def : WholePredicate<"svunpk{Op}[_b]", "Widen the {Op.Means} half.", [EachUnpackedHalf]> {
  let Returns = SvPred<u16>;
  let Takes = (args SvBool:$op);
  let Lowering = (SveCall<"punpk{Op}"> $op);
}

// The first-fault register tells which lanes the last loads reached.
let Requires = SveOnly in {
  let Takes = (args), Lowering = (SveCall<"rdffr">) in
  def : WholePredicate<"svrdffr", "Read the first-fault register.">;
  let Takes = (args SvBool:$pg), Lowering = (SveCall<"rdffr.z"> $pg) in
  def : WholePredicate<"svrdffr_z", "Read the active lanes of the first-fault register.">;

  let Returns = Void, Takes = (args), Lowering = (SveCall<"setffr">) in
  def : WholePredicate<"svsetffr", "Set every lane of the first-fault register.">;
  let Returns = Void, Takes = (args SvBool:$op), Lowering = (SveCall<"wrffr"> $op) in
  def : WholePredicate<"svwrffr", "Write the first-fault register.">;
}
