// Operations across lanes.

// Inactive lanes count as `neutral`, a function of the vector's type.
class Reduction<string name, list<Term> elements, Term op, Term neutral>
    : Binary<name # "v", elements, Of2<(op (select $x, $y, (neutral V)))>, Governing, V> {
  let Returns = T;
}
class InAnyOrder<string name> : Of1<(call "vector.reduce." # name, T, $x)>;

let Returns = u64 in
def : Reduction<"{T.Sign}add", Ints, Of1<(widenedTotal (withBits T, 64), $x)>, zero>;
def : Reduction<"and", UnsignedInts, InAnyOrder<"and">, allOnes>;
def : Reduction<"or", UnsignedInts, InAnyOrder<"or">, zero>;
def : Reduction<"eor", UnsignedInts, InAnyOrder<"xor">, zero>;
def : Reduction<"{T.Sign}max", Ints, InAnyOrder<"{T.Sign}max">, smallest>;
def : Reduction<"{T.Sign}min", Ints, InAnyOrder<"{T.Sign}min">, largest>;

def : Reduction<"fadd", Floats, Across<add>, zero>;
def : Reduction<"fmax", Floats, Across<floatMax>, Of1<(neg (infinity $x))>>;
def : Reduction<"fmin", Floats, Across<floatMin>, infinity>;
def : Reduction<"fmaxnm", Floats, Across<numberMax>, quietNaN>;
def : Reduction<"fminnm", Floats, Across<numberMin>, quietNaN>;

// Adding -0 changes nothing.
def : Instruction<"fadda", Floats> {
  let Returns = T;
  let Takes = (args Governing:$pg, T:$initial, V:$a);
  let Lowering = (seq (select $pg, $a, (neg (zero V))):$terms,
                      (repeat (lanesOf V):$lane, (same $initial):$sum, (add $sum, (extract $terms, $lane))));
}

//===--- Pairs: those of $x give the even lanes, and those of $y the odd ones ---===//

class InPairs<Term op> : Of2<(op (interleave (evenLanes $x), (evenLanes $y)),
                                 (interleave (oddLanes $x), (oddLanes $y)))>;

def : PredicatedBinary<"addp", UnsignedInts, InPairs<add>>;
def : PredicatedBinary<"faddp", Floats, InPairs<add>>;
foreach op = [max, min] in def : PredicatedBinary<"{T.Sign}" # op.Name # "p", Ints, InPairs<op>>;
foreach extreme = FloatExtremes in
  def : PredicatedBinary<"f" # extreme.Name # "p", Floats, InPairs<extreme.Does>>;
def : PredicatedBinary<"{T.Sign}adalp", WideInts, Of2<(add $x, (widenedPairSums $y))>, Halves>;

//===--- The last active lane, or the one after it, going round the end ---===//

foreach which = [Count<0, "lasta">, Count<1, "lastb">] in {
  defvar pick = Of2<(extract $y, (and (sub (endOfTrue $x), which), (sub (lanesOf $y), 1)))>;
  let Returns = T in def : Binary<which.Name, UnsignedInts, pick, Governing, V>;
  foreach isScalar = [false, true] in
    def : Instruction<"c" # which.Name # !if(isScalar, ".n", ""), UnsignedInts> {
      let Returns = !if(isScalar, T, V);
      let Takes = (args Governing:$pg, Result:$fallback, V:$a);
      let Lowering = (select (anyLane $pg), (splat Result, (pick $pg, $a)), $fallback);
    }
}
