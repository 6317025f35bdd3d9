// Shifts.

//===--- By a vector of signed counts; a negative one shifts right ---===//

def : Binary<"vshl{S}_{T}", Ints, VectorsAndScalar64, Insn<"{T.Sign}shl">,
             "Shift left by b, or right by -b.", Signed<V>>;
def : Binary<"vrshl{S}_{T}", Ints, VectorsAndScalar64, Insn<"{T.Sign}rshl">,
             "Shift left by b, or right by -b with rounding.", Signed<V>>;
def : Binary<"vqshl{S}_{T}", Ints, VectorsAndScalar, Saturating2<"{T.Sign}qshl">,
             "Shift left by b with saturation, or right by -b.", Signed<V>>;
def : Binary<"vqrshl{S}_{T}", Ints, VectorsAndScalar, Saturating2<"{T.Sign}qrshl">,
             "Shift left by b with saturation, or right by -b with rounding.", Signed<V>>;

//===--- By a constant ---===//

class ShiftBy<string name, Term count, Term op, string summary, list<Term> elements = Ints,
              list<Term> shapes = VectorsAndScalar64>
    : Neon<name # "{S}_n_{T}", elements, shapes, summary> {
  let Takes = (args V:$a, count:$n);
  let Lowering = (op $a, $n);
}

class ShiftInto<string name, Term count, Term op, string summary, list<Term> elements = Ints>
    : ShiftBy<name, count, op, summary, elements> {
  let Takes = (args V:$a, V:$b, count:$n);
  let Lowering = (op $a, $b, $n);
}

// LLVM's shifts stop one short of the width.
def shiftRight : Fragment<(args $x, $count),
    (seq (eq $count, Width):$all,
         (shr $x, (select $all, (sub $count, 1), $count)):$shifted,
         (select (is T, SignedInts), $shifted, (select $all, (zero V), $shifted)))>;
def roundRight : Fragment<(args $x, $count), (Insn<"{T.Sign}rshl"> $x, (splat V, (neg $count)))>;
class SaturateLeft<string name> : Fragment<(args $x, $count),
    (Saturating2<name> $x, (select IsScalar, (constant T, $count), (splat V, $count)))>;
// LLVM inserts only into vectors.
def Inserted : If<(is W, Single), Vec<T, D>, V>;
class ShiftInsert<string name> : Fragment<(args $into, $from, $count),
    (bitcast V, (Insn<name, Inserted> (bitcast Inserted, $into), (bitcast Inserted, $from),
                                      $count))>;

def : ShiftBy<"vshl", LeftShift<T>, shl, "Shift left.">;
def : ShiftBy<"vshr", RightShift<T>, shiftRight, "Shift right.">;
def : ShiftBy<"vrshr", RightShift<T>, roundRight, "Shift right, with rounding.">;
def : ShiftBy<"vqshl", LeftShift<T>, SaturateLeft<"{T.Sign}qshl">, "Shift left, with saturation.",
              Ints, VectorsAndScalar>;
let Returns = Unsigned<V> in
def : ShiftBy<"vqshlu", LeftShift<T>, SaturateLeft<"sqshlu">,
              "Shift left, with saturation to unsigned.", SignedInts, VectorsAndScalar>;

def : ShiftInto<"vsra", RightShift<T>, Of3<(add $x, (shiftRight $y, $z))>,
                "Shift b right and add it to a.">;
def : ShiftInto<"vrsra", RightShift<T>, Of3<(add $x, (roundRight $y, $z))>,
                "Shift b right, with rounding, and add it to a.">;
def : ShiftInto<"vsli", LeftShift<T>, ShiftInsert<"vsli">,
                "Shift b left, and fill the vacated bits from a.", Ints # Polys>;
def : ShiftInto<"vsri", RightShift<T>, ShiftInsert<"vsri">,
                "Shift b right, and fill the vacated bits from a.", Ints # Polys>;

//===--- Widening and narrowing ---===//

def : Neon<"vshll{High}_n_{T}", Ints8To32, Vectors, "Widen and shift left.", [ReadsHigh]> {
  let Returns = Long;
  let Takes = (args V:$a, Imm<Int, (between 0, Width)>:$n);
  let Lowering = (shl (widen $a), $n);
}

class ShiftNarrow<string name, list<Term> elements, list<Term> shapes, Term op, string summary,
                  Term to = Narrow<T>>
    : Narrowing<name # "{High}_n_{T}", elements, shapes, (args Whole:$a, RightShift<U>:$n),
                (op $a, $n), "Shift right and narrow" # summary, to>;

def : ShiftNarrow<"vshrn", Ints16To64, Vectors, Of2<(convert U, (shr $x, $y))>, ".">;
def : ShiftNarrow<"vrshrn", Ints16To64, Vectors, Insn<"rshrn", U>, ", with rounding.">;
foreach mode = [["", "saturation."], ["r", "rounding and saturation."]] in {
  def : ShiftNarrow<"vq" # mode[0] # "shrn", Ints16To64, VectorsAndScalar,
                    SaturatingNarrow<"{T.Sign}q" # mode[0] # "shrn">, ", with " # mode[1]>;
  def : ShiftNarrow<"vq" # mode[0] # "shrun", [s16, s32, s64], VectorsAndScalar,
                    SaturatingNarrow<"sq" # mode[0] # "shrun">, " to unsigned, with " # mode[1],
                    Unsigned<Narrow<T>>>;
}
